// Knows which names and keys belong where the cursor is. It asks nothing of the page or the server.

const MONSTER_LISTS = ["monsters", "maybe", "allies", "bystanders", "bestiary"];
const COUNT =
  /^(?:[\dd+–-]+|an?|one|two|three|four|five|six|seven|eight|nine|ten)(?: per player)? (?:[x×] )?/i;
const DIRECTION = /^(?:(?:north|south|east|west|up|down|[nsew]{1,2})[ -])+(?:to )?/i;
const FARTHEST_KEY = 400; // lines above

const plain = (names) => names.map((label) => ({ label }));
const roomTitle = ({ key, name }) => (key ? `${key}. ${name}` : name);

/** Returns the part of a list's item that is a name, and the names that it may be. */
function inAList(key, item, names) {
  if (MONSTER_LISTS.includes(key)) {
    const count = COUNT.exec(item)?.[0] ?? "";
    const isPlural = count && !/^(1|an?|one) $/i.test(count);
    const options = names.monsters.map(({ name, plural, brief }) => ({
      label: isPlural ? plural : name,
      also: isPlural ? name : plural,
      detail: brief,
    }));
    return [item.slice(count.length), options];
  }
  if (key === "exits" || key === "to") {
    const rooms = names.rooms.map((room) => ({ label: roomTitle(room), apply: room.key || room.name }));
    return [item.replace(DIRECTION, ""), [...rooms, { label: "outside" }]];
  }
  if (key === "based_on") return [item, plain([...names.monsters.map(({ name }) => name), ...names.gear])];
  if (key === "waive") return [item, plain(names.waivers)];
  return ["gear", "treasure"].includes(key) ? [item, plain(names.gear)] : null;
}

