// The server works out each change to the text, and the page makes it, so that it can be undone.

import { ask } from "./server.js";

export class Changes {
  #turn = Promise.resolve();
  #made = []; // each is what one answer or one field did, to all the files that it touched

  constructor(desk) {
    this.desk = desk;
  }

  /** Work is done in the order that it was asked for, each on saved text. */
  inTurn(work, { isQuiet = false } = {}) {
    if (!isQuiet) this.desk.remark("");
    this.#turn = this.#turn
      .then(() => this.desk.saveAll())
      .then(work)
      .catch((error) => isQuiet || this.desk.remark(error.message));
    return this.#turn;
  }

  /** A change that `staysPut` leaves the cursor and the pages where they are. */
  async make(changes, { takesFocus = true, staysPut = false } = {}) {
    const { desk } = this;
    const manuscripts = await Promise.all(changes.map(({ file }) => desk.manuscript(file)));
    if (manuscripts.some((each, place) => each.isUnsaved || each.revision !== changes[place].revision)) {
      throw new Error("the text changed meanwhile; try again");
    }
    if (manuscripts.every((each, place) => each.state.doc.toString() === changes[place].text)) return;
    await desk.show(changes.at(-1).file);
    this.#made.push(changes.map(({ text }, place) => {
      const manuscript = manuscripts[place];
      const before = manuscript.state.doc.toString();
      manuscript.become(text);
      return { manuscript, before, after: text };
    }));
    if (!staysPut) await desk.goTo({ ...changes.at(-1), takesFocus });
  }

  /** What the button of that kind does where the cursor is. */
  press(kind, more = {}) {
    return this.inTurn(() => this.makeThatOf(kind, more));
  }

  async makeThatOf(kind, more, how) {
    await this.make(await ask("GET", `change/${kind}`, { ...this.desk.cursor, ...more }), how);
  }

  async undoLast() {
    const last = this.#made.at(-1);
    if (!last) throw new Error("there is nothing to undo");
    if (last.some(({ manuscript, after }) => manuscript.state.doc.toString() !== after)) {
      throw new Error("the text has been changed since; use Undo, above it");
    }
    for (const { manuscript, before } of this.#made.pop()) manuscript.become(before);
    await this.desk.saveAll();
  }
}
