// Pregens, bookmarks or monster cards: one small form beside its real pages. Nothing is written unless it is kept.

import { make, offerDownload, one, option, redraw, say, sentence } from "./dom.js";
import { pagePicture } from "./pages.js";
import { lookToChoose, worded } from "./printing.js";
import { ask, checkSize, request } from "./server.js";

const TITLES = { pregens: "Random pregens", bookmarks: "Bookmarks", cards: "Monster cards" };
const FOR_ANOTHER_PARTY = ["system", "count", "level", "names"];
const SET_AFTER = 120;
const STORED = "one-offs";

const newSeed = () => String(100_000 + Math.floor(Math.random() * 900_000));
const valuesIn = (box) =>
  Object.fromEntries([...box.querySelectorAll("[name]")].map((each) => [each.name, each.value]));

export class OneOffs {
  #form = one("#one-off-form");
  #kind = "";
  #game = null; // what the chosen game offers
  #party = "";
  #seed = newSeed();
  #logo = "";
  #ticked = new Set();
  #turn = Promise.resolve();
  #asked = 0;
  #timer;

  /** `show` chooses the page's view. */
  constructor(setup, show) {
    Object.assign(this, { setup, show });
    const { elements } = this.#form;
    for (const button of document.querySelectorAll("[data-one-off]")) {
      button.onclick = () => this.open(button.dataset.oneOff);
    }
    one("#one-off-looks").append(...setup.choices.look.map(lookToChoose));
    for (const name of ["paper", "backs"]) {
      elements[name].append(...setup.choices[name].map((each) => option(each, worded(each))));
    }
    this.#form.onsubmit = (event) => event.preventDefault();
    this.#form.oninput = ({ target }) => this.#changed(target);
    one("#one-off-back").onclick = () => show("start");
    one("#reroll-all").onclick = () => this.#rollAgain();
    one("#make-one").onclick = () => this.#game && this.#addOwn().querySelector("input").focus();
    one("#no-logo").onclick = () => {
      [this.#logo, elements.logo.value] = ["", ""];
      this.#set();
    };
    one("#one-off-download").onclick = () =>
      this.#finish(async (body) => {
        offerDownload(`${this.#kind}.pdf`, await (await request("POST", "one-off/pdf", {}, body)).blob());
      });
    one("#one-off-keep").onclick = () =>
      this.#finish(async (body) => {
        await ask("POST", "one-off/keep", {}, body);
        location.reload();
      });
  }

  open(kind) {
    const { elements } = this.#form;
    this.#kind = this.#form.dataset.kind = kind;
    one("#one-off-title").textContent = TITLES[kind];
    one("#one-off-pages").replaceChildren();
    this.show("one-off");
    this.#set(async () => {
      if (elements.system.length) return;
      const { games, usual } = await ask("GET", "starts");
      elements.system.append(...games.map(({ name, title }) => option(name, title)));
      const typed = JSON.parse(sessionStorage.getItem(STORED)) ?? {};
      elements.system.value = games.some(({ name }) => name === typed.system) ? typed.system : usual;
      await this.#learnTheGame();
      this.#restore(typed);
    });
  }

  /** What was typed outlasts the page's being loaded again. */
  #restore({ fields = {}, ticked = [], made = [] }) {
    for (const [name, value] of Object.entries(fields)) this.#form.elements[name].value = value;
    this.#ticked = new Set(ticked);
    made.forEach((values) => this.#addOwn(values));
    this.#listMonsters();
  }

  async #learnTheGame() {
    const { elements } = this.#form;
    const made = this.#made;
    this.#game = await ask("GET", "one-off/game", { system: elements.system.value });
    const [levels, level] = [(this.#game.levels ?? []).map(String), elements.level.value];
    elements.level.replaceChildren(...levels.map((each) => option(each)));
    if (levels.includes(level)) elements.level.value = level;
    elements.level.closest("label").hidden = !levels.length;
    elements.names.checked = this.#game.is_named;
    one("#own-monsters").replaceChildren();
    made.forEach((values) => this.#addOwn(values));
    this.#listMonsters();
  }

  get #made() {
    return [...one("#own-monsters").children].map(valuesIn);
  }

  #addOwn(values = {}) {
    const labels = { name: "Name", ...this.#game.numbers, trick: "What it does" };
    const field = ([name, label]) =>
      make("label", { class: name }, label, make("input", { name, form: "", value: values[name] ?? "" }));
    const place = one("#own-monsters").children.length;
    const box = make(
      "div",
      { class: "fields", "data-field": `made-${place}` },
      ...Object.entries(labels).map(field),
    );
    one("#own-monsters").append(box);
    return box;
  }

  /** Those that are ticked come first, and stay while others are looked for. */
  #listMonsters() {
    const wanted = one("#find-monsters").value.trim().toLowerCase();
    const isTicked = ({ name }) => this.#ticked.has(name);
    const monsters = this.#game?.monsters ?? [];
    const found = monsters.filter((each) => !isTicked(each) && each.name.toLowerCase().includes(wanted));
    const tick = (each) => {
      const box = make("input", { type: "checkbox", "data-monster": each.name });
      box.checked = isTicked(each);
      return make("label", { title: each.brief }, box, ` ${each.name}`);
    };
    one("#known-monsters").replaceChildren(...[...monsters.filter(isTicked), ...found].map(tick));
  }

  #changed({ id, name, dataset, checked, files }) {
    if (id === "find-monsters") return this.#listMonsters();
    if (dataset.monster && checked) this.#ticked.add(dataset.monster);
    else if (dataset.monster) this.#ticked.delete(dataset.monster);
    if (FOR_ANOTHER_PARTY.includes(name)) this.#set(() => (this.#party = ""));
    if (name === "system") return this.#set(() => this.#learnTheGame());
    if (files?.length) {
      return this.#set(async () => {
        checkSize(files[0], this.setup.limits.picture);
        this.#logo = (await ask("POST", "one-off/logo", { name: files[0].name }, files[0])).name;
      });
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#set(), SET_AFTER);
  }

  #rollAgain() {
    this.#set(() => {
      this.#party = "";
      this.#seed = newSeed();
    });
  }

  #body(more = {}) {
    const fields = Object.fromEntries(new FormData(this.#form));
    delete fields.logo;
    const { system, look, paper, backs, level, pasted, ac } = fields;
    const [ticked, made] = [[...this.#ticked], this.#made];
    sessionStorage.setItem(STORED, JSON.stringify({ system, fields, ticked, made }));
    return JSON.stringify({
      ...{ kind: this.#kind, system, level, pasted, ac, made, seed: this.#seed, party: this.#party },
      options: { paper, backs, ...(look && { look }) },
      count: this.#kind === "pregens" ? fields.count : fields.copies,
      names: this.#form.elements.names.checked,
      club: { name: fields.club, text: fields.line, url: fields.address, logo: this.#logo },
      ticked: ticked.filter((name) => this.#game.monsters.some((each) => each.name === name)),
      ...more,
    });
  }

  /** `first` is done in its turn. The pages are set only for the last change, or for a reroll. */
  #set(first = () => {}, more = undefined) {
    const number = ++this.#asked;
    one("#one-off-pages").ariaBusy = true;
    this.#turn = this.#turn.then(async () => {
      await first();
      if (number === this.#asked || more) {
        this.#draw(await ask("POST", "one-off/pages", {}, this.#body(more)));
      }
    }).catch((error) => {
      this.#draw({ problems: [{ field: "", severity: "error", words: error.message }] });
    }).finally(() => {
      if (number === this.#asked) one("#one-off-pages").ariaBusy = null;
    });
  }

  #draw({ problems, pages, leaves, party, pregens }) {
    for (const old of this.#form.querySelectorAll(".notice")) old.remove();
    for (const { field, severity, words } of problems) {
      const shown = [...this.#form.querySelectorAll("[data-field]")].filter((each) => each.offsetParent);
      const place = shown.find((each) => each.dataset.field === field) ?? this.#form;
      const notice = make("p", { class: severity === "error" ? "notice bad" : "notice", role: "alert" });
      say(notice, sentence(words));
      place.append(notice);
    }
    const box = one("#one-off-pages");
    box.classList.toggle("is-old", !pages);
    for (const button of ["#one-off-download", "#one-off-keep"]) one(button).disabled = !pages;
    one("#one-off-leaves").textContent = leaves ?? "";
    one("#no-logo").hidden = !this.#logo;
    if (pages) redraw(box, [pages, this.#asked], () => pages.map((page, number) => this.#page(page, number)));
    else if (!problems.length) {
      box.replaceChildren(make("p", { class: "faint" }, "Tick a monster, paste some, or make one."));
    }
    if (!party) return;
    this.#party = party;
    const row = (label, reroll) => {
      const attributes = {
        type: "button",
        "aria-label": `Reroll ${label}`,
        onclick: () => this.#set(undefined, { reroll }),
      };
      return make("li", {}, make("span", {}, label), make("button", attributes, "Reroll"));
    };
    redraw(one("#rolled"), pregens, () => pregens.map(row));
  }

  /** A page that has not changed keeps its picture. */
  #page(page, number) {
    const old = one("#one-off-pages").children[number];
    return old?.dataset.digest === page.digest ? old : pagePicture(page, number);
  }

  #finish(work) {
    clearTimeout(this.#timer);
    this.#set();
    this.#turn = this.#turn.then(async () => {
      const hasPages = !one("#one-off-download").disabled;
      if (hasPages) await work(this.#body());
    }).catch((error) => {
      this.#form.append(make("p", { class: "notice bad", role: "alert" }, sentence(error.message)));
      this.#form.lastChild.scrollIntoView();
    });
  }
}
