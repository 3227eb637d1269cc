// Offers names and labels as they are typed. The server says what there is.

import { EditorState } from "../codemirror.js";
import { one, option, redraw } from "./dom.js";
import { ask } from "./server.js";
import { namesAt, suggestKeys, suggestNames } from "./suggestions.js";

const LONGEST_NAME = 80; // letters

export const GAME_FILE = "game.yaml";

let gameKeys = null;
let known = null;
let isStale = true;

export function forgetNames() {
  isStale = true;
}

/** Also fills the lists that the forms' fields offer. */
export async function fetchNames() {
  if (!isStale && known) return known;
  isStale = false;
  known = await ask("GET", "names").catch(() => known);
  const lists = { bestiary: known?.monsters.map(({ name }) => name), gear: known?.gear };
  for (const [section, names = []] of Object.entries(lists)) {
    redraw(one(`#names-in-${section}`), names, () => names.map((name) => option(name, "")));
  }
  return known;
}

/** After a null, CodeMirror would not ask again for the keys that were typed while it waited. */
const noneAt = (from) => ({ from, options: [] });

async function offers(file, { state: { doc }, pos, explicit }) {
  // Most keys are prose, and must not wait for the server.
  const mayBeAName = !known || namesAt(file, doc, pos, known)?.[0].length <= LONGEST_NAME;
  if (!mayBeAName) return null;
  const names = await fetchNames();
  return (names && suggestNames(file, doc, pos, names, explicit)) ?? noneAt(pos);
}

async function inAGame({ state: { doc }, pos, explicit }) {
  gameKeys ??= await ask("GET", "game-keys").catch(() => null);
  return suggestKeys(doc, pos, gameKeys, explicit) ?? noneAt(pos);
}

export function completion(file) {
  const isAGames = ({ state }) => file === GAME_FILE && /^game *:/m.test(state.doc.toString());
  const data = [{
    autocomplete: (context) => (isAGames(context) ? inAGame(context) : offers(file, context)),
  }];
  return /\.css$/i.test(file) ? [] : EditorState.languageData.of(() => data);
}
