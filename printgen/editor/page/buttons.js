// The toolbar.

import { openSearchPanel } from "../codemirror.js";
import { onChoosing, one } from "./dom.js";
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
    onChoosing(one("#picture-file"), (files) => this.addPictures(files));
    const inTheText = (command) => () => {
      desk.view.focus();
      command();
    };
    one("#undo").onclick = inTheText(() => desk.steps.undo());
    one("#redo").onclick = inTheText(() => desk.steps.redo());
    one("#find").onclick = inTheText(() => openSearchPanel(desk.view));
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
