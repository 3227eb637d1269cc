// The toolbar. The server works out each change, and the page makes it, so that it can be undone.

import { openSearchPanel, redo, undo } from "../codemirror.js";
import { make, one } from "./dom.js";
import { ask, checkSize } from "./server.js";

export class Buttons {
  #pressed = Promise.resolve();

  constructor(desk) {
    this.desk = desk;
    for (const button of document.querySelectorAll("[data-add]")) {
      button.onclick = () => this.#inTurn(() => this.#add(button.dataset.add));
    }
    one("#add-monster").onclick = () => this.#inTurn(() => this.#chooseMonster());
    one("#add-picture").onclick = () => one("#picture-file").click();
    one("#picture-file").onchange = ({ target }) => {
      this.addPictures([...target.files]);
      target.value = "";
    };
    for (
      const [id, command] of [
        ["#undo", undo],
        ["#redo", redo],
        ["#find", openSearchPanel],
      ]
    ) {
      one(id).onclick = () => {
        desk.view.focus();
        command(desk.view);
      };
    }
  }

  #inTurn(work) {
    this.desk.remark("");
    this.#pressed = this.#pressed.then(work).catch((error) => this.desk.remark(error.message));
  }

  async #add(kind, more = {}) {
    const { desk } = this;
    await desk.saveAll();
    const change = await ask("GET", `change/${kind}`, { ...desk.cursor, ...more });
    const manuscript = await desk.manuscript(change.file);
    if (manuscript.isUnsaved || manuscript.revision !== change.revision) {
      throw new Error("the text changed meanwhile; try again");
    }
    await desk.show(change.file);
    manuscript.become(change.text);
    await desk.goTo(change);
  }

  addPictures(files) {
    for (const file of files) {
      this.#inTurn(async () => {
        checkSize(file, this.desk.limits.picture);
        await this.#add("picture", await ask("POST", "picture", { name: file.name }, file));
      });
    }
  }

  async #chooseMonster() {
    await this.desk.saveAll();
    const [monsters, typedRooms] = await Promise.all([
      ask("GET", "monsters"),
      ask("GET", "rooms", this.desk.cursor),
    ]);
    const [dialog, search, list, rooms] = [
      "#monsters",
      "#monsters input",
      "#monster-list",
      "#monster-room",
    ].map(one);
    rooms.replaceChildren(
      make("option", { value: "" }, "No room: just its card"),
      ...typedRooms.map(({ mark, title }) => make("option", { value: mark }, title)),
    );
    rooms.value = typedRooms.find((room) => room.has_cursor)?.mark ?? "";
    search.value = "";
    search.oninput = () => {
      const found = monsters.filter(({ name }) =>
        name.toLowerCase().includes(search.value.trim().toLowerCase())
      );
      list.replaceChildren(
        ...found.map(({ name, brief }) =>
          make("option", { value: name }, brief ? `${name} — ${brief}` : name)
        ),
      );
      list.selectedIndex = 0;
    };
    search.oninput();
    const add = () => {
      if (!list.value) return;
      const chosen = { name: list.value, room: rooms.value };
      dialog.close();
      this.#inTurn(() => this.#add("monster", chosen));
    };
    one("#monster-add").onclick = list.ondblclick = add;
    one("#monster-cancel").onclick = () => dialog.close();
    search.onkeydown = list.onkeydown = (event) => {
      if (event.key === "ArrowDown") list.focus();
      if (event.key !== "Enter") return;
      event.preventDefault();
      add();
    };
    dialog.showModal();
  }
}
