// Goes through the doubts one by one. Each answer is a button with a key, and a small change to the text.

import { counted, make, one, redraw, say, sentence } from "./dom.js";
import { ask } from "./server.js";

export class Doubts {
  #box = one("#doubts");
  #list = [];
  #revisions = {}; // of the texts that the list is of
  #keysWaiting = 0;
  #place = 0;
  #places = []; // of the answers that may be undone, each with its step
  #ticked = new Set(); // the creatures that an answer is about
  #answers = [];
  #asking = null; // the answer that is waiting for some typing

  /** `others` has `openForm(place)`, `mend(fix)` and `makeRoom()`, which clears the pane for this. */
  constructor(desk, changes, others) {
    Object.assign(this, { desk, changes, others });
    one("#doubts-left").onclick = () => this.toggle();
    one("#doubts-close").onclick = () => this.toggle(false);
    one("#doubts-undo").onclick = () => this.#choose("Z");
    this.#box.onkeydown = (event) => this.#pressed(event);
    one("#doubt-typing").onsubmit = (event) => {
      event.preventDefault();
      this.#inTurn("Enter");
    };
  }

  get isOpen() {
    return !this.#box.hidden;
  }

  get #doubt() {
    return this.#list[this.#place];
  }

  toggle(isOpen = !this.isOpen) {
    if (isOpen) this.others.makeRoom();
    this.#box.hidden = !isOpen;
    one("#doubts-left").setAttribute("aria-expanded", isOpen);
    if (!isOpen) return this.desk.view.focus();
    this.#box.focus();
    return this.changes.inTurn(() => this.#fetch(this.#place));
  }

  /** A build has ended, and found so many. */
  built(count, revisions) {
    if (!this.isOpen) return this.#showCount(count);
    const isNews = () => Object.entries(this.#revisions).some(([file, known]) => revisions[file] !== known);
    if (!this.#keysWaiting) this.changes.inTurn(() => isNews() && this.#fetch(), { isQuiet: true });
  }

  #showCount(count) {
    const button = one("#doubts-left");
    button.hidden = !count && !this.isOpen;
    button.textContent = count ? `${counted(count, "doubt")} left` : "No doubts left";
  }

  /** With no `place`, the GM has not moved on, and so nor does the text. */
  async #fetch(place = null) {
    const before = JSON.stringify(this.#doubt?.creatures);
    ({ doubts: this.#list, revisions: this.#revisions } = await ask("GET", "doubts"));
    this.#showCount(this.#list.length);
    if (place !== null) return this.#goTo(place);
    this.#place = Math.max(Math.min(this.#place, this.#list.length - 1), 0);
    if (before !== JSON.stringify(this.#doubt?.creatures)) this.#guessWho();
    this.#draw();
  }

  #guessWho() {
    const concerned = this.#doubt?.creatures?.filter((each) => each.is_concerned) ?? [];
    this.#ticked = new Set(concerned.map((each) => each.name));
  }

  async #goTo(place) {
    this.#place = Math.max(Math.min(place, this.#list.length - 1), 0);
    this.#stopAsking();
    this.#guessWho();
    this.#draw();
    one("#doubt-list [aria-current=true]")?.scrollIntoView({ block: "nearest" });
    if (this.#doubt) await this.desk.goTo({ ...this.#doubt, takesFocus: false });
  }

  #answersTo({ creatures, section, file, owner, is_under_a_heading, fixes }) {
    const answers = [];
    const add = (key, label, act) => answers.push({ key, label, act });
    if (creatures) {
      const about = creatures.filter((each) => this.#ticked.has(each.name));
      const put = (kind) => () => (about.length ? this.#answer(kind) : this.#ask(kind, "Who is here?", ""));
      add("F", about.length ? "A fight" : "A fight…", put("fight"));
      add("M", about.length ? "Maybe" : "Maybe…", put("maybe"));
      let nobody = "No one here";
      if (about.length < creatures.length) nobody = about.length ? "They are not here" : "No one else here";
      add("N", nobody, () => this.#answer("no-one"));
      if (about.length) {
        const question = about.length > 1 ? "How many of each?" : "How many?";
        add("C", "Another count…", () => this.#ask("count", question, about[0].count));
      }
    }
    add("Enter", "That’s fine", () => this.#answer("fine"));
    if (section === "encounters" && is_under_a_heading) {
      add("R", "Not a room", async () => {
        const change = await ask("GET", "change/room-or-not", { file, line: owner.line });
        await this.#make(change);
      });
    } else if (owner && section !== "encounters") {
      add("E", "Open its form", () => void this.others.openForm({ file, line: owner.line }));
    }
    for (const fix of fixes) add("I", fix.label, () => void this.others.mend(fix));
    return answers;
  }

  #draw() {
    const doubt = this.#doubt;
    one("#doubts .aside").textContent = doubt ? `${this.#place + 1} of ${this.#list.length}` : "";
    one("#doubt").hidden = !doubt;
    say(one("#doubts-none"), doubt ? "" : "None are left. Every fight now has its verdict.");
    one("#doubts-undo").disabled = !this.#places.length;
    redraw(
      one("#doubt-list"),
      [this.#list, this.#place],
      () => this.#list.map((each, n) => this.#row(each, n)),
    );
    this.#answers = doubt ? this.#answersTo(doubt) : [];
    if (!doubt) return;
    say(one("#doubt .eyebrow"), doubt.owner?.title || "The whole adventure");
    one("#doubt h3").textContent = doubt.question;
    one("#doubt blockquote").textContent = doubt.quotation;
    one("#doubt blockquote").hidden = !doubt.quotation;
    const [creatures, ticked] = [doubt.creatures ?? [], [...this.#ticked]];
    redraw(one("#doubt-who"), [creatures, ticked], () => [
      ...(creatures.length ? [make("span", { class: "faint" }, "Answer for")] : []),
      ...creatures.map((each, number) => this.#tick(each, number, creatures.length)),
    ]);
    redraw(one("#doubt-answers"), this.#answers, () =>
      this.#answers.map(({ key, label }) =>
        make(
          "button",
          { "aria-label": label, "aria-keyshortcuts": key, onclick: () => this.#choose(key) },
          label,
          make("kbd", {}, key),
        )
      ));
  }

  #row({ owner, question }, place) {
    const onclick = () => {
      this.#box.focus();
      this.changes.inTurn(() => this.#goTo(place));
    };
    const attributes = { "aria-current": place === this.#place, tabindex: -1, onclick };
    return make("button", attributes, owner && make("b", {}, `${owner.title} `), question);
  }

  #tick({ name, words, is_maybe }, number, count) {
    const box = make("input", { type: "checkbox", onchange: () => this.#toggleTick(number) });
    box.checked = this.#ticked.has(name);
    const key = count > 1 && number < 9 && make("kbd", {}, `${number + 1}`);
    return make("label", {}, box, ` ${words}`, is_maybe && make("i", {}, " (maybe)"), key);
  }

  #toggleTick(number) {
    const name = this.#doubt?.creatures?.[number]?.name;
    if (name && !this.#ticked.delete(name)) this.#ticked.add(name);
    this.#draw();
  }

  #choose(key) {
    this.#stopAsking();
    this.#box.focus();
    this.#inTurn(key);
  }

  #ask(kind, question, usual) {
    this.#asking = kind;
    one("#doubt-typing span").textContent = question;
    const input = Object.assign(one("#doubt-typed"), { value: usual });
    input.placeholder = kind === "count" ? "3, or 2d4" : "2 Goblins, Ogre";
    input.setAttribute("list", kind === "count" ? "" : "names-in-bestiary");
    one("#doubt-typing").hidden = false;
    input.focus();
    input.select();
  }

  #stopAsking() {
    if (this.#asking) this.#box.focus();
    this.#asking = null;
    one("#doubt-typing").hidden = true;
  }

  async #answer(kind, typed = "") {
    const { file, number, text } = this.#doubt;
    const said = JSON.stringify({ kind, typed, text, names: [...this.#ticked] });
    try {
      await this.#make(await ask("POST", "doubts", { file, number }, said));
    } catch (error) {
      await this.#fetch();
      throw new Error(sentence(error.message));
    }
  }

  async #make(change) {
    await this.changes.make(change, { takesFocus: false });
    this.#places.push({ place: this.#place, step: this.desk.steps.last });
    await this.desk.saveAll();
    await this.#fetch(this.#place);
  }

  #pressed(event) {
    const { key, target, ctrlKey, metaKey } = event;
    const isTheControls = target === one("#doubt-typed")
      ? key !== "Escape"
      : target !== this.#box && /^(Enter| )$/.test(key);
    const isOurs = key.length === 1 || /^(Enter|Escape|Arrow)/.test(key);
    if (!isOurs || (isTheControls && !this.#keysWaiting) || event.altKey) return;
    if ((ctrlKey || metaKey) && key !== "z") return;
    event.preventDefault();
    // A key that is held down would answer doubts that nobody has read.
    if (!event.repeat || key.startsWith("Arrow")) this.#inTurn(key);
  }

  /** Keys may come faster than they are answered. Each is for whatever is up when its turn comes. */
  #inTurn(key) {
    this.#keysWaiting++;
    this.changes
      .inTurn(() => (this.#asking ? this.#type(key) : this.#act(key.length === 1 ? key.toUpperCase() : key)))
      .then(() => this.#keysWaiting--);
  }

  #type(key) {
    const [input, kind] = [one("#doubt-typed"), this.#asking];
    if (key.length === 1) return input.setRangeText(key, input.selectionStart, input.selectionEnd, "end");
    if (key === "Enter" || key === "Escape") this.#stopAsking();
    if (key === "Enter" && input.value.trim()) return this.#answer(kind, input.value.trim());
  }

  async #act(key) {
    const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[key];
    if (key === "Escape") this.toggle(false);
    else if (step) await this.#goTo(this.#place + step);
    else if (/^[1-9]$/.test(key)) this.#toggleTick(key - 1);
    else if (key === "Z" && this.#places.length) {
      const { steps } = this.desk;
      if (steps.last !== this.#places.at(-1).step) {
        throw new Error("the text has been changed since; use Undo, above it");
      }
      await steps.undoNow();
      await this.desk.saveAll();
      await this.#fetch(this.#places.pop().place);
    } else await this.#answers.find((answer) => answer.key === key)?.act();
  }
}
