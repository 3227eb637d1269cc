// Asks for a monster's name: one that is known, or with a number or two, a new one.

import { make, one } from "./dom.js";

const MOST_MATCHES = 6;

/** Those that start with what is typed come first. Of a long name, any one word will do. */
function matching(names, typed) {
  const wanted = typed.trim().toLowerCase();
  const tests = [
    (name) => name === wanted,
    (name) => name.startsWith(wanted),
    (name) => name.includes(wanted),
    (name) => name.split(" ").includes(wanted.split(" ").at(-1)),
  ];
  const found = tests.flatMap((test) => names.filter((name) => test(name.toLowerCase())));
  return [...new Set(found)].slice(0, MOST_MATCHES);
}

export class Chooser {
  #form = one("#chooser");
  #name = one("#chooser-name");
  #asked = null;
  #matches = [];
  #picked = 0;

  /** `press` puts a key in turn with the others. */
  constructor(press) {
    this.press = press;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      press("Enter");
    };
    one("#chooser-cancel").onclick = () => press("Escape");
    this.#form.oninput = () => this.#match();
    this.#name.onbeforeinput = (event) => {
      if (this.#goesToANumber(event.data)) event.preventDefault();
    };
  }

  get isOpen() {
    return Boolean(this.#asked);
  }

  get #numbers() {
    return [...this.#form.querySelectorAll("#chooser-numbers input")];
  }

  get #isNew() {
    return this.#numbers.some(({ value }) => value.trim());
  }

  /** `choose` is given the name, and any numbers by their keys. */
  open({ question, typed = "", known = {}, numbers = {}, choose }) {
    this.#asked = { known, choose };
    this.#form.hidden = false;
    one("#chooser-question").textContent = question;
    const fields = Object.entries(numbers).map(([name, label]) =>
      make("label", {}, label, make("input", { name }))
    );
    one("#chooser-numbers").replaceChildren(...fields);
    this.#name.value = typed;
    this.#name.focus();
    this.#name.select();
    this.#match();
  }

  close() {
    this.#asked = null;
    this.#form.hidden = true;
  }

  /** A word that was clicked goes on the end of the name. */
  add(word) {
    this.#name.value = `${this.#name.value} ${word}`.trim();
    this.#name.focus();
    this.#name.select();
    this.#match();
  }

  /** No name starts with a digit, so one that is typed over a clicked name is its first number. */
  #goesToANumber(key) {
    const [[first], { selectionStart, value }] = [this.#numbers, this.#name];
    if (!first || !value || selectionStart || !/^\d$/.test(key)) return false;
    first.value = key;
    first.focus();
    this.#match();
    return true;
  }

  #match(picked = 0) {
    const { known } = this.#asked;
    this.#matches = this.#isNew ? [] : matching(Object.keys(known), this.#name.value);
    this.#picked = Math.max(Math.min(picked, this.#matches.length - 1), 0);
    const option = (name, place) => {
      const onclick = () => {
        this.#picked = place;
        this.press("Enter");
      };
      const attributes = { type: "button", "aria-pressed": place === this.#picked, tabindex: -1, onclick };
      return make("button", attributes, name, make("span", { class: "faint" }, ` ${known[name]}`));
    };
    one("#chooser-matches").replaceChildren(...this.#matches.map(option));
  }

  /** Takes a key whose turn has come. */
  take(key) {
    const input = this.#form.contains(document.activeElement) ? document.activeElement : this.#name;
    if (key === "Enter") {
      const numbers = Object.fromEntries(this.#numbers.map(({ name, value }) => [name, value.trim()]));
      return this.#asked.choose(this.#matches[this.#picked] ?? this.#name.value.trim(), numbers);
    }
    if (key.startsWith("Arrow")) return this.#match(this.#picked + (key === "ArrowUp" ? -1 : 1));
    if (key === "Backspace") input.value = input.value.slice(0, -1);
    else if (key.length === 1 && !(input === this.#name && this.#goesToANumber(key))) {
      input.setRangeText(key, input.selectionStart, input.selectionEnd, "end");
    }
    this.#match();
  }
}
