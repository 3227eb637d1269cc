// The History list: earlier versions of each file, to read and to restore.

import { forTheServer } from "./changes.js";
import { make, onChoosing, one, option, say } from "./dom.js";
import { ask, checkSize } from "./server.js";

const ORIGINS = {
  typed: "typed here",
  found: "found in the folder",
  unsaved: "kept from the page",
  replaced: "replaced by a new start",
};
const WHEN = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});
const MOST_CHANGES = 200;
const GIST = 40; // letters
const STASH = "unsaved in ";
const ORDERS = "/orders "; // no file's name starts so

/** A browser may have saved a download as `adventure (1).md`, or `adventure.md.txt`. */
export const ownName = (file) => file.name.replace(/ ?\(\d+\)(?=\.)/, "").replace(/(\.\w+)\.txt$/i, "$1");

/** Says in a few words what went, or else what came. Of a line that was changed, only the part that differs counts. */
function gistOf(changes) {
  const wordsOf = (isAdded) =>
    changes.filter(({ is_added }) => is_added === isAdded).flatMap(({ text }) => text.split(/\s+/));
  const [went, came] = [wordsOf(false), wordsOf(true)];
  const only = (words, others) => {
    const start = words.findIndex((word, place) => word !== others[place]);
    const end = words.findLastIndex((word, place) => word !== others.at(place - words.length));
    return start < 0 ? "" : words.slice(start, end + 1).join(" ").trim();
  };
  const said = (verb, words) => words && `${verb} “${words.slice(0, GIST)}${words.length > GIST ? "…" : ""}”`;
  return [said("deleted", only(went, came)), said("added", only(came, went))].filter(Boolean).join(", ");
}

function inWords({ when, origin, changes }) {
  const speaksForItself = origin === "typed" && changes.length > 0;
  const told = [speaksForItself ? "" : ORIGINS[origin], gistOf(changes)].filter(Boolean);
  return `${WHEN.format(new Date(when))}, ${told.join(": ")}`;
}

export class History {
  #stashed = [];
  #files = {};
  #text = null; // of the version that is shown

  constructor(desk) {
    this.desk = desk;
    one("#show-history").onclick = () => this.#attempt(() => this.show());
    one("#history-file").onchange = () => this.#attempt(() => this.#list());
    one("#history-find").oninput = () => this.#attempt(() => this.#list());
    one("#history-list").onchange = () => this.#attempt(() => this.#showVersion());
    one("#history-restore").onclick = () => this.#attempt(() => this.#restore());
    one("#history-close").onclick = () => one("#history").close();
    one("#history-bring").onclick = () => one("#history-upload").click();
    onChoosing(one("#history-upload"), ([file]) => this.bringIn(file));
    // In Firefox, what is stored as late as `pagehide` is sometimes lost.
    for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, () => this.#stash());
    this.#attempt(() => this.#unstash());
  }

