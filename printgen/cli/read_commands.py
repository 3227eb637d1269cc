"""The commands that only read: check, stats, odds, words, schema and icons."""

from dataclasses import asdict
from pathlib import Path

import click

from printgen.cli.console import show_json, show_problems, show_table
from printgen.cli.options import adventure_arguments, json_option, system_option
from printgen.cli.running import reporting
from printgen.jobs.job import Job
from printgen.support.icons import letters
from printgen.support.problems import counted


@click.command()
@adventure_arguments()
@json_option()
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(paths: tuple[Path, ...], system: str | None, as_json: bool, strict: bool) -> None:
    """List every problem, without printing anything."""

    job, found = Job(paths, system), ""
    problems = job.problems
    with problems.gathering():
        adventure = job.load()
        sizes = {
            "pregen": adventure.pregens,
            "monster": adventure.bestiary,
            "encounter": adventure.rooms,
        }
        found = " in " + ", ".join(counted(len(entries), noun) for noun, entries in sizes.items())
    severities = [problem.severity for problem in problems]
    if as_json:
        show_json({"problems": [asdict(problem) for problem in problems]})
    else:
        show_problems(problems)
        tally = [counted(severities.count(each), each) for each in ("error", "warning") if each in severities]
        click.echo(f"{' and '.join(tally) or 'No problems'}{found}.")
    if problems.failed or (strict and severities):
        raise SystemExit(1)


@click.command()
@adventure_arguments()
@json_option()
def stats(paths: tuple[Path, ...], system: str | None, as_json: bool) -> None:
    """Show the numbers that the rules work out."""

    with reporting(Job(paths, system)) as job:
        adventure = job.load()
        if as_json:
            show_json(adventure.stats())
            return
        party = {each.label: adventure.view_of(each).glance for each in adventure.pregens}
        bestiary = {each.name: adventure.monster_view(each).glance for each in adventure.bestiary}
        for title, rows in (("Pregens", party), ("Bestiary", bestiary)):
            if rows:
                head = ["Name", *next(iter(rows.values()))]
                show_table(title, head, ([name, *glance.values()] for name, glance in rows.items()))
        if not party and not bestiary:
            click.echo("There are no pregens and no monsters.")


@click.command()
@adventure_arguments()
@json_option()
def odds(paths: tuple[Path, ...], system: str | None, as_json: bool) -> None:
    """Show the odds of every duel and encounter."""
    from concurrent.futures import ThreadPoolExecutor

    from printgen.adventure.forecasts import forecast
    from printgen.adventure.forecasts.wording import policy
    from printgen.games.formulas.wording import percent

    with reporting(Job(paths, system)) as job:
        if as_json:
            show_json(forecast.odds(job.load(), job.problems))
            return
        adventure = job.load()
        if not adventure.combat:
            click.echo(policy(adventure))
            return
        if not (found := forecast.duels(adventure, job.problems)):
            click.echo("There is nothing to work out: odds need a pregen and a monster.")
            return
        duels = []
        for duel in found:
            wins = "never ends" if duel["stalemate"] else percent(duel["win"])
            duels.append([duel["pregen"], duel["monster"], percent(duel["hit"]), percent(duel["hurt"]), wins])
        head = ["Pregen", "Monster", "Hits", "Is hurt", "Wins"]
        show_table("Duels, with the pregen going first", head, duels)
        rows = []
        with ThreadPoolExecutor(2) as threads:  # NumPy lets both work at once
            views = forecast.fight_views(adventure, share=threads.map, every_table=True)
        for number, view in views.items():
            rows.append([adventure.rooms[number].name, view.verdict, view.summary])
            rows += [["", "", line] for line in (view.uncounted, *view.other_tables) if line]
        for room in (room for room in adventure.rooms if room.monsters and not room.is_settled):
            if room.draft:
                rows.append([room.name, "Draft", "No forecast until it is accepted."])
            else:
                rows.append([room.name, "To check", "No forecast until its doubts are settled."])
        if rows:
            title = f"Encounters, for {counted(len(adventure.party), 'pregen')}"
            show_table(title, ["Encounter", "Forecast", "Odds"], rows)
        click.echo(policy(adventure))


@click.command()
@system_option(required=True)
def schema(system: str) -> None:
    """Print the content format's JSON Schema."""
    from printgen.adventure.loading.schema import content_schema

    with reporting(Job(system=system)) as job:
        show_json(content_schema(job.game()))


@click.command()
@adventure_arguments()
def words(paths: tuple[Path, ...], system: str | None) -> None:
    """List the words that can be changed, as YAML to fill in."""
    from printgen.adventure.glossary import glossary

    with reporting(Job(paths, system)) as job:
        click.echo(glossary(job.load()), nl=False)


@click.command()
@click.argument("word", default="")
def icons(word: str) -> None:
    """List the icons' names, or those with WORD in them."""
    for name in letters():
        if word.lower() in name:
            click.echo(name)


COMMANDS = (check, stats, odds, words, schema, icons)
