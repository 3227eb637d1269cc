// What an empty folder offers.

import { make, one, say, sentence } from "./dom.js";
import { ask } from "./server.js";

export class Start {
  #isBusy = false;
  #isDrawn = false;

  constructor(setup, done) {
    Object.assign(this, { setup, done });
    one("#start-anyway").onclick = done;
  }

  async draw(hasOtherFiles) {
    one("#start-anyway").hidden = !hasOtherFiles;
    if (this.#isDrawn) return;
    const { games, samples } = await ask("GET", "starts");
    const choice = (kind, { name, title, game, accent }) =>
      make(
        "button",
        { style: `--accent: ${accent}`, onclick: () => this.#begin(kind, name) },
        title,
        game && make("span", { class: "tagline" }, game),
      );
    one("#start-games").replaceChildren(...games.map((game) => choice("new", game)));
    one("#start-samples").replaceChildren(...samples.map((sample) => choice("sample", sample)));
    one("#start-folder").textContent = this.setup.folder;
    one("#title").textContent = "A new one-shot";
    this.#isDrawn = true;
    // Setting one card loads the libraries, so that a form's first pages come sooner.
    if (!hasOtherFiles) new Image().src = "looks/woodcut";
  }

  async #begin(kind, name) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await ask("POST", `start/${kind}`, { name });
      this.done();
    } catch (error) {
      say(one("#start-failed"), `That did not work, and nothing was written. ${sentence(error.message)}`);
    }
    this.#isBusy = false;
  }
}
