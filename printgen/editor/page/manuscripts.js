// One open file: its text, and keeping that and the disk alike without losing either.

import { isolateHistory } from "../codemirror.js";
import { changesBetween, merge, overlapsIn, settled } from "./merging.js";
import { ask, checkSize } from "./server.js";

const SAVE_AFTER = 5;
const TRY_AGAIN_AFTER = 2000;
const UNLIKE_ANY_TEXT = "\0"; // so that even an empty text counts as unsaved

export class Manuscript {
  failure = ""; // why the last save did not work
  dispute = null; // { saved, base, overlaps }, while both the disk and this have changed one passage
  olderCopy = null; // the text of another program's save, which lacked words that were typed here

  // The last text that came from outside. Nothing says which of our saves the other program has read since, so
  // all that was typed after this counts as ours alone.
  #base;
  #unconfirmed = []; // texts that were sent, and may have been saved though no answer came
  #mustConfirm = false; // that the disk's text is merged, even if that changed nothing
  #exchange = Promise.resolve();
  #waitingSave = null;
  #timer;

  /** `desk` makes its editor state, shows it, and is told when its standing changes. */
  constructor(name, saved, desk) {
    // Another program may have saved over what an earlier page typed.
    const isOverwritten = saved.typed && saved.revision && !saved.is_from_a_tab && !saved.trouble;
    const { text, revision } = isOverwritten ? saved.typed : saved;
    Object.assign(this, { name, desk, revision, trouble: saved.trouble });
    this.state = desk.newState(this, text);
    this.savedText = this.state.doc;
    this.#base = isOverwritten || saved.is_from_a_tab ? saved.typed.base : text;
    if (isOverwritten) this.refresh();
  }

  get isUnsaved() {
    return Boolean(this.dispute) || !this.state.doc.eq(this.savedText);
  }

  /** The newest that the disk is known to have. */
  get lastSeen() {
    return this.dispute?.saved.revision ?? this.revision;
  }

  dispatch(...specs) {
    if (this.desk.current === this) this.desk.view.dispatch(...specs);
    else this.applied(specs[0].startState ? specs[0] : this.state.update(...specs));
  }

  /** Takes a transaction, or the view's update. */
  applied(change) {
    this.state = change.state;
    for (const transaction of change.transactions ?? [change]) this.desk.steps.note(this, transaction);
    if (!change.docChanged) return;
    this.#saveAfter(this.dispute ? TRY_AGAIN_AFTER : SAVE_AFTER);
    this.desk.showStanding();
  }

  /** As one step, which can be undone. */
  become(text) {
    const changes = changesBetween(this.state.doc.toString(), text);
    this.dispatch({ changes, annotations: isolateHistory.of("full") });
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

  #send(method, path, text, query = {}) {
    const body = new Blob([text.toString()]);
    checkSize(body, this.desk.limits.text);
    return ask(method, path, { name: this.name, ...query }, body, { isQuick: true });
  }

  #keepInHistory() {
    return this.#send("POST", "history", this.state.doc);
  }

  save() {
    this.#waitingSave ??= this.#inTurn(async () => {
      this.#waitingSave = null;
      if (this.dispute) await this.#keepInHistory();
      else if (this.isUnsaved || this.#unconfirmed.length || this.#mustConfirm) await this.#write();
      this.failure = "";
    });
    return this.#waitingSave;
  }

  async #write() {
    const text = this.state.doc;
    if (this.#unconfirmed.at(-1) !== text) this.#unconfirmed.push(text);
    try {
      const { revision } = await this.#send("PUT", "file", text, { revision: this.revision });
      this.#wasSaved(text, revision);
    } catch (error) {
      if (error.status) this.#unconfirmed.pop();
      if (error.status !== 409) throw error;
      await this.#read();
    }
  }

  #wasSaved(text, revision) {
    Object.assign(this, { savedText: text, revision, dispute: null });
    this.#unconfirmed = [];
    this.#mustConfirm = false;
  }

  /** The disk may have something newer. */
  refresh() {
    return this.#inTurn(() => this.#read());
  }

  async #read() {
    const saved = await ask("GET", "file", { name: this.name }, undefined, { isQuick: true });
    const isText = saved.revision && !saved.trouble;
    const sent = isText && this.#unconfirmed.find((text) => text.toString() === saved.text);
    if (saved.revision === this.revision) this.dispute = null;
    else if (sent) this.#wasSaved(sent, saved.revision);
    else if (isText) this.#meet(saved);
    else if (this.isUnsaved) {
      this.dispute = {
        saved,
        overlaps: [{ mine: this.state.doc.toString(), theirs: "", before: "", after: "" }],
      };
    } else this.#giveUpFor(saved);
    this.#saveAfter(SAVE_AFTER);
  }

  /** The file is gone, or is no longer text. */
  #giveUpFor(saved) {
    this.#adopt(saved);
    this.become("");
    if (!saved.revision) this.desk.close(this);
  }

  /** Brings in what another program, or another tab, has saved. */
  #meet(saved) {
    const base = saved.is_from_a_tab ? this.savedText.toString() : this.#base;
    const merged = merge(base, this.state.doc.toString(), saved.text);
    const overlaps = overlapsIn(merged);
    if (overlaps.length) {
      this.dispute = { saved, base, overlaps };
      return;
    }
    const text = settled(merged, "mine");
    if (!saved.is_from_a_tab) this.olderCopy = text === saved.text ? null : saved.text;
    this.become(text);
    this.#adopt(saved);
  }

  /** From now on, that is what this text is a change of. */
  #adopt({ revision, text, trouble, is_from_a_tab, typed }) {
    Object.assign(this, { revision, trouble, savedText: this.state.toText(text), dispute: null });
    this.#unconfirmed = [];
    this.#base = is_from_a_tab ? typed.base : text;
    this.#mustConfirm = Boolean(typed && revision && !trouble && !is_from_a_tab);
  }

  /** `keep` says whose version of each overlap: mine, theirs or both. */
  settle(keep) {
    return this.#inTurn(async () => {
      if (!this.dispute) return;
      const { saved, base } = this.dispute;
      await this.#keepInHistory();
      // A file that was removed, or can no longer be read, has no text to merge with.
      const canBeMerged = base !== undefined;
      if (!canBeMerged && keep === "theirs") return this.#giveUpFor(saved);
      if (canBeMerged) {
        const merged = merge(base, this.state.doc.toString(), saved.text);
        this.become(settled(merged, keep));
      }
      this.#adopt(saved);
      const wasRemoved = !saved.revision;
      if (wasRemoved) this.savedText = this.state.toText(UNLIKE_ANY_TEXT);
      this.#saveAfter(0);
    });
  }

  /** Takes the other program's copy after all, without the words that it lacked. */
  reconsider() {
    this.become(this.olderCopy);
    this.olderCopy = null;
  }
}
