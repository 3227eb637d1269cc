// The form of one monster, item or pregen. Each field is a small change to the text, which stays in view.

import { labelled } from "./controls.js";
import { make, one, redraw } from "./dom.js";
import { Icons } from "./icons.js";
import { listProblems } from "./problems.js";
import { ask, checkSize } from "./server.js";

const TELL_AFTER = 350;

export class Form {
  #box = one("#form");
  #place = null;
  #drawn = new Map(); // for each key: its element, and what that was drawn from
  #waiting = null; // a field that is still being typed
  #timer;

  /** `others` has `mend(fix, problems)` and `makeRoom()`, which clears the pane for this. */
  constructor(desk, changes, setup, others) {
    Object.assign(this, { desk, changes, others, icons: new Icons(setup) });
    one("#form-close").onclick = () => this.close();
    one("#form-undo").onclick = () =>
      changes.inTurn(async () => {
        await changes.undoLast();
        await this.#fetch();
      });
    this.#box.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  /** `where` has a file and a line, and the name of what was clicked if anything was. */
  open(where, { takesFocus = true } = {}) {
    this.#tellNow();
    return this.changes.inTurn(async () => {
      const form = await ask("GET", "form", where);
      this.others.makeRoom();
      this.#drawn.clear();
      one("#form-fields").replaceChildren();
      this.#box.hidden = false;
      this.#draw(form);
      one("#form-fields").scrollTop = 0;
      if (takesFocus) one("#form input").focus();
    });
  }

  close() {
    if (this.#box.hidden) return;
    this.#tellNow();
    this.#box.hidden = true;
    this.desk.view.focus();
  }

  /** The text may have been changed by other means. */
  built() {
    if (!this.#box.hidden) this.changes.inTurn(() => this.#fetch(), { isQuiet: true });
  }

  async #fetch() {
    try {
      this.#draw(await ask("GET", "form", this.#place));
      one("#form-fields").inert = false;
    } catch (error) {
      // Its entry has gone, or its file cannot be read just now.
      one("#form-fields").inert = true;
      throw error;
    }
  }

  #tellSoon(key, value) {
    if (this.#waiting?.key !== key) this.#tellNow();
    clearTimeout(this.#timer);
    this.#waiting = { key, value };
    this.#timer = setTimeout(() => this.#tellNow(), TELL_AFTER);
  }

  #tellNow() {
    if (!this.#waiting) return;
    const { key, value } = this.#waiting;
    this.#waiting = null;
    this.changes.inTurn(async () => {
      try {
        const { place, changes } = await ask("POST", "form", { ...this.#place, key }, JSON.stringify(value));
        await this.changes.make(changes, { takesFocus: false });
        this.#place = place;
        await this.desk.saveAll();
      } catch (error) {
        // The control must not go on showing what was refused.
        this.#drawn.get(key).from = null;
        throw error;
      } finally {
        await this.#fetch();
      }
    });
  }

  #toolsFor({ key }, { place, pictures }) {
    const named = key === "based_on" ? place.section : key;
    return {
      pictures,
      icons: this.icons,
      suggestions: ["bestiary", "gear"].includes(named) ? `names-in-${named}` : undefined,
      tellSoon: (value) => this.#tellSoon(key, value),
      tell: (value) => {
        this.#tellSoon(key, value);
        this.#tellNow();
      },
      upload: (file, take) =>
        this.changes.inTurn(async () => {
          checkSize(file, this.desk.limits.picture);
          const { name } = await ask("POST", "picture", { name: file.name }, file);
          this.#drawn.get(key).from = null;
          take(name);
        }),
    };
  }

  #draw(form) {
    this.#place = form.place;
    one("#form-fields").inert = false;
    one("#form-title").textContent = form.title || "With no name";
    one("#form .aside").textContent = form.noun;
    redraw(
      one("#form-numbers"),
      form.numbers,
      () => form.numbers.map(([label, value]) => make("span", {}, `${label} `, make("b", {}, value))),
    );
    listProblems(one("#form .problems"), form.problems, { mend: this.others.mend });
    for (const field of form.fields) {
      const [old, from] = [this.#drawn.get(field.key), JSON.stringify([field, form.pictures])];
      const isInUse = old?.from && old.element.contains(document.activeElement) && field.kind !== "picture";
      if (isInUse) old.from = "what was typed in it";
      if (old?.from === from || isInUse) continue;
      const element = labelled(field, this.#toolsFor(field, form));
      if (old) old.element.replaceWith(element);
      else one("#form-fields").append(element);
      this.#drawn.set(field.key, { element, from });
    }
  }
}
