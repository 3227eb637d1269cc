// The outline and the problems. A click on either goes to its place in the text.

import { make, one, redraw, sentence, withCode } from "./dom.js";

const HEADINGS = {
  section: "Sections",
  room: "Rooms",
  table: "Tables",
  handout: "Handouts",
  pregen: "The party",
  monster: "The cast",
  item: "Items",
};
const MOST_PROBLEMS = 200;

/** The entry that a line is in. A bundled monster has no lines of its own. */
function entryAt(outline, { file, line }) {
  const above = outline.filter((row) => row.is_own && row.file === file && row.line <= line);
  return above.reduce((best, row) => (best && best.line >= row.line ? best : row), null);
}

export function showOutline(outline, cursor, goTo) {
  const current = entryAt(outline, cursor);
  const stop = current ?? outline[0]; // the one that Tab comes to
  const button = (row) =>
    make(
      "button",
      {
        title: row.label,
        "aria-current": row === current,
        tabindex: row === stop ? 0 : -1,
        onclick: () => goTo(row),
      },
      row.key && make("span", { class: "key" }, row.key),
      make("span", { class: "name" }, row.label),
      row.fight && make("span", { class: `verdict ${row.fight.verdict}` }, row.fight.verdict),
    );
  redraw(one("#outline"), [outline, current], () =>
    Object.entries(HEADINGS).flatMap(([kind, heading]) => {
      const rows = outline.filter((row) => row.kind === kind);
      return rows.length ? [make("h2", {}, heading), ...rows.map(button)] : [];
    }));
}

/** Without an `onclick`, it is only to be read. */
export function problemItem({ severity, file, line, message }, onclick) {
  // The mend follows the first semicolon that is not in the GM's own quoted words.
  const [, cause, mend] = /^((?:"[^"]*"|[^;])*?); (.*)/s.exec(message) ?? [message, message];
  const words = [
    make("span", { class: "severity" }, `${severity} `),
    file && make("span", { class: "faint" }, `${file}${line ? `, line ${line}` : ""}: `),
    ...withCode(sentence(cause)),
    mend && make("span", { class: "mend" }, ...withCode(sentence(mend))),
  ];
  return make("li", { class: severity }, make(onclick ? "button" : "p", onclick && { onclick }, ...words));
}

export function showProblems(problems, desk, goTo) {
  const tally = ["error", "warning"].flatMap((severity) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count ? `${count} ${severity}${count > 1 ? "s" : ""}` : [];
  });
  redraw(one("#problems h2"), tally, () => [tally.join(" and ") || "No problems"]);
  const first = problems.toSorted((a, b) => a.severity.localeCompare(b.severity)).slice(0, MOST_PROBLEMS);
  redraw(
    one("#problems ul"),
    first,
    () =>
      first.map((problem) =>
        problemItem(problem, desk.canShow(problem.file) ? () => goTo(problem) : undefined)
      ),
  );
}
