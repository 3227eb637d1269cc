// One open file: its text, and keeping that and the disk alike without losing either.

import { ChangeSet, isolateHistory } from "../codemirror.js";
import { Lineage } from "./lineage.js";
import { ask, checkSize } from "./server.js";

const SAVE_AFTER = 5;
const TRY_AGAIN_AFTER = 2000;
// No one reads new words in another program and takes them out as quickly as this.
const JUST_TYPED = 10_000;

/** The one change that turns `old` into `text`, so that the cursor and the history stay put. */
function difference(old, text, start = 0) {
  let [from, tail] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (from < most && old[from] === text[from]) from++;
  while (tail < most - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: start + from, to: start + old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** The server's edits are of whole lines, which count from 0. */
function changesOf(doc, edits) {
  const startOf = (line) => (line < doc.lines ? doc.line(line + 1).from : doc.length);
  return edits.map(([start, end, text]) =>
    difference(doc.sliceString(startOf(start), startOf(end)), text, startOf(start))
  );
}

export class Manuscript {
  failure = ""; // why the last save did not work
  dispute = null; // { saved, base, overlaps }, while both the disk and this have changed one passage
  olderCopy = null; // { base, text, isTaken }, after another program has saved a copy that lacks our words
  #lineage;
  #unconfirmed = []; // texts that were sent, and may have been saved though no answer came
  #sinceAsked = null; // what has been typed while a merge is worked out
  #typedAt = 0;
  #exchange = Promise.resolve();
  #waitingSave = null;
  #timer;

  /** `desk` makes its editor state, shows it, and is told when its standing changes. */
  constructor(name, saved, desk) {
    Object.assign(this, { name, desk, revision: saved.revision, trouble: saved.trouble });
    this.state = desk.newState(this, saved.text);
    this.savedText = this.state.doc;
    this.#lineage = new Lineage(this.savedText);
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
    else this.applied(this.state.update(...specs));
  }

  applied({ state, docChanged, changes }) {
    this.state = state;
    if (!docChanged) return;
    this.#sinceAsked = this.#sinceAsked?.compose(changes);
    this.#typedAt = Date.now();
    this.#saveAfter(this.dispute ? TRY_AGAIN_AFTER : SAVE_AFTER);
    this.desk.showStanding();
  }

  /** As one step, which can be undone. */
  become(text) {
    this.#step(difference(this.state.doc.toString(), text));
  }

  #step(changes) {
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
      else if (this.isUnsaved || this.#unconfirmed.length) await this.#write();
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
    this.#lineage.add(text, { isMine: true });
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
    else if (isText) await this.#meet(saved);
    else if (this.isUnsaved) {
      this.dispute = { saved, overlaps: [{ mine: [[this.state.doc.toString(), false]], theirs: [] }] };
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
  async #meet(saved) {
    const olderBase = saved.is_from_a_tab ? null : this.#lineage.olderBaseOf(saved.text);
    const isTyping = this.isUnsaved || Date.now() - this.#typedAt < JUST_TYPED;
    const [base, mine] = [olderBase && isTyping ? olderBase : this.savedText, this.state.doc];
    const overlaps = await this.#merge(base, saved.text);
    if (overlaps) {
      this.dispute = { saved, base, overlaps };
      return;
    }
    if (olderBase) {
      this.olderCopy = { base: olderBase, text: isTyping ? saved.text : mine.toString(), isTaken: !isTyping };
    }
    this.#adopt(saved);
  }

  /** Returns the overlaps, and changes nothing, if there are any and `keep` does not say how to settle them. */
  async #merge(base, theirs, keep = null) {
    for (;;) {
      const mine = this.state.doc;
      this.#sinceAsked = ChangeSet.empty(mine.length);
      const texts = JSON.stringify([base.toString(), mine.toString(), theirs]);
      const merged = await ask("POST", "merge", {}, texts, { isQuick: true });
      const [typed, changes] = [this.#sinceAsked, changesOf(mine, merged[keep ?? "mine"])];
      this.#sinceAsked = null;
      if (merged.overlaps.length && !keep) return merged.overlaps;
      if (changes.some(({ from, to }) => typed.touchesRange(from, to))) continue;
      const typedAt = this.#typedAt;
      this.#step(ChangeSet.of(changes, mine.length).map(typed));
      this.#typedAt = typedAt;
      return null;
    }
  }

  /** From now on, that is what this text is a change of. */
  #adopt({ revision, text, trouble, is_from_a_tab }) {
    Object.assign(this, { revision, trouble, savedText: this.state.toText(text), dispute: null });
    this.#unconfirmed = [];
    if (is_from_a_tab) this.#lineage.add(this.savedText, { isMine: false });
    else this.#lineage = new Lineage(this.savedText);
  }

  /** `keep` says whose version of each overlap: mine, theirs or both. */
  settle(keep) {
    return this.#inTurn(async () => {
      if (!this.dispute) return;
      const { saved, base } = this.dispute;
      await this.#keepInHistory();
      if (!base && keep === "theirs") return this.#giveUpFor(saved);
      if (base) await this.#merge(base, saved.text, keep);
      this.#adopt(saved);
      // A file that was removed must differ even from empty text.
      if (!saved.revision) this.savedText = this.state.toText("\0");
      this.#saveAfter(0);
    });
  }

  /** Puts back the words that an older copy lacked; or, if they were kept, takes that copy after all. */
  reconsider() {
    const { base, text, isTaken } = this.olderCopy;
    this.olderCopy = null;
    return this.#inTurn(() => (isTaken ? this.#merge(base, text, "both") : this.become(text)));
  }
}