  async #attempt(work) {
    say(one("#history-trouble"), "");
    try {
      await work();
    } catch (error) {
      if (one("#history").open) say(one("#history-trouble"), error.message);
      else this.desk.remark(error.message);
    }
  }

  /** The page is closing with text that printgen could not be given. The next one at this address passes it on. */
  #stash() {
    // The GM may have stayed after all, and the text have been saved since.
    for (const [key, text] of this.#stashed) {
      if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    }
    const keyOf = (name) => `${STASH}${this.desk.folder}/${name}`;
    this.#stashed = this.desk.unsaved.map(({ name, state }) => [keyOf(name), state.doc.toString()]);
    const orders = this.desk.isServerGone ? this.desk.orders : [];
    if (orders.length) this.#stashed.push([keyOf(`${ORDERS}${crypto.randomUUID()}`), forTheServer(orders)]);
    for (const [key, text] of this.#stashed) localStorage.setItem(key, text);
  }

  async #unstash() {
    const start = `${STASH}${this.desk.folder}/`;
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(start))) {
      const name = key.slice(start.length);
      const areOrders = name.startsWith(ORDERS);
      await ask("POST", areOrders ? "orders" : "history", { name }, localStorage.getItem(key));
      localStorage.removeItem(key);
      if (!areOrders) {
        this.desk.tell(`a page was closed before ${name} was saved. Its text is in the History`);
      }
    }
  }

  /** A file that was downloaded from a page in trouble. */
  bringIn(file) {
    return this.#attempt(async () => {
      checkSize(file, this.desk.limits.text);
      const name = /\.txt$/i.test(ownName(file)) ? this.desk.current?.name : ownName(file);
      await ask("POST", "history", { name }, file);
      await this.show(name);
    });
  }

  async show(name = this.desk.current?.name) {
    const { files, folder } = await ask("GET", "history");
    this.#files = files;
    one("#history-find").value = "";
    one("#history-folder").textContent = folder;
    const label = (each) => (this.desk.canShow(each) ? each : `${each} (not in the folder)`);
    one("#history-file").replaceChildren(...Object.keys(files).map((each) => option(each, label(each))));
    if (name in files) one("#history-file").value = name;
    if (!one("#history").open) one("#history").showModal();
    await this.#list();
  }

  get #version() {
    return this.#files[one("#history-file").value]?.find(({ id }) => id === one("#history-list").value);
  }

  #list() {
    const wanted = one("#history-find").value.trim().toLowerCase();
    const deletedIt = ({ text, is_added }) => !is_added && text.toLowerCase().includes(wanted);
    const versions = (this.#files[one("#history-file").value] ?? []).filter(({ changes }) =>
      !wanted || changes.some(deletedIt)
    );
    one("#history-list").replaceChildren(...versions.map((each) => option(each.id, inWords(each))));
    one("#history-list").selectedIndex = 0;
    return this.#showVersion();
  }

  #showChanges(now) {
    const { changes = [], before } = this.#version ?? {};
    const item = (change) => {
      const isGone = !change.is_added && !now.includes(change.text);
      const onclick = () => this.#attempt(() => this.#putBack(before, change));
      return make(
        "li",
        {},
        make(change.is_added ? "ins" : "del", {}, change.text),
        isGone && make("button", { onclick }, "Put it back"),
      );
    };
    one("#history-changes").replaceChildren(...changes.slice(0, MOST_CHANGES).map(item));
  }

  /** Puts one deleted paragraph into the text as it is now. */
  async #putBack(id, { line, text }) {
    const name = one("#history-file").value;
    const manuscript = await this.desk.manuscript(name);
    const query = { name, id, line, count: text.split("\n").length };
    const mended = await ask("POST", "put-back", query, manuscript.state.doc.toString());
    await this.desk.show(name);
    manuscript.become(mended.text);
    one("#history").close();
    await this.desk.goTo({ file: name, line: mended.line, placeholder: text });
  }

  async #showVersion() {
    const [name, id, box] = [one("#history-file").value, one("#history-list").value, one("#history pre")];
    one("#history-restore").disabled = true;
    one("#history-changes").replaceChildren();
    if (!id) return box.replaceChildren();
    const { text } = await ask("GET", "version", { name, id });
    const now = this.desk.canShow(name) ? (await this.desk.manuscript(name)).state.doc.toString() : "";
    if (id !== one("#history-list").value) return;
    this.#showChanges(now);
    const linesNow = new Set(now.split("\n"));
    const lines = text.split("\n").map((line) => make(linesNow.has(line) ? "span" : "mark", {}, `${line}\n`));
    box.replaceChildren();
    for (const line of lines) box.append(line);
    box.scrollTop = (box.querySelector("mark")?.offsetTop ?? 0) - box.clientHeight / 3;
    const caption = text === now ? "This is the text as it is now." : "Marked lines are not in the text now.";
    one("#history-caption").textContent = caption;
    this.#text = text;
    one("#history-restore").disabled = text === now;
  }

  async #restore() {
    const name = one("#history-file").value;
    await this.desk.show(name);
    (await this.desk.manuscript(name)).become(this.#text);
    one("#history").close();
    this.desk.view.focus();
  }
}
