// One open file: its text, and keeping that and the disk alike without losing either.

import { Transaction, isolateHistory } from "../codemirror/index.js";
import { ask, checkSize } from "./server.js";

const SAVE_AFTER = 30;
const TRY_AGAIN_AFTER = 2000;

/** The one change that turns `old` into `text`, so that the cursor and the history stay put. */
export function difference(old, text) {
  let [from, tail] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (from < most && old[from] === text[from]) from++;
  while (tail < most - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

export class Manuscript {
  failure = ""; // why the last save did not work
  other = null; // what the disk has, if both it and this have changed
  #exchange = Promise.resolve();
  #timer;

  /** `desk` makes its editor state, shows it, and is told when its standing changes. */
  constructor(name, saved, desk) {
    Object.assign(this, { name, desk, revision: saved.revision, trouble: saved.trouble });
    this.state = desk.newState(this, saved.text);
    this.savedText = this.state.doc;
  }

  get isUnsaved() {
    return Boolean(this.other) || !this.state.doc.eq(this.savedText);
  }

  dispatch(...specs) {
    if (this.desk.current === this) this.desk.view.dispatch(...specs);
    else this.applied(this.state.update(...specs));
  }

  applied({ state, docChanged }) {
    this.state = state;
    if (!docChanged) return;
    this.#saveAfter(SAVE_AFTER);
    this.desk.showStanding();
  }

  /** One step of the history, or none. */
  become(text, { isUndoable }) {
    const annotations = isUndoable ? isolateHistory.of("full") : Transaction.addToHistory.of(false);
    this.dispatch({ changes: difference(this.state.doc.toString(), text), annotations });
  }

  #saveAfter(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), delay);
  }

  /** Saves and reads take turns, so that neither sees the other half done. */
  #inTurn(work) {
    this.#exchange = this.#exchange.then(work).catch((error) => {
      this.failure = error.message;
      this.#saveAfter(TRY_AGAIN_AFTER);
    });
    return this.#exchange.then(() => this.desk.showStanding());
  }

  save() {
    return this.#inTurn(async () => {
      const text = this.state.doc;
      if (this.isUnsaved && !this.other) {
        const body = new Blob([text.toString()]);
        checkSize(body, this.desk.limits.text);
        try {
          const query = { name: this.name, revision: this.revision };
          this.revision = (await ask("PUT", "file", query, body, { isQuick: true })).revision;
          this.savedText = text;
        } catch (error) {
          if (error.status !== 409) throw error;
          await this.#read();
        }
      }
      this.failure = "";
    });
  }

  /** The disk may have something newer. */
  refresh() {
    return this.#inTurn(() => this.#read());
  }

  async #read() {
    const saved = await ask("GET", "file", { name: this.name }, undefined, { isQuick: true });
    if (saved.revision === this.revision) {
      this.other = null;
      this.#saveAfter(SAVE_AFTER);
    } else if (this.isUnsaved && (saved.text !== this.state.doc.toString() || !saved.revision))
      this.other = saved;
    else if (!saved.revision) this.desk.close(this);
    else this.#take(saved, { isUndoable: false });
  }

  #take(saved, how) {
    Object.assign(this, { other: null, revision: saved.revision, trouble: saved.trouble });
    this.become(saved.text, how);
    this.savedText = this.state.doc;
  }

  takeTheOther() {
    if (this.other.revision) this.#take(this.other, { isUndoable: true });
    else this.desk.close(this);
    this.desk.showStanding();
  }

  keepMine() {
    const { revision, text } = this.other;
    // A file that was removed must differ even from empty text.
    Object.assign(this, { other: null, revision, savedText: this.state.toText(revision ? text : "\0") });
    return this.save();
  }
}
