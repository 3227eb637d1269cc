// The one Undo. A step is what one burst of typing, one button or one field did, in however many files.

import { EditorView, history, keymap, Prec, redo, undo, undoDepth } from "../codemirror.js";

/** A command that gives true keeps CodeMirror's own from running. */
const handledBy = (work) => () => {
  work();
  return true;
};

export class Steps {
  #done = []; // each step lists a manuscript for each event that it added to a manuscript's own history
  #undone = [];
  #open = null; // the step that is being made

  constructor(desk) {
    this.desk = desk;
    const back = handledBy(() => this.undo());
    const forward = handledBy(() => this.redo());
    // The browser's own Edit menu sends these.
    const beforeinput = (event) => {
      const command = { historyUndo: back, historyRedo: forward }[event.inputType];
      if (!command) return false;
      event.preventDefault();
      return command();
    };
    this.extension = [
      history({ minDepth: Infinity }),
      Prec.highest([
        EditorView.domEventHandlers({ beforeinput }),
        keymap.of([
          { key: "Mod-z", run: back, preventDefault: true },
          { key: "Mod-y", run: forward, preventDefault: true },
          { key: "Mod-Shift-z", run: forward, preventDefault: true },
          // CodeMirror's keys to undo a selection would undo text too, in one file alone.
          ...["Mod-u", "Alt-u", "Mod-Shift-u"].map((key) => ({ key, run: () => true })),
        ]),
      ]),
    ];
  }

  get last() {
    return this.#done.at(-1);
  }

  /** Is told of each transaction. */
  note(manuscript, transaction) {
    const { docChanged, startState, state } = transaction;
    if (!docChanged || transaction.isUserEvent("undo") || transaction.isUserEvent("redo")) return;
    this.#undone = [];
    const isNew = undoDepth(state) > undoDepth(startState);
    if (isNew && this.#open) this.#open.push(manuscript);
    else if (isNew) this.#done.push([manuscript]);
  }

  /** What `work` changes is one step. It joins the last if that has the same `tag`, as a field's typing does. */
  together(work, tag) {
    const step = tag && this.last?.tag === tag ? this.#done.pop() : Object.assign([], { tag });
    this.#open = step;
    try {
      work();
    } finally {
      this.#open = null;
      if (step.length) this.#done.push(step);
    }
  }

  async #take(from, to, command) {
    const step = from.pop();
    if (!step) return;
    step.tag = null;
    to.push(step);
    const manuscripts = step.filter((each) => this.desk.isOpen(each));
    for (const each of manuscripts) {
      command({
        state: each.state,
        dispatch: (change) => each.dispatch(change),
      });
    }
    if (manuscripts.length) await this.desk.show(manuscripts.at(-1).name);
  }

  undoNow() {
    return this.#take(this.#done, this.#undone, undo);
  }

  /** What has just been typed in a form is the last step, though it may not be made yet. */
  async undo() {
    if (this.desk.orders.length) await this.desk.caughtUp();
    await this.undoNow();
  }

  redo() {
    return this.#take(this.#undone, this.#done, redo);
  }
}
