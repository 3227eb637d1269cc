// Joins two sets of changes to one text. The library merges it by paragraphs; what it finds in conflict is
// merged again by lines, and then by sentences. What is still in conflict is an overlap, for the GM to settle.

import { diff3Merge, diffIndices } from "../codemirror.js";

// Each piece has the space before it, so that adding a piece does not change its neighbour.
const LEAD = "\n\n"; // likewise for the first
const PARAGRAPHS = /(?<!\n)(?=\n\n|\n {0,2}- \{?[\w"]+:|\n$)/;
const LINES = /(?=\n)/;
const SENTENCES = /(?=\n)(?<!\n)|(?<=\n)(?!\n)|(?<=[.!?]["'’”)*_]*)(?= )/;
const MOST_PIECES = 1500; // of one conflict. The library's time can grow as the cube of that

const piecesOf = (text, joint) => (text ? text.split(joint) : []);

/** The one change that turns `old` into `text`, so that the cursor and the history stay put. */
function difference(old, text, start = 0) {
  let [from, tail] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (from < most && old[from] === text[from]) from++;
  while (tail < most - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: start + from, to: start + old.length - tail, insert: text.slice(from, text.length - tail) };
}

function editsOf(old, pieces) {
  return diffIndices(old, pieces).map(({ buffer1: [start, length], buffer2Content }) => ({
    start,
    end: start + length,
    pieces: buffer2Content,
    text: buffer2Content.join(""),
  }));
}

/** The changes that turn `old` into `text`, one for each run of paragraphs. */
export function changesBetween(old, text) {
  const pieces = piecesOf(old, PARAGRAPHS);
  const offset = (place) => pieces.slice(0, place).join("").length;
  return editsOf(pieces, piecesOf(text, PARAGRAPHS)).map(({ start, end, text }) =>
    difference(pieces.slice(start, end).join(""), text, offset(start))
  );
}

/** The library takes changes that only touch for a conflict. Returns both made, or null if they do overlap. */
function sideBySide({ a, o, b }, joint) {
  // The other program may have read some of what was typed here, and so have made the same change.
  const isPartOf = (edit, others) =>
    others.some(({ start, end, pieces }) => {
      const isRewritten = (old) => pieces.some((piece) => areAlike(old, piece));
      const isMade = edit.text
        ? edit.pieces.every((piece) => pieces.includes(piece))
        : end - start - pieces.length >= edit.end - edit.start ||
          !o.slice(edit.start, edit.end).some(isRewritten);
      return start <= edit.start && edit.end <= end && isMade;
    });
  const allMine = editsOf(o, a);
  const theirs = editsOf(o, b).filter((edit) => !isPartOf(edit, allMine));
  const mine = allMine.filter((edit) => !isPartOf(edit, theirs));
  const edits = [...mine, ...theirs].sort((x, y) => x.start - y.start || x.end - y.end);
  let [text, done, last] = ["", 0, null];
  for (const edit of edits) {
    // A line that is added to an entry must not pass to its neighbour when the entry goes.
    const isOrphaned = joint === LINES && last?.end === edit.start && !last.text && edit.start === edit.end;
    if (edit.start < done || last?.start === edit.end || isOrphaned) return null;
    text += o.slice(done, edit.start).join("") + edit.text;
    [done, last] = [edit.end, edit];
  }
  return text + o.slice(done).join("");
}

/** Whether `longer` is `shorter` with new words in one place, as when a copy was taken halfway through. */
function goesFurther(longer, shorter, base) {
  const [{ from, to, insert }, fromBase] = [difference(shorter, longer), difference(base, shorter)];
  if (from !== to || fromBase.from === fromBase.to) return from === to;
  // The shorter has taken something out, so the longer may only be lacking that change.
  const isInANumber = /\d\d/.test(longer.slice(Math.max(from - 1, 0), from + 1));
  return Boolean(shorter.trim()) && !isInANumber && !(insert.trim() && base.includes(insert.trim()));
}

function areAlike(text, other) {
  const pairs = (words) => words.split(/\s+/).filter(Boolean).map((word, n, all) => `${all[n - 1]} ${word}`);
  const [own, others] = [pairs(text), new Set(pairs(other))];
  return own.filter((pair) => others.has(pair)).length > Math.min(own.length, others.size) / 2;
}

function resolved(conflict, joints) {
  const [mine, base, theirs] = [conflict.a, conflict.o, conflict.b].map((pieces) => pieces.join(""));
  const [joint, ...finer] = joints;
  if (!finer.length) {
    if (goesFurther(mine, theirs, base)) return [mine];
    return goesFurther(theirs, mine, base) ? [theirs] : [{ mine, theirs }];
  }
  const both = sideBySide(conflict, joint);
  if (both !== null) return [both];
  if (joint === PARAGRAPHS && !base) {
    // Each has added paragraphs at one place. Those that are alike are one paragraph, in two states.
    const isOnlyIn = (others) => (each) => !others.some((other) => areAlike(each, other));
    const [ownOfMine, ownOfTheirs] = [isOnlyIn(conflict.b), isOnlyIn(conflict.a)];
    const shared = (pieces, isOwn) => pieces.filter((each) => !isOwn(each)).join("");
    const isInOrder = (pieces, isOwn) => pieces.join("").startsWith(shared(pieces, isOwn));
    if (isInOrder(conflict.a, ownOfMine) && isInOrder(conflict.b, ownOfTheirs)) {
      const alike = merged(shared(conflict.a, ownOfMine), "", shared(conflict.b, ownOfTheirs), finer);
      return [...alike, ...conflict.a.filter(ownOfMine), ...conflict.b.filter(ownOfTheirs)];
    }
  }
  return merged(mine, base, theirs, finer);
}

function merged(mine, base, theirs, joints) {
  const sides = [mine, base, theirs].map((text) => piecesOf(text, joints[0]));
  const isTooLong = joints[0] !== PARAGRAPHS && sides.some((pieces) => pieces.length > MOST_PIECES);
  if (isTooLong) return [{ mine, theirs }];
  return diff3Merge(...sides).flatMap(({ ok, conflict }) => (ok ? ok.join("") : resolved(conflict, joints)));
}

/** Returns the text in order: words that are agreed, and `{ mine, theirs }` for each overlap. */
export function merge(base, mine, theirs) {
  return merged(LEAD + mine, LEAD + base, LEAD + theirs, [PARAGRAPHS, LINES, SENTENCES]);
}

const isAnOverlap = (part) => typeof part !== "string";

function together({ mine, theirs }) {
  if (!mine || !theirs || /\s$/.test(mine) || /^\s/.test(theirs) && !/^ +[\w-]+:|^ +- /.test(theirs)) {
    return mine + theirs;
  }
  return mine + (/[.!?]["'’”)*_]*$/.test(mine) && !/^\s*[\w-]+:/.test(mine) ? " " : "\n") + theirs;
}

const textOf = (parts, keep) =>
  parts.map((part) => (isAnOverlap(part) ? part[keep] ?? together(part) : part)).join("");

/** `keep` says whose version of each overlap: mine, theirs or both. */
export const settled = (parts, keep) => textOf(parts, keep).replace(/^\n{0,2}/, "");

/** Each overlap, with the rest of its line on either side. */
export function overlapsIn(parts) {
  return parts.flatMap((part, place) => {
    if (!isAnOverlap(part)) return [];
    const before = textOf(parts.slice(0, place), "mine").split("\n").at(-1);
    return { ...part, before, after: textOf(parts.slice(place + 1), "mine").split("\n", 1)[0] };
  });
}
