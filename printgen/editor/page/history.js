// The History list: earlier versions of each file, to read and to restore.

import { forTheServer } from "./changes.js";
import { make, one, say } from "./dom.js";
import { ask, checkSize } from "./server.js";

const ORIGINS = {
  typed: "typed here",
  found: "found in the folder",
  unsaved: "kept from the page",
  replaced: "replaced by a new start",
};
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const STASH = "unsaved in ";
const ORDERS = "/orders "; // no file's name starts so

/** A browser may have saved a download as `adventure (1).md`, or `adventure.md.txt`. */
export const ownName = (file) => file.name.replace(/ ?\(\d+\)(?=\.)/, "").replace(/(\.\w+)\.txt$/i, "$1");

export class History {
  #stashed = [];
  #files = {};
  #text = null; // of the version that is shown

  constructor(desk) {
    this.desk = desk;
    one("#show-history").onclick = () => this.#attempt(() => this.show());
    one("#history-file").onchange = () => this.#attempt(() => this.#list());
    one("#history-list").onchange = () => this.#attempt(() => this.#showVersion());
    one("#history-restore").onclick = () => this.#attempt(() => this.#restore());
    one("#history-close").onclick = () => one("#history").close();
    one("#history-bring").onclick = () => one("#history-upload").click();
    one("#history-upload").onchange = ({ target }) => {
      if (target.files.length) this.bringIn(target.files[0]);
      target.value = "";
    };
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
    one("#history-folder").textContent = folder;
    const label = (each) => (this.desk.canShow(each) ? each : `${each} (not in the folder)`);
    const options = Object.keys(files).map((each) => make("option", { value: each }, label(each)));
    one("#history-file").replaceChildren(...options);
    if (name in files) one("#history-file").value = name;
    if (!one("#history").open) one("#history").showModal();
    await this.#list();
  }

  #list() {
    const versions = this.#files[one("#history-file").value] ?? [];
    const option = ({ id, when, origin }) =>
      make("option", { value: id }, `${WHEN.format(new Date(when))}, ${ORIGINS[origin]}`);
    one("#history-list").replaceChildren(...versions.map(option));
    one("#history-list").selectedIndex = 0;
    return this.#showVersion();
  }

  async #showVersion() {
    const [name, id, box] = [one("#history-file").value, one("#history-list").value, one("#history pre")];
    one("#history-restore").disabled = true;
    if (!id) return box.replaceChildren();
    const { text } = await ask("GET", "version", { name, id });
    const now = this.desk.canShow(name) ? (await this.desk.manuscript(name)).state.doc.toString() : "";
    if (id !== one("#history-list").value) return;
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
