// The open files, the editor that shows one of them, and what the page says of their saving.

import { basicSetup, EditorState, EditorView } from "../codemirror.js";
import { forecastField, forecasts, offsetOf, underlines } from "./annotations.js";
import { completion, GAME_FILE } from "./completion.js";
import { one, redraw, say, sentence, tab } from "./dom.js";
import { highlighting } from "./highlighting.js";
import { Manuscript } from "./manuscripts.js";
import { showDispute, showOlderCopy, showTrouble } from "./notices.js";
import { ask } from "./server.js";
import { Steps } from "./steps.js";

const REMARK_LASTS = 8000;
const LAST_LINE = 24; // pixels
const LEFT_OUT = "This file is not part of the adventure: it has no `system` in the settings at its top.";

export class Desk {
  current = null;
  isServerGone = false;
  historyTrouble = "";
  onCursor = () => {};
  orders = []; // from forms and ticks, and not yet on the disk
  caughtUp = () => {}; // resolves once those have been tried
  steps = new Steps(this);
  #open = new Map();
  #files = [];
  #wanted = ""; // the file that was last asked for
  #wantsTheGame = false;
  #build = null;
  #remark = "";
  #remarkTimer;
  #height = 0;

  constructor({ limits, folder }) {
    Object.assign(this, { limits, folder });
    this.view = new EditorView({ parent: one("#text") });
    const choices = {
      "#keep-mine": () => this.#disputed.settle("mine"),
      "#take-theirs": () => this.#disputed.settle("theirs"),
      "#keep-both": () => this.#disputed.settle("both"),
      "#reconsider": () => this.#overtaken.reconsider(),
      "#older-fine": () => (this.#overtaken.olderCopy = null),
      "#told button": () => this.tell(""),
    };
    for (const [button, choose] of Object.entries(choices)) {
      one(button).onclick = () => {
        choose();
        this.showStanding();
        this.view.focus();
      };
    }
    new ResizeObserver(([{ contentRect }]) => this.#resized(contentRect.height)).observe(one("#text"));
    addEventListener("beforeunload", (event) => this.isAllSaved || event.preventDefault());
  }

  /** A list that grows takes its room from the text, and must not take the line that is being typed. */
  #resized(height) {
    const [lost, { view }] = [this.#height - height, this];
    this.#height = height;
    if (lost <= 0 || !height) return;
    const { head } = view.state.selection.main;
    const below = view.coordsAtPos(head)?.bottom - one("#text").getBoundingClientRect().bottom;
    if (below > -LAST_LINE && below <= lost + LAST_LINE) {
      view.dispatch({ effects: EditorView.scrollIntoView(head, { y: "nearest", yMargin: LAST_LINE }) });
    }
  }

  get unsaved() {
    return [...this.#open.values()].filter((each) => each.isUnsaved);
  }

  get isAllSaved() {
    return !this.unsaved.length && !this.orders.length;
  }

  isOpen(manuscript) {
    return this.#open.get(manuscript.name) === manuscript;
  }

  get cursor() {
    const { doc, selection } = this.view.state;
    return { file: this.current?.name ?? "", line: doc.lineAt(selection.main.head).number, lines: doc.lines };
  }

  newState(manuscript, doc) {
    const listener = EditorView.updateListener.of((update) => {
      manuscript.applied(update);
      if (update.selectionSet) this.onCursor();
    });
    return EditorState.create({
      doc,
      extensions: [
        // What is typed is all that goes in: no bracket or quote is closed for you.
        EditorState.languageData.of(() => [{ closeBrackets: { brackets: [] } }]),
        highlighting(manuscript.name),
        completion(manuscript.name),
        this.steps.extension,
        basicSetup,
        forecastField,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": manuscript.name }),
        EditorState.changeFilter.of((change) => !(manuscript.trouble && change.isUserEvent("input"))),
        listener,
      ],
    });
  }

  async manuscript(name) {
    if (!this.#open.has(name)) {
      const saved = await ask("GET", "file", { name });
      if (!this.#open.has(name)) this.#open.set(name, new Manuscript(name, saved, this));
      this.#annotate(this.#open.get(name));
    }
    return this.#open.get(name);
  }

  async show(name) {
    this.#wanted = name;
    const manuscript = await this.manuscript(name);
    // Another may have been asked for while this one was fetched.
    if (manuscript === this.current || this.#wanted !== name) return;
    if (this.current) this.current.scroll = this.view.scrollSnapshot();
    this.current = manuscript;
    this.view.setState(manuscript.state);
    this.view.dispatch({ effects: manuscript.scroll ?? EditorView.scrollIntoView(0) });
    this.showStanding();
  }

  close(manuscript) {
    this.#open.delete(manuscript.name);
    if (manuscript !== this.current) return;
    this.current = null;
    this.view.setState(EditorState.create({ extensions: EditorView.editable.of(false) }));
    this.remark(`the file ${manuscript.name} is no longer in the folder. The History has it`);
  }

  get hasAGame() {
    return this.#files.some((file) => file.name === GAME_FILE && file.is_the_games);
  }

  /** A new one is listed only once a build has read it, and is shown then. */
  async showTheGame() {
    this.#wantsTheGame = !this.hasAGame;
    if (this.#wantsTheGame) return;
    await this.show(GAME_FILE);
    this.view.focus();
  }

  canShow(name) {
    return this.#files.some((file) => file.name === name);
  }

  /** Where a line of that revision of the file in hand is now. */
  async #lineNow(line, revision) {
    const { current } = this;
    if (!line || !revision || (revision === current.revision && !current.isUnsaved)) return line;
    const text = current.state.doc.toString();
    const moved = await ask("POST", "line", { line, revision }, text, { isQuick: true }).catch(() => ({
      line,
    }));
    return moved.line;
  }

  /** Selects the `placeholder` if there is one, so that typing replaces it. */
  async goTo({ file, line, column, placeholder, takesFocus = true }, revision = "") {
    await this.show(file);
    const lineNow = await this.#lineNow(line, revision);
    if (this.#wanted !== file) return;
    const { doc } = this.view.state;
    const start = offsetOf(doc, lineNow, column);
    const found = placeholder ? doc.sliceString(start).indexOf(placeholder) : -1;
    const selection = found < 0
      ? { anchor: start }
      : { anchor: start + found, head: start + found + placeholder.length };
    const effects = EditorView.scrollIntoView(start, { y: "start", yMargin: Math.min(90, this.#height / 2) });
    this.view.dispatch({ selection, effects });
    if (takesFocus) this.view.focus();
  }

  /** Throws if any text is still not on the disk. */
  async saveAll() {
    await Promise.all(this.unsaved.map((each) => each.save()));
    const stuck = this.unsaved.find((each) => each.failure || each.dispute);
    if (stuck) throw new Error(`the file ${stuck.name} has not been saved; see to that first`);
  }

  /** What the folder holds now. Those that are `overwritten` are merged, though they were never opened here. */
  async listed(files, overwritten) {
    this.#files = files;
    for (const name of overwritten) await this.manuscript(name);
    for (const manuscript of this.#open.values()) {
      const revision = files.find((file) => file.name === manuscript.name)?.revision ?? "";
      if (revision !== manuscript.lastSeen) await manuscript.refresh();
    }
    if (this.#wantsTheGame) await this.showTheGame();
    if (!this.current && files.length) await this.show(files[0].name);
    this.showStanding();
  }

  built(build) {
    this.#build = build;
    for (const manuscript of this.#open.values()) this.#annotate(manuscript);
  }

  #annotate(manuscript) {
    const build = this.#build;
    if (build?.revisions?.[manuscript.name] !== manuscript.revision || manuscript.isUnsaved) return;
    const here = (each) => each.file === manuscript.name;
    manuscript.dispatch(underlines(manuscript.state, build.problems.filter(here)));
    // While the text cannot be read, its forecasts stay as they were.
    if (!build.is_old) manuscript.dispatch(forecasts(manuscript.state, build.outline.filter(here)));
  }

  remark(words) {
    this.#remark = words && sentence(words);
    clearTimeout(this.#remarkTimer);
    if (words) this.#remarkTimer = setTimeout(() => this.remark(""), REMARK_LASTS);
    this.showStanding();
  }

  /** Unlike a remark, it stays until it is dismissed. */
  tell(words) {
    say(one("#told"), words && sentence(words), one("#told p"));
  }

  get #disputed() {
    return [this.current, ...this.#open.values()].find((each) => each?.dispute);
  }

  get #overtaken() {
    return [this.current, ...this.#open.values()].find((each) => typeof each?.olderCopy === "string");
  }

  showStanding() {
    const { unsaved, current } = this;
    const isStuck = this.isServerGone || unsaved.some((each) => each.failure || each.dispute);
    let standing = "Saved";
    if (!this.isAllSaved) standing = isStuck ? "Not saved" : "Saving…";
    if (!isStuck && this.orders.some(({ isHeld }) => isHeld)) standing = "Press Enter to save";
    say(one("#saved"), current ? standing : "");
    showTrouble(this);
    showDispute(this.#disputed);
    showOlderCopy(this.#disputed ? null : this.#overtaken);

    const listed = this.#files.find((file) => file.name === current?.name);
    const isLeftOut = listed?.is_left_out && !listed.is_the_games;
    const trouble = current?.trouble && `This cannot be edited here: ${current.trouble}.`;
    say(one("#remark"), this.#remark || trouble || (isLeftOut ? LEFT_OUT : ""));
    const names = [...new Set([...this.#files, ...this.#open.values()].map((file) => file.name))];
    redraw(
      one("#files"),
      [names, current?.name],
      () =>
        names.map((name) =>
          tab(name, name === current?.name, () => this.show(name).then(() => this.view.focus()))
        ),
    );
  }
}
