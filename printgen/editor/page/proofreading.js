// Proofreading: the cast, and then one room at a time. Each answer is a key, and one change that can be undone.

import { Chooser } from "./chooser.js";
import { counted, one, say, sentence, without } from "./dom.js";
import { isUnread } from "./problems.js";
import { ACTIONS, drawStep, SIDES } from "./proofs.js";
import { ask } from "./server.js";

const MOVES = { ArrowLeft: -1, ArrowRight: 1 };
const PICKS = { ArrowUp: -1, ArrowDown: 1 };

const isAMaybe = ({ side }) => side === "maybe";

export class Proofreading {
  #box = one("#proofreading");
  #step = null; // as the server tells it
  #picked = 0; // which of its monsters, or of the cast, the keys are for
  #chooser = new Chooser((key) => this.#inTurn(key));
  #keysWaiting = 0;
  #made = []; // the answers that may be undone
  #revisions = ""; // of the last build
  #isCounting = false;

  /** `others` has `mend(fix)`, `offerRooms(place)` and `makeRoom()`, which clears the pane for this. */
  constructor(desk, changes, others) {
    Object.assign(this, { desk, changes, others });
    one("#unread").onclick = () => this.toggle();
    for (const button of this.#box.querySelectorAll("h2 [data-key]")) {
      button.onclick = () => this.#press(button.dataset.key);
    }
    this.#box.onkeydown = (event) => this.#pressed(event);
  }

  get isOpen() {
    return !this.#box.hidden;
  }

