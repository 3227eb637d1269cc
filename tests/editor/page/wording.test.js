import { strictEqual as same } from "node:assert";
import { counted, quoted, sentence } from "../../../printgen/editor/page/dom.js";
import { ownName } from "../../../printgen/editor/page/history.js";

Deno.test("a message becomes a sentence, with one stop", () => {
  same(sentence("there is no monster"), "There is no monster.");
  same(sentence('did you mean "Orc"?'), 'Did you mean "Orc"?');
});

Deno.test("only one of a thing is singular", () => {
  same([0, 1, 2].map((number) => counted(number, "error")).join(), "0 errors,1 error,2 errors");
});

Deno.test("a word is quoted where a terminal would split it", () => {
  same(quoted("games/mill-2"), "games/mill-2");
  same(quoted("Nan's mill"), "'Nan'\\''s mill'");
});

Deno.test("a download loses what the browser added to its name", () => {
  same(ownName({ name: "cast (2).yaml" }), "cast.yaml");
  same(ownName({ name: "adventure.md.txt" }), "adventure.md");
  same(ownName({ name: "notes.txt" }), "notes.txt");
});
