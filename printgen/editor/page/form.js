// The form of one monster, item or pregen. Each field is a small change to the text, which stays in view.

import { labelled } from "./controls.js";
import { make, one, redraw } from "./dom.js";
import { Icons } from "./icons.js";
import { listProblems } from "./problems.js";
import { ask, checkSize } from "./server.js";

const TELL_AFTER = 150;

const controlsIn = (element) => [...element.querySelectorAll("input, textarea, select, button")];
const isSame = (value, other) => JSON.stringify(value) === JSON.stringify(other);

export class Form {
  #box = one("#form");
  #entry = null; // its `place`, which follows it through changes; an order keeps this when another is opened
  #drawn = new Map(); // for each key: its element, what that was drawn from, and its last value

  /** `others` has `mend(fix, problems)` and `makeRoom()`, which clears the pane for this. */
  constructor(desk, changes, setup, others) {
    Object.assign(this, { desk, changes, others, icons: new Icons(setup) });
    one("#form-close").onclick = () => this.close();
    // A name that is typed and then put back makes no change event.
    this.#box.addEventListener("focusout", () => changes.carryOut());
    this.#box.onkeydown = ({ key }) => {
      if (key === "Enter") changes.carryOut();
      if (key === "Escape") this.close();
    };
  }

  /** `where` has a file and a line, and the name of what was clicked if anything was. */
  open(where, { takesFocus = true } = {}) {
    this.changes.carryOut();
    return this.changes.inTurn(async () => {
      const form = await ask("GET", "form", where);
      this.others.makeRoom();
      [this.#entry, this.#drawn] = [{}, new Map()];
      one("#form-fields").replaceChildren();
      this.#box.hidden = false;
      this.#draw(form);
      one("#form-fields").scrollTop = 0;
      if (takesFocus) one("#form input").focus();
    });
  }

  close() {
    if (this.#box.hidden) return;
    this.changes.carryOut();
    this.#box.hidden = true;
    this.desk.view.focus();
  }

  /** The text may have been changed by other means. */
  built() {
    if (!this.#box.hidden) this.changes.inTurn(() => this.#fetch(), { isQuiet: true });
  }

  async #fetch() {
    try {
      this.#draw(await ask("GET", "form", this.#entry.place));
    } catch (error) {
      // Its entry has gone, or its file cannot be read just now.
      if (error.status) one("#form-fields").inert = true;
    }
  }

  #isWaiting(drawn) {
    return this.desk.orders.some(({ key }) => key === drawn);
  }

  #tell(key, drawn, typed, delay) {
    const [entry, value] = [this.#entry, structuredClone(typed)];
    // A control says that it has changed as it loses the focus, and even as it is being replaced.
    if (this.#drawn.get(key) !== drawn || (isSame(value, drawn.value) && !this.#isWaiting(drawn))) return;
    const shown = [value].flat().map((each) => each.name ?? each.text ?? each.file ?? each).join(", ");
    this.changes.order({
      key: drawn,
      tag: drawn,
      words: `“${shown}”, under ${drawn.label},`,
      asked: () => ({ kind: "form", query: { ...entry.place, key }, value, was: drawn.value }),
      made: ({ place }) => {
        [entry.place, drawn.value] = [place, value];
      },
      // The control must not go on showing what was refused.
      refused: () => (drawn.from = null),
      done: () => entry === this.#entry && this.#fetch(),
    }, delay);
  }

  #toolsFor({ key }, drawn, { place, pictures }) {
    const named = key === "based_on" ? place.section : key;
    return {
      pictures,
      icons: this.icons,
      suggestions: ["bestiary", "gear"].includes(named) ? `names-in-${named}` : undefined,
      tell: (value) => this.#tell(key, drawn, value, 0),
      tellSoon: (value) => this.#tell(key, drawn, value, TELL_AFTER),
      hold: (value) => this.#tell(key, drawn, value, null),
      upload: (file) =>
        this.changes.inTurn(async () => {
          checkSize(file, this.desk.limits.picture);
          const { name } = await ask("POST", "picture", { name: file.name }, file);
          const picture = drawn.value?.width ? { ...drawn.value, file: name } : name;
          this.#tell(key, this.#drawn.get(key), picture, 0);
        }),
    };
  }

  #draw(form) {
    this.#entry.place = form.place;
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
      const hasTheFocus = old?.element.contains(document.activeElement);
      const isAsTyped = hasTheFocus && field.kind !== "picture" && isSame(old.value, field.value);
      if (old?.from && isAsTyped) {
        old.from = "what was typed in it"; // like no field, so it is drawn again once the focus has left
        continue;
      }
      if (old?.from === from || this.#isWaiting(old)) continue;
      const drawn = { from, label: field.label, value: structuredClone(field.value) };
      const element = (drawn.element = labelled(field, this.#toolsFor(field, drawn, form)));
      const focused = hasTheFocus ? controlsIn(old.element).indexOf(document.activeElement) : -1;
      this.#drawn.set(field.key, drawn);
      if (old) old.element.replaceWith(element);
      else one("#form-fields").append(element);
      controlsIn(element)[focused]?.focus();
    }
  }
}
