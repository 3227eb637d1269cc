// What an empty folder offers.

import { make, one } from "./dom.js";
import { problemItem } from "./lists.js";
import { ask, checkSize } from "./server.js";

export class Start {
  isBusy = false; // from a choice until its account has been read

  constructor(setup, done) {
    Object.assign(this, { setup, done });
    one("#start-choose").onclick = () => one("#start-file").click();
    one("#start-file").onchange = ({ target }) => {
      if (target.files.length) this.importModule(target.files[0]);
      target.value = "";
    };
    one("#start-anyway").onclick = done;
  }

  async show(hasOtherFiles) {
    one("#start-anyway").hidden = !hasOtherFiles;
    if (!one("#start").hidden) return;
    const { games, samples } = await ask("GET", "starts");
    const choice = (kind, { name, title, game, accent }) =>
      make(
        "button",
        {
          style: `--accent: ${accent}`,
          onclick: () => this.#begin(() => ask("POST", `start/${kind}`, { name })),
        },
        title,
        game && make("span", { class: "tagline" }, game),
      );
    one("#start-games").replaceChildren(...games.map((game) => choice("new", game)));
    one("#start-samples").replaceChildren(...samples.map((sample) => choice("sample", sample)));
    // Most modules are written for B/X, which the last game runs as they stand.
    one("#start [name=system]").replaceChildren(
      ...games.toReversed().map(({ name, title }) => make("option", { value: name }, title)),
    );
    one("#start-folder").textContent = this.setup.folder;
    one("#title").textContent = "A new one-shot";
    one("#start").hidden = false;
  }

  importModule(file) {
    const send = () => {
      checkSize(file, this.setup.limits.module);
      const flags = [...document.querySelectorAll("#start-flags select")].map(({ name, value }) => [
        name,
        value,
      ]);
      return ask("POST", "start/module", [["name", file.name], ...flags], file);
    };
    return this.#begin(send);
  }

  async #begin(send) {
    if (this.isBusy) return;
    this.isBusy = true;
    one("#account").hidden = true;
    one("#start-working").hidden = false;
    let result;
    try {
      result = await send();
    } catch (error) {
      result = { account: "", problems: [{ severity: "error", message: error.message }] };
    }
    one("#start-working").hidden = true;
    if (!result) return this.done();

    const isGood = Boolean(result.account);
    this.isBusy = one(".starts").hidden = isGood;
    one("#account h3").textContent = isGood ? "What was found" : "That did not work, and nothing was written";
    one("#account-text").replaceChildren(...result.account.split("\n").map((line) => make("p", {}, line)));
    one("#account ul").replaceChildren(...result.problems.map((problem) => problemItem(problem)));
    one("#account-next").textContent = isGood ? "Open it" : "Try again";
    one("#account-next").onclick = isGood ? this.done : () => this.#begin(send);
    one("#account").hidden = false;
    one("#account").focus();
  }
}
