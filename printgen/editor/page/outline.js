// The outline. A click on it goes to that place in the text.

import { make, one, redraw } from "./dom.js";

const HEADINGS = {
  section: "Sections",
  room: "Rooms",
  table: "Tables",
  handout: "Handouts",
  pregen: "The party",
  monster: "The cast",
  item: "Items",
};

/** The entry that a line is in. A bundled monster has no lines of its own. */
function entryAt(outline, { file, line }) {
  const above = outline.filter((row) => row.is_own && row.file === file && row.line <= line);
  return above.reduce((best, row) => (best && best.line >= row.line ? best : row), null);
}

// A click is lost if its tick or button is drawn again between the press and the release.
let isPressed = false;
let postponed = null;

function released() {
  const draw = postponed;
  [isPressed, postponed] = [false, null];
  draw?.();
}

one("#outline").addEventListener("pointerdown", ({ target, button }) => {
  isPressed = button === 0 && Boolean(target.closest("button, input"));
});
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => setTimeout(released));

export function showOutline(outline, cursor, goTo, slot) {
  if (isPressed) {
    postponed = () => showOutline(outline, cursor, goTo, slot);
    return;
  }
  const current = entryAt(outline, cursor);
  const stop = current ?? outline[0]; // the one that Tab comes to
  const button = (row) =>
    make(
      "button",
      {
        title: row.minutes ? `${row.label}: ${row.minutes} minutes` : row.label,
        "aria-current": row === current,
        tabindex: row === stop ? 0 : -1,
        onclick: () => goTo(row),
        onkeydown: (event) => {
          if (event.key !== " " || row.kind !== "room") return;
          event.preventDefault();
          slot.toggle(row.number, event.shiftKey);
        },
      },
      row.key && make("span", { class: "key" }, row.key),
      make("span", { class: "name" }, row.label),
      row.fight && make("span", { class: `verdict ${row.fight.verdict}` }, row.fight.verdict),
      row.is_read === false && make("span", { class: "verdict" }, "unread"),
    );
  redraw(one("#outline"), [outline, current], () =>
    Object.entries(HEADINGS).flatMap(([kind, heading]) => {
      const rows = outline.filter((row) => row.kind === kind);
      const room = (row) => make("div", { class: "room" }, slot.tick(row), button(row));
      const lines = kind === "room" ? [slot.line, ...rows.map(room)] : rows.map(button);
      return rows.length ? [make("h2", {}, heading), ...lines] : [];
    }));
  slot.draw();
}
