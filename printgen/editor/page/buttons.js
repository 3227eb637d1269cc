// The toolbar.

import { openSearchPanel } from "../codemirror.js";
import { one } from "./dom.js";
import { chooseMonster } from "./monsters.js";
import { ask, checkSize } from "./server.js";

export class Buttons {
  constructor(desk, changes, openForm) {
    Object.assign(this, { desk, changes });
    for (const button of document.querySelectorAll("[data-add]")) {
      button.onclick = () => changes.press(button.dataset.add);
    }
    one("#add-monster").onclick = () => changes.inTurn(() => chooseMonster(desk, changes, openForm));
    one("#change-rules").onclick = () => changes.inTurn(() => this.#changeTheRules());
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

  async #changeTheRules() {
    if (!this.desk.hasAGame) await this.changes.make(await ask("POST", "own-game"), { staysPut: true });
    await this.desk.showTheGame();
  }

  addPictures(files) {
    for (const file of files) {
      this.changes.inTurn(async () => {
        checkSize(file, this.desk.limits.picture);
        await this.changes.makeThatOf("picture", await ask("POST", "picture", { name: file.name }, file));
      });
    }
  }
}
