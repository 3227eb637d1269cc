// The Monster button's list: so many of one that is known, a copy to change, or a new one.

import { make, one, option, say, sentence } from "./dom.js";
import { ask } from "./server.js";

/** `openForm` is given the place of a copy, which is there to be changed. */
export async function chooseMonster(desk, changes, openForm) {
  const [{ known, numbers }, typedRooms] = await Promise.all([
    ask("GET", "monsters"),
    ask("GET", "rooms", desk.cursor),
  ]);
  const dialog = one("#monsters");
  const search = one("#monster-name");
  const list = one("#monster-list");
  const rooms = one("#monster-room");
  const count = one("#monster-count");
  const own = one("#monster-numbers");
  rooms.replaceChildren(
    option("", "No room: just its card"),
    ...typedRooms.map(({ mark, title }) => option(mark, title)),
  );
  rooms.value = typedRooms.find((room) => room.has_cursor)?.mark ?? "";
  own.replaceChildren(
    ...Object.entries(numbers).map(([key, label]) =>
      make("label", {}, label, make("input", { name: `its ${key}` }))
    ),
  );
  [search.value, count.value] = ["", "1"];
  const given = () => [...own.querySelectorAll("input")].filter(({ value }) => value.trim());
  const isNew = () => !list.value || given().length > 0;
  const showButtons = () => {
    one("#monster-add").textContent = isNew() ? "Make it, and add it" : "Add it";
    one("#monster-copy").disabled = !list.value;
    say(one("#monster-refused"), "");
  };
  search.oninput = () => {
    const found = known.filter(({ name }) => name.toLowerCase().includes(search.value.trim().toLowerCase()));
    list.replaceChildren(
      ...found.map(({ name, brief }) => option(name, brief ? `${name} — ${brief}` : name)),
    );
    list.selectedIndex = 0;
    showButtons();
  };
  own.oninput = showButtons;
  search.oninput();

  /** The list stays open until the change is made, so that a refusal loses nothing. */
  const press = (chosen, then = () => {}) =>
    changes.inTurn(async () => {
      if (!dialog.open) return;
      try {
        const query = { ...desk.cursor, room: rooms.value, number: count.value, ...chosen };
        const made = await ask("GET", "change/monster", query);
        dialog.close();
        await changes.make(made);
        then();
      } catch (error) {
        if (!dialog.open) throw error;
        say(one("#monster-refused"), sentence(error.message));
      }
    });
  const add = () => {
    if (!isNew()) return press({ name: list.value });
    if (!given().length) {
      own.querySelector("input").focus();
      return say(one("#monster-refused"), "No monster has that name. To make it, give it a number.");
    }
    press({
      name: search.value,
      is_new: true,
      ...Object.fromEntries(given().map(({ name, value }) => [name, value.trim()])),
    });
  };
  one("#monster-copy").onclick = () => {
    let name = `${list.value} 2`;
    for (let number = 3; known.some((each) => each.name === name); number++) name = `${list.value} ${number}`;
    press(
      { name, is_new: true, based_on: list.value },
      () => openForm({ ...desk.cursor, section: "bestiary", name }),
    );
  };
  one("#monster-add").onclick = list.ondblclick = add;
  one("#monster-cancel").onclick = () => dialog.close();
  dialog.onkeydown = (event) => {
    if (event.key === "ArrowDown" && event.target === search) list.focus();
    if (event.key !== "Enter" || event.target.matches("button")) return;
    event.preventDefault();
    add();
  };
  dialog.showModal();
}
