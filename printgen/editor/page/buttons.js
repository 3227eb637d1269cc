// The toolbar.

import { openSearchPanel } from "../codemirror.js";
import { make, one } from "./dom.js";
import { ask, checkSize } from "./server.js";

export class Buttons {
  constructor(desk, changes) {
    Object.assign(this, { desk, changes });
    for (const button of document.querySelectorAll("[data-add]")) {
      button.onclick = () => changes.press(button.dataset.add);
    }
    one("#add-monster").onclick = () => changes.inTurn(() => this.#chooseMonster());
    one("#add-picture").onclick = () => one("#picture-file").click();
    one("#picture-file").onchange = ({ target }) => {
      this.addPictures([...target.files]);
      target.value = "";
    };
    for (
      const [id, command] of [
        ["#undo", () => desk.steps.undo()],
        ["#redo", () => desk.steps.redo()],
        ["#find", openSearchPanel],
      ]
    ) {
      one(id).onclick = () => {
        desk.view.focus();
        command(desk.view);
      };
    }
  }

  addPictures(files) {
    for (const file of files) {
      this.changes.inTurn(async () => {
        checkSize(file, this.desk.limits.picture);
        await this.changes.makeThatOf("picture", await ask("POST", "picture", { name: file.name }, file));
      });
    }
  }

  async #chooseMonster() {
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
      this.changes.press("monster", chosen);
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
