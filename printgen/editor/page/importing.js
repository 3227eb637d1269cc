// Tries a dropped module, and shows what was found. Nothing is written until the GM says to use it.

import { counted, make, onChoosing, one, option, redraw, say, sentence, withCode } from "./dom.js";
import { named } from "./dropping.js";
import { pagePicture } from "./pages.js";
import { listProblems } from "./problems.js";
import { ask, checkSize } from "./server.js";

const JUST_IMPORTED = "just imported";

export class Importing {
  hasAdventure = false;
  #drop = null;
  #files = [];
  #answers = {}; // only those that the GM has given
  #attempt = null;
  #isGood = true; // the drop that is in hand
  #before = null; // the last good drop, its files and its answers
  #turn = Promise.resolve();
  #asked = 0;
  #system = "";
  #game = "";

  /** `others` has `show(name)`, which chooses the page's view, and `addPictures(files)`. */
  constructor(desk, setup, others) {
    Object.assign(this, { desk, setup, others });
    this.wasJustUsed = Boolean(sessionStorage.getItem(JUST_IMPORTED));
    sessionStorage.removeItem(JUST_IMPORTED);
    for (const kind of ["files", "folder"]) {
      const input = one(`#choose-${kind}`);
      for (const button of document.querySelectorAll(`[data-choose=${kind}]`)) {
        button.onclick = () => input.click();
      }
      onChoosing(input, (files) => this.take(named(files)));
    }
    one("#import").onclick = () => this.open();
    one("#import-before").onclick = () => {
      this.#drop = this.#before.drop;
      this.#files = this.#before.files;
      this.#answers = this.#before.answers;
      this.#before = null;
      this.#try();
    };
    one("#import-cancel").onclick = () => others.show("");
    one("#import-use").onclick = () => this.#change("drop/use", { drop: this.#drop, attempt: this.#attempt });
    one("#import-as-picture").onclick = () => {
      others.show("");
      others.addPictures(this.#files.map(({ file }) => file));
    };
    for (const button of document.querySelectorAll("[data-undo-import]")) {
      button.onclick = () => this.#change("drop/undo");
    }
    one("#imported-fine").onclick = () => (one("#imported").hidden = true);
    one("#questions").onchange = ({ target }) => {
      this.#answers[target.name] = target.type === "checkbox" ? target.checked : target.value;
      this.#try();
    };
  }

  /** What the server says of the last drop, and of the import that is in use. */
  hear({ drop, answers, account, may_undo }, { system, game }) {
    this.#game = game;
    if (!this.#asked && drop) [this.#drop, this.#answers] = [drop, answers];
    this.#system = system;
    one("#import-undo").hidden = !may_undo;
    one("#account").hidden = !account.length;
    redraw(one("#account div"), account, () => account.map((line) => make("p", {}, ...withCode(line))));
  }

  /** With a `question`, that one is asked even if nothing seemed to hang on it. */
  open(question = "") {
    this.others.show("importing");
    this.#ask(question);
    one("#import-cancel").textContent = this.hasAdventure ? "Back to the adventure" : "Back";
    if (this.#drop) return this.#try();
    this.#showOnly("#import-nothing");
  }

  #ask(question) {
    const control = one("#questions").elements[question];
    if (!control) return;
    control.closest("label").hidden = false;
    control.focus();
  }

  #showOnly(part) {
    for (const each of ["#import-nothing", "#import-found"]) one(each).hidden = each !== part;
  }

  /** A drop may be a slip, so the last one that gave something is kept. */
  take(files) {
    if (this.#isGood) this.#before = { drop: this.#drop, files: this.#files, answers: this.#answers };
    this.#drop = null;
    this.open();
    [this.#files, this.#answers] = [files, {}];
    one("#questions").reset();
    for (const label of document.querySelectorAll("#questions .seldom")) label.hidden = true;
    this.#show({ names: files.map(({ name }) => name.split("/")[0]) });
    this.#inTurn(async (isWanted) => {
      const { module, files: most } = this.setup.limits;
      checkSize({ size: files.reduce((sum, { file }) => sum + file.size, 0) }, module);
      if (files.length > most) {
        throw new Error(`this is over ${most} files; drop only the module and its pictures`);
      }
      const { drop } = await ask("POST", "drop", { keep: this.#before?.drop ?? "" });
      for (const { name, file } of files) await ask("POST", "drop/file", { drop, name }, file);
      this.#drop = drop;
      await this.#tryNow(isWanted);
    });
  }

  #try() {
    this.#inTurn((isWanted) => isWanted() && this.#tryNow(isWanted));
  }

  /** Only the answer to the last thing asked is shown. */
  #inTurn(work) {
    const number = ++this.#asked;
    const isWanted = () => number === this.#asked;
    one("#import-use").disabled = true;
    one("#import-found").ariaBusy = true;
    this.#showOnly("#import-found");
    say(one("#import-working"), "Reading it…", one("#import-working span"));
    this.#turn = this.#turn.then(() => work(isWanted)).catch((error) => {
      if (isWanted()) this.#show({ is_good: false, problems: [{ severity: "error", cause: error.message }] });
    }).finally(() => {
      if (!isWanted()) return;
      one("#import-found").ariaBusy = null;
      say(one("#import-working"), "", one("#import-working span"));
    });
  }

  async #tryNow(isWanted) {
    const games = one("#questions").elements.system;
    if (!games.length) {
      const { games: known, usual } = await ask("GET", "starts");
      const usualFirst = known.toSorted((a, b) => (b.name === usual) - (a.name === usual));
      games.replaceChildren(...usualFirst.map(({ name, title }) => option(name, title)));
    }
    if (this.#system && ![...games.options].some(({ value }) => value === this.#system)) {
      games.append(option(this.#system, this.#game));
    }
    const drop = this.#drop;
    const system = this.#answers.system || this.#system || games.options[0].value;
    const found = await ask("POST", "drop/try", {
      ...this.#answers,
      system,
      drop,
      all: this.#answers.all || "",
    });
    if (!isWanted()) return;
    this.#attempt = found.attempt;
    this.#show(found);
    if (found.is_good) this.#showPages({ drop, attempt: found.attempt }, isWanted);
  }

  async #showPages(attempt, isWanted) {
    const box = one("#import-pages");
    box.replaceChildren(make("p", { class: "faint" }, "Setting its first pages…"));
    const pages = await ask("GET", "drop/pages", attempt).then(
      (found) => found.map(pagePicture),
      (error) => [make("p", { class: "notice" }, `Its first pages cannot be shown: ${error.message}.`)],
    );
    if (isWanted()) box.replaceChildren(...pages);
  }

  #showQuestions({ system, levels, level, keep_pages }, problems) {
    const { elements } = one("#questions");
    if (system) elements.system.value = system;
    for (const key of ["ac", "encoding"].filter((each) => this.#answers[each])) {
      elements[key].value = this.#answers[key];
      elements[key].closest("label").hidden = false;
    }
    elements.level.closest("label").hidden = !levels;
    redraw(elements.level, levels, () => (levels ?? []).map((each) => option(String(each))));
    elements.level.value = level ?? this.#answers.level ?? 1;
    elements.keep_pages.closest("label").hidden = keep_pages === undefined;
    elements.keep_pages.checked = keep_pages;
    for (const { subject } of problems.flatMap(({ fixes }) => fixes ?? [])) {
      if (elements[subject]) elements[subject].closest("label").hidden = false;
    }
  }

  #show({ names, is_good, adds, answers, account = [], problems = [], doubts = [], rooms = [], cast = [] }) {
    if (names) {
      const [first, ...others] = new Set(names);
      one("#import-name").textContent = others.length
        ? `${first}, and ${counted(others.length, "other")}`
        : first;
    }
    const mayHelp = is_good || problems.some(({ fixes }) => fixes?.length) ||
      answers?.keep_pages !== undefined;
    one("#questions").hidden = !answers || !mayHelp;
    if (answers) this.#showQuestions(answers, [...problems, ...doubts]);
    say(one("#import-failed"), is_good === false ? "That did not work, and nothing was written." : "");
    one("#import-account").replaceChildren(...account.map((line) => make("p", {}, ...withCode(line))));
    listProblems(one("#import-problems"), problems);
    one("#import-doubts").replaceChildren(...doubts.map(({ words }) => make("li", {}, words)));
    one("#import-rooms").replaceChildren(...rooms.map(roomRow));
    say(one("#import-cast"), cast.length ? `The cast: ${cast.join(", ")}.` : "");
    one("#import-pages").replaceChildren();
    one("#import-use").disabled = !is_good;
    this.#isGood = Boolean(is_good);
    one("#import-before").hidden = !this.#before?.drop;
    if (is_good && !one("#questions").contains(document.activeElement)) one("#import-use").focus();
    const fate = adds
      ? "It is added to this adventure."
      : "It takes this adventure’s place, which goes to the History.";
    const next = this.hasAdventure ? fate : "Use this, or drop something else.";
    say(one("#import-fate"), is_good ? `Nothing has been written yet. ${next}` : "");
    const isOnePdf = this.#files.length === 1 && /\.pdf$/i.test(this.#files[0].name);
    one("#import-as-picture").hidden = !(isOnePdf && this.hasAdventure);
  }

  /** The folder's files are others afterwards, so the page begins again. */
  async #change(path, query) {
    one("#import-use").disabled = true;
    try {
      await this.desk.saveAll();
      this.isChanging = true;
      await ask("POST", path, query);
      if (query) sessionStorage.setItem(JUST_IMPORTED, "yes");
      location.reload();
    } catch (error) {
      this.isChanging = false;
      if (one("#importing").hidden) this.desk.remark(error.message);
      else say(one("#import-failed"), sentence(error.message));
    }
  }
}

function roomRow({ key, name, who, doubts }) {
  const cells = [make("b", {}, key), name, who, doubts > 0 && make("i", {}, counted(doubts, "doubt"))];
  return make("tr", {}, ...cells.map((cell) => make("td", {}, cell)));
}
