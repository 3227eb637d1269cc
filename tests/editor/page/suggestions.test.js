import { deepStrictEqual as same } from "node:assert";
import { suggestKeys, suggestNames } from "../../../printgen/editor/page/suggestions.js";
import { EditorState } from "../../../printgen/fetched/codemirror.js";

const NAMES = {
  monsters: [
    { name: "Orc", plural: "Orcs" },
    { name: "Orc Chief", plural: "Orc Chiefs" },
    { name: "Cave Ogre", plural: "Cave Ogres" },
  ],
  rooms: [{ key: "2", name: "The cellar" }],
  gear: ["Chain", "Rope"],
  titles: ["Noises"],
  waivers: ["overloaded"],
  labels: { Monsters: "", Maybe: "" },
  keys: { pregens: { class: "", gear: "" } },
};
const GAME_KEYS = { title: {}, pregen: { stats: { "*": { min: {}, max: {} } } } };

/** The cursor is at the bar, or else at the end. */
function typing(text) {
  const { doc } = EditorState.create({ doc: text.replace("|", "") });
  return [doc, text.includes("|") ? text.indexOf("|") : text.length];
}

const offered = (found) => found?.options.map(({ label, apply }) => apply ?? label) ?? [];

for (
  const [file, text, names] of [
    ["a.md", "Monsters: O", ["Orc", "Orc Chief", "Cave Ogre"]],
    ["a.md", "**Monsters:** Orc, 1d6 ca", ["Cave Ogres"]],
    ["a.md", "Maybe: an og", ["Cave Ogre"]],
    ["a.md", "Monsters: Orc", []],
    ["a.md", "Maybe: 2 Orcs", []],
    ["a.md", "Monsters: O|gre", []],
    ["a.md", "They are in the ce", []],
    ["a.md", "Exits: north to ce", ["2"]],
    ["a.md", "See [[No", ["Noises]]"]],
    ["a.md", "See [[No|]]", ["Noises"]],
    ["a.md", "Mon", ["Monsters: "]],
    ["a.md", "---\nbestiary: [ca", ["Cave Ogre"]],
    ["a.md", "---\nsystem: x\n---\nbestiary: [ca", []],
    ["a.yaml", "pregens:\n- gear: [Chain, r", ["Rope"]],
    ["a.yaml", "pregens:\n  - cl", ["class: "]],
    ["a.yaml", "pregens:\n  - {waive: [ov", ["overloaded"]],
    ["a.yaml", "pregens:\n  - notes: >\n      gear: r", []],
    ["a.yaml", "gear: [Chain]  # r", []],
  ]
) {
  Deno.test(`names in ${file}: ${JSON.stringify(text)}`, () => {
    same(offered(suggestNames(file, ...typing(text), NAMES, false)), names);
  });
}

Deno.test("a whole name has its longer ones offered on request", () => {
  same(offered(suggestNames("a.md", ...typing("Monsters: Orc"), NAMES, true)), ["Orc", "Orc Chief"]);
});

for (
  const [text, keys] of [
    ["ti", ["title: "]],
    ["pregen:\n  st", ["stats: "]],
    ["pregen:\n  stats:\n    grace: {m", ["min: ", "max: "]],
    ["pregen: {stats: {grace: {min: 1}, luck: {ma", ["max: "]],
    ["title: ti", []],
  ]
) {
  Deno.test(`a game's keys: ${JSON.stringify(text)}`, () => {
    same(offered(suggestKeys(...typing(text), GAME_KEYS, false)), keys);
  });
}