  get #rows() {
    return this.#step?.monsters ?? this.#step?.cast ?? [];
  }

  get #row() {
    return this.#rows[this.#picked];
  }

  get #count() {
    return one("#fight [aria-current=true] input");
  }

  toggle(isOpen = !this.isOpen) {
    if (isOpen) this.others.makeRoom();
    this.#box.hidden = !isOpen;
    one("#unread").setAttribute("aria-expanded", isOpen);
    if (!isOpen) return this.desk.view.focus();
    return this.goTo({});
  }

  /** `where` has a `step`, or a `file` and a `line`. With neither, it is the first that is unread. */
  goTo(where) {
    this.#box.focus();
    return this.#work(() => this.#fetch(where));
  }

  /** A build has ended. Its text may have been changed in another tab or program. */
  built({ outline = [], problems, revisions }) {
    const rooms = outline.filter((row) => row.kind === "room" && !row.is_read).length;
    const isAllRead = !problems.some(isUnread);
    if (!this.isOpen) this.#showUnread(rooms, isAllRead);
    const isNews = JSON.stringify(revisions) !== this.#revisions;
    this.#revisions = JSON.stringify(revisions);
    if (!isNews || !this.isOpen || !this.#step) return;
    this.changes.inTurn(async () => {
      if (this.#keysWaiting) return;
      const step = await ask("GET", "proofreading", { step: this.#step.step });
      if (!this.#isCounting && JSON.stringify(step) !== JSON.stringify(this.#step)) this.#show(step);
    }, { isQuiet: true });
  }

  #showUnread(rooms, isAllRead) {
    one("#unread").hidden = isAllRead && !this.isOpen;
    one("#unread").textContent = rooms ? `Proofread ${counted(rooms, "room")}` : "Proofread";
  }

  async #fetch(where) {
    await this.#arriveAt(await ask("GET", "proofreading", where));
  }

  async #arriveAt(step) {
    const { monsters = [] } = step;
    this.#picked = monsters.indexOf(monsters.find(isAMaybe) ?? monsters.find(({ side }) => side));
    this.#chooser.close();
    this.#show(step);
    one("#passages").scrollTop = 0;
    if (step.line) await this.desk.goTo({ ...step, takesFocus: false });
  }

  #show(step = this.#step) {
    this.#step = step;
    this.#isCounting = false;
    this.#picked = Math.max(Math.min(this.#picked, this.#rows.length - 1), 0);
    this.#showUnread(step.unread, false);
    one("#proofreading [data-key=Z]").disabled = !this.#made.length;
    drawStep(step, this.#picked, {
      press: (key, row) => this.#press(key, row),
      word: (word, row) => this.#work(() => this.#clicked(word, row)),
      counting: (row) => this.#startCounting(row),
      offerRooms: (line, file = step.file) => this.others.offerRooms({ file, line }),
      mend: this.others.mend,
    });
    if (!this.#chooser.isOpen) this.#box.focus();
  }

  /** A refusal is said beside what was refused, and what was typed stays. */
  #work(work) {
    return this.changes.inTurn(async () => {
      say(one("#refused"), "");
      try {
        await work();
      } catch (error) {
        say(one("#refused"), sentence(error.message));
      }
    });
  }

  /** `query` says where the example is, if the answer is of missed rooms. */
  async answer(said, query = {}) {
    const before = { step: this.#step?.step, title: this.#step?.title };
    const { changes, step } = await ask(
      "POST",
      "proofreading",
      query,
      JSON.stringify({ ...before, ...said }),
    );
    const lastEdit = this.desk.steps.last;
    if (changes.length) await this.changes.make(changes, { staysPut: true });
    if (this.desk.steps.last !== lastEdit) this.#made.push({ ...before, edit: this.desk.steps.last });
    await this.desk.saveAll();
    if (!this.isOpen) return step.line && this.desk.goTo({ ...step, placeholder: "A new room" });
    if (step.step !== before.step || step.title !== before.title) return this.#arriveAt(step);
    const rows = step.monsters ?? step.cast ?? [];
    const name = said.kind === "rename" ? said.other : said.name;
    const touched = rows.findIndex((row) => row.name === name && row.side === said.side);
    if (touched >= 0) this.#picked = touched;
    this.#chooser.close();
    this.#show(step);
  }

  #place(changed, row = this.#row) {
    const { name, number, side } = row;
    return this.answer({ kind: "place", name, number, was: side, side: side || "monsters", ...changed });
  }

  /** The next monster that is only a maybe is then up. */
  async #put(key, changed = {}) {
    await this.#place({ side: SIDES[key].side, ...changed });
    const next = this.#rows.findIndex((row, place) => place > this.#picked && isAMaybe(row));
    if (next >= 0) this.#picked = next;
    this.#show();
  }

  /** As the F of `3F` does. In `1 per player`, letters are the count's. */
  #endsACount(key) {
    return this.#isCounting && key.toUpperCase() in SIDES && /^[\dd+-]+$/.test(this.#count.value);
  }

  /** Asks which monster it is: a known one, or a new one from a name and its numbers. */
  #chooseMonster(row, typed = "") {
    const { known, numbers } = this.#step;
    const choose = (name, given) => this.#place({ name, other: row.name, numbers: given }, row);
    this.#chooser.open({ question: "Which monster?", typed, known, numbers, choose });
  }

  #rename(typed) {
    const { name } = this.#row;
    const choose = (other) => this.answer({ kind: "rename", name, other });
    this.#chooser.open({ question: `A new name for ${name}: click its words, or type it`, typed, choose });
  }

  #merge() {
    const { name } = this.#row;
    const known = without(this.#step.known, name);
    const choose = (other) => this.answer({ kind: "merge", name, other });
    this.#chooser.open({ question: `${name} is the same as`, known, choose });
  }

  #clicked(word, row = this.#picked) {
    if (this.#chooser.isOpen && row === this.#picked) return this.#chooser.add(word.name);
    this.#picked = row;
    const named = this.#step.monsters?.findIndex(({ name }) => name === word.monster) ?? -1;
    if (named >= 0) this.#picked = named;
    this.#show();
    if (this.#step.kind === "cast") this.#rename(word.name);
    else if (named < 0) this.#chooseMonster({ name: "", number: word.number, side: "" }, word.name);
    else if (!this.#row.side) return this.#place({});
  }

  #startCounting(row) {
    if (this.#isCounting && row === this.#picked) return;
    if (row !== this.#picked) {
      this.#picked = row;
      this.#show();
    }
    this.#isCounting = true;
    this.#count.focus();
    this.#count.select();
  }

  /** A button was clicked. A count that is half typed is set first. */
  #press(key, row) {
    if (this.#isCounting && this.#count.value !== this.#row.number) this.#inTurn("Enter");
    this.#work(() => {
      this.#chooser.close();
      this.#picked = row ?? this.#picked;
      if (this.#step) this.#show();
    });
    this.#inTurn(key);
  }

  #pressed(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (altKey || ((ctrlKey || metaKey) && key !== "z")) return;
    const isOurs = key.length === 1 || /^(Enter|Escape|Delete|Backspace|Arrow.*)$/.test(key);
    const endsTyping = /^(Enter|Escape|ArrowUp|ArrowDown)$/.test(key) || this.#endsACount(key);
    const isTyping = target.matches("input") && !endsTyping;
    const isAButtons = target.matches("button, summary") && /^(Enter| )$/.test(key);
    if (!isOurs || ((isTyping || isAButtons) && !this.#keysWaiting)) return;
    event.preventDefault();
    // A key that is held down would accept rooms that nobody has read.
    if (!event.repeat || key.startsWith("Arrow")) this.#inTurn(key);
  }

  /** Keys may come faster than they are answered. Each is for whatever is up when its turn comes. */
  #inTurn(key) {
    this.#keysWaiting++;
    this.#work(() => {
      if (this.#chooser.isOpen) return key === "Escape" ? this.#stopTyping() : this.#chooser.take(key);
      if (this.#isCounting) return this.#typeInCount(key);
      return this.#act(key.length === 1 ? key.toUpperCase() : key);
    }).then(() => this.#keysWaiting--);
  }

  #stopTyping() {
    this.#chooser.close();
    this.#show();
  }

  #typeInCount(key) {
    const input = this.#count;
    if (this.#endsACount(key)) return this.#put(key.toUpperCase(), { number: input.value });
    if (key.length === 1) input.setRangeText(key, input.selectionStart, input.selectionEnd, "end");
    else if (key === "Backspace") input.value = input.value.slice(0, -1);
    else if (key === "Escape") this.#stopTyping();
    else return this.#place({ number: input.value });
  }

  async #undo() {
    const { steps } = this.desk;
    if (!this.#made.length) return;
    if (steps.last !== this.#made.at(-1).edit) {
      throw new Error("the text has been changed since; undo that first");
    }
    await steps.undoNow();
    await this.desk.saveAll();
    await this.#fetch({ step: this.#made.pop().step ?? this.#step.step });
  }

  #act(key) {
    if (key === "Escape") return this.toggle(false);
    if (!this.#step) return;
    const [{ step, kind }, row] = [this.#step, this.#row];
    if (key === "Z") return this.#undo();
    if (key in MOVES) return this.#fetch({ step: step + MOVES[key] });
    if (key in PICKS) {
      this.#picked += PICKS[key];
      return this.#show();
    }
    if (kind === "room" && row && key in SIDES) return this.#put(key);
    if (kind === "room" && row && /^\d$/.test(key)) {
      this.#startCounting(this.#picked);
      return this.#typeInCount(key);
    }
    const action = ACTIONS[kind].find((each) => each.key === key && (row || !each.isOfARow));
    const acts = {
      accept: () => this.answer({ kind: "accept" }),
      noRoom: () => this.answer({ kind: "no-room" }),
      add: () => this.#chooseMonster({ name: "", number: "1", side: "" }),
      swap: () => this.#chooseMonster(row),
      rename: () => this.#rename(row.name),
      merge: () => this.#merge(),
      delete: () => this.answer({ kind: "delete", name: row.name }),
      finish: () => (this.#step.unread ? this.#fetch({}) : this.toggle(false)),
    };
    return action && acts[action.does]();
  }
}
