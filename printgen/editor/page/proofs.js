// Draws one step of proofreading: the words on the left, and what was made of them on the right.

import { counted, make, one } from "./dom.js";

export const SIDES = {
  F: { side: "monsters", label: "Fights" },
  M: { side: "maybe", label: "Maybe" },
  B: { side: "bystanders", label: "Bystander" },
  A: { side: "allies", label: "Ally" },
  N: { side: "", label: "Not here" },
};
export const ACTIONS = {
  cast: [
    { key: "Enter", does: "accept", label: "These are right" },
    { key: "R", does: "rename", label: "Rename…", isOfARow: true },
    { key: "M", does: "merge", label: "Merge…", isOfARow: true },
    { key: "D", does: "delete", label: "Delete", isOfARow: true },
  ],
  room: [
    { key: "Enter", does: "accept", label: "This is right" },
    { key: "+", does: "add", label: "Add a monster…" },
    { key: "R", does: "noRoom", label: "Not a room" },
    { key: "S", does: "swap", label: "Swap…", isOfARow: true },
  ],
  rest: [{ key: "Enter", does: "finish", label: "No room is missing" }],
};
const HINTS = {
  cast: "Click the words of a better name. ↑ and ↓ choose a monster.",
  room: "Click any word to make it a monster. ↑ and ↓ choose a monster, and a digit starts its count.",
  rest: "If a room was missed, click Room beside it. All that are set like it are offered too.",
};

const keyed = (label, key, attributes) =>
  make(
    "button",
    { "aria-label": label, "aria-keyshortcuts": key, ...attributes },
    label,
    make("kbd", {}, key),
  );

/** `markOf` gives the classes of a word that names a monster. */
function passage({ words, text, line, file, is_a_heading }, on, { row, markOf = () => undefined } = {}) {
  const clickable = (word) =>
    make("span", { class: `word ${markOf(word) ?? ""}`, onclick: () => on.word(word, row) }, word.text);
  const teach = {
    class: "teach",
    tabindex: -1,
    title: "Start a room here",
    onclick: () => on.offerRooms(line, file),
  };
  return make(
    "p",
    { class: is_a_heading ? "is-a-heading" : undefined },
    line > 0 && make("button", teach, "Room"),
    ...words.flatMap((word) => [word.gap, clickable(word)]),
    text,
  );
}

function doubt({ words, about, fixes }, on) {
  const fix = (each) => make("button", { onclick: () => on.mend(each) }, each.label);
  return make("li", {}, about && make("b", {}, `${about}: `), words, " ", ...fixes.map(fix));
}

function rowsActions(kind, row, on) {
  const own = ACTIONS[kind].filter(({ isOfARow }) => isOfARow);
  return own.map(({ key, label }) => keyed(label, key, { onclick: () => on.press(key, row) }));
}

function monsterRow({ name, number, side, note, brief }, row, isPicked, on) {
  const count = make("input", {
    value: number,
    "aria-label": `How many: ${name}`,
    onfocus: () => on.counting(row),
  });
  const choice = ([key, each]) =>
    keyed(each.label, key, { "aria-pressed": each.side === side, onclick: () => on.press(key, row) });
  const { label } = Object.values(SIDES).find((each) => each.side === side);
  return make(
    "li",
    { "aria-current": isPicked, class: side || "absent" },
    count,
    make(
      "button",
      { class: "who", tabindex: -1, onclick: () => on.press("", row) },
      make("b", {}, name),
      note && ` (${note})`,
      make("span", { class: "faint" }, ` ${brief}`),
    ),
    make("i", {}, label),
    isPicked &&
      make("div", { class: "keys" }, ...Object.entries(SIDES).map(choice), ...rowsActions("room", row, on)),
  );
}

function castRow({ name, brief, rooms, passages, doubts }, row, isPicked, on) {
  const where = rooms.length ? `in ${rooms.join(", ")}` : "in no room";
  return make(
    "section",
    { "aria-current": isPicked, "aria-label": name },
    make(
      "h4",
      { onclick: () => on.press("", row) },
      name,
      make("span", { class: "faint" }, ` ${brief} · ${where}`),
    ),
    ...passages.map((each) => passage(each, on, { row })),
    make("ul", { class: "doubts" }, ...doubts.map((each) => doubt({ ...each, about: "" }, on))),
    isPicked && make("div", { class: "keys" }, ...rowsActions("cast", row, on)),
  );
}

function words(step, picked, on) {
  const none = (said) => [make("p", { class: "faint" }, said)];
  if (step.kind === "cast") {
    const rows = step.cast.map((each, row) => castRow(each, row, row === picked, on));
    return rows.length ? rows : none("It has no monsters of its own.");
  }
  const markOf = ({ monster }) => {
    const row = step.monsters.findIndex(({ name }) => name === monster);
    return row < 0
      ? ""
      : `is-named ${step.monsters[row].side || "absent"} ${row === picked ? "is-picked" : ""}`;
  };
  // A room's first paragraph starts a room already.
  const startable = (each, place) => (place || step.kind === "rest" ? each : { ...each, line: 0 });
  const passages = step.passages.map(startable).map((each) => passage(each, on, { markOf }));
  if (step.kind === "rest" && step.keeps_pages) return none("Click a missed room on its page, on the right.");
  return passages.length ? passages : none("There are no words here.");
}

function standing({ kind, step, rooms, unread, is_read }) {
  const left = unread ? `${counted(unread, "room")} to read` : "every room is read";
  return kind === "room" ? `${step + 1} of ${rooms}${is_read ? ", read" : ""} · ${left}` : left;
}

/** `on` has what each kind of click does. */
export function drawStep(step, picked, on) {
  const { kind, monsters = [] } = step;
  one("#proofreading").dataset.kind = kind;
  one("#step-title").textContent = step.title;
  one("#proofreading .aside").textContent = standing(step);
  one("#passages").replaceChildren(...words(step, picked, on));
  const rows = monsters.map((each, row) => monsterRow(each, row, row === picked, on));
  const isEmpty = kind === "room" && !monsters.some(({ side }) => side);
  one("#fight").replaceChildren(
    ...(isEmpty ? [make("li", { class: "faint" }, "Nobody is here.")] : []),
    ...rows,
  );
  one("#step-doubts").replaceChildren(...step.doubts.map((each) => doubt(each, on)));
  one("#step-hint").textContent = HINTS[kind];
  one("#step-keys").replaceChildren(
    ...ACTIONS[kind].filter(({ isOfARow }) => !isOfARow).map(({ key, label }) =>
      keyed(label, key, { class: key === "Enter" ? "strong" : undefined, onclick: () => on.press(key) })
    ),
  );
  for (const each of document.querySelectorAll("#proofreading [aria-current=true], .word.is-picked")) {
    if (picked) each.scrollIntoView({ block: "nearest" });
  }
}