function inProse(before, names) {
  const reference = /\[\[([^[\]|]*)$/.exec(before);
  if (reference) {
    const all = [...names.rooms.map(roomTitle), ...names.monsters.map(({ name }) => name), ...names.gear];
    return [reference[1], [...all, ...names.titles].map((label) => ({ label, closing: "]]" }))];
  }
  const field = /^[\s*_-]*(\w+)[*_]*:[*_]*\s*(?:.*[,;]\s*)?([^()]*)$/.exec(before);
  if (field) return inAList(field[1].toLowerCase(), field[2], names);
  if (!/^[A-Z][a-z]{2,}(?: [a-z]*)?$|^[A-Z][a-z]$/.test(before)) return null;
  return [before, Object.entries(names.labels).map(([label, info]) => ({ label: `${label}: `, info }))];
}

/** The key that a line stands under. A list's dashes may be in line with it. */
function keyAbove(doc, line) {
  let depth = /^ *(?:- +)?/.exec(line.text)[0].length;
  for (let number = line.number - 1; number > Math.max(line.number - FARTHEST_KEY, 0); number--) {
    const found = /^( *(?:- +)?)(\w+): *(#.*|[|>].*)?/.exec(doc.line(number).text);
    if (!depth) break;
    if (found && found[1].length < depth) return /^[|>]/.test(found[3]) ? null : found[2];
    if (found) depth = Math.min(depth, found[1].length);
  }
  return "";
}

function inYaml(before, doc, line, names) {
  const keys = (under) =>
    Object.entries(names.keys[under] ?? {}).map(([label, info]) => ({ label: `${label}: `, info }));
  const above = keyAbove(doc, line);
  if (above === null || before.includes("#")) return null;
  const word = /[^,:[\]{}]*$/.exec(before)[0].replace(/^[\s"'-]*/, "");
  const open = before.replace(/\[[^[\]]*\]|\{[^{}]*\}/g, "_");
  const opener = /(?:(\w+): *)?\[?([[{])[^[{]*$/.exec(open);
  const own = /(\w+): *[^:[{]*$/.exec(opener ? open.slice(opener.index).split(",").at(-1) : open)?.[1];
  const under = opener?.[1] ?? above;
  if (own) return inAList(own === "name" ? under : own, word, names);
  const isAnItem = opener ? opener[2] === "[" : /^ *- /.test(before);
  const mayBeAName = isAnItem || (MONSTER_LISTS.includes(under) && under !== "bestiary");
  const [name, options] = (mayBeAName && inAList(under, word, names)) || [word, []];
  return [name, name === word && opener?.[2] !== "[" ? [...keys(under), ...options] : options];
}

function isYaml(file, doc, line) {
  if (/\.ya?ml$/i.test(file)) return true;
  const above = doc.sliceString(0, line.from);
  return /^\s*---\n(?!.*^(?:---|\.\.\.)$)/ms.exec(above)?.index === 0 ||
    /^```printgen\n(?!.*^```)/ms.test(above);
}

/** Returns what has been typed of a name, and all the names that may stand there. */
export function namesAt(file, doc, pos, names) {
  const line = doc.lineAt(pos);
  const before = doc.sliceString(line.from, pos);
  return isYaml(file, doc, line) ? inYaml(before, doc, line, names) : inProse(before, names);
}

/** `isAskedFor` is true after Ctrl-Space. */
export function suggestNames(file, doc, pos, names, isAskedFor) {
  const after = doc.sliceString(pos, doc.lineAt(pos).to);
  if (/^\w/.test(after)) return null;
  const [typed, all] = namesAt(file, doc, pos, names) ?? ["", []];
  const wanted = typed.toLowerCase();
  const isWhole = ({ label, also, apply, closing }) =>
    !closing && [label, also, apply].some((each) => each?.toLowerCase() === wanted);
  // Enter must start a new line once a name is whole.
  if (!isAskedFor && (!wanted || all.some(isWhole))) return null;
  const place = ({ label }) => ` ${label.toLowerCase()}`.indexOf(` ${wanted}`);
  const options = all
    .filter((option) => (option.label.endsWith(": ") ? place(option) === 0 : place(option) >= 0))
    .toSorted((a, b) => Math.sign(place(a)) - Math.sign(place(b)))
    .map(({ closing, ...option }) =>
      closing && !after.startsWith(closing) ? { ...option, apply: option.label + closing } : option
    );
  return { from: pos - typed.length, options, filter: false };
}

/** The keys that the cursor stands under, from the top: by the lines above, and then by open braces. */
function pathTo(doc, line, before) {
  const path = [];
  let depth = /^ */.exec(line.text)[0].length;
  for (let number = line.number - 1; number > 0 && depth; number--) {
    const found = /^( *)([^\s#-][^:#]*):/.exec(doc.line(number).text);
    if (!found || found[1].length >= depth) continue;
    path.unshift(found[2]);
    depth = found[1].length;
  }
  for (const [mark, key] of before.replace(/"[^"]*"/g, "").matchAll(/([^\s,{}:][^,{}:]*): *\{|[{}]/g)) {
    if (mark === "}") path.pop();
    else path.push(key ?? "");
  }
  return path;
}

/** For a game's own file. `allKeys` is a tree, in which `*` stands for any name. */
export function suggestKeys(doc, pos, allKeys, isAskedFor) {
  const line = doc.lineAt(pos);
  const before = doc.sliceString(line.from, pos);
  const typed = /(?:^ *|[{,] *)(\w*)$/.exec(before)?.[1];
  const isInAValue = !/^ *\w*$/.test(before) && !before.includes("{");
  if (typed === undefined || isInAValue || !(typed || isAskedFor)) return null;
  const keys = pathTo(doc, line, before).reduce((under, key) => under?.[key] ?? under?.["*"], allKeys) ?? {};
  const options = Object.keys(keys).filter((key) => key !== "*" && key.startsWith(typed));
  return { from: pos - typed.length, options: plain(options.map((key) => `${key}: `)), filter: false };
}
