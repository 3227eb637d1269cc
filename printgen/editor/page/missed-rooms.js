// Offers as rooms all the paragraphs that are set like one which the GM has clicked.

import { counted, make, one } from "./dom.js";
import { ask } from "./server.js";

function row({ key, name, who, words }, number) {
  return make(
    "label",
    {},
    make("input", { type: "checkbox", value: number, checked: "" }),
    make("span", {}, make("b", {}, [key, name].filter(Boolean).join(". ")), make("i", {}, ` ${who}`)),
    make("span", { class: "faint" }, words),
  );
}

/** `example` is a line of a file, or a point of a kept page. `answer` makes the rooms that are chosen. */
export function offerRooms(example, changes, answer) {
  const [dialog, list, agree] = ["#missed-rooms", "#missed-list", "#missed-make"].map(one);
  const ticked = () => [...list.querySelectorAll(":checked")].map(({ value }) => Number(value));
  const count = () => {
    agree.textContent = `Make ${counted(ticked().length, "room")}`;
    agree.disabled = !ticked().length;
  };
  return changes.inTurn(async () => {
    const offers = await ask("GET", "missed-rooms", example);
    if (offers.length === 1) return answer({ kind: "rooms", chosen: [0] }, example);
    list.replaceChildren(...offers.map(row));
    list.onchange = count;
    count();
    agree.onclick = () => {
      const chosen = ticked();
      dialog.close();
      changes.inTurn(() => answer({ kind: "rooms", chosen }, example));
    };
    one("#missed-none").onclick = () => {
      for (const box of list.querySelectorAll("input")) box.checked = false;
      count();
    };
    one("#missed-cancel").onclick = () => dialog.close();
    dialog.showModal();
    agree.focus({ preventScroll: true });
  });
}
