// The texts that a file has had lately, by which to tell what another program's copy began from.

const MOST = 2000;

function tally(counts, key, step) {
  counts.set(key, (counts.get(key) ?? 0) + step);
}

/** How many words and spaces one has and the other has not. */
function distance(lines, otherLines) {
  const [surplusLines, surplusWords] = [new Map(), new Map()];
  for (const line of lines) tally(surplusLines, line, 1);
  for (const line of otherLines) tally(surplusLines, line, -1);
  for (const [line, count] of surplusLines) {
    if (count) { for (const word of `${line}\n`.match(/\S+|\s/g)) tally(surplusWords, word, count); }
  }
  return [...surplusWords.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}

export class Lineage {
  #texts;

  constructor(text) {
    this.#texts = [{ text, isMine: false }];
  }

  add(text, { isMine }) {
    this.#texts.push({ text, isMine });
    if (this.#texts.length > MOST) this.#texts = this.#texts.filter((_, n) => n % 2 === 0 || n > MOST / 2);
  }

  /** The text that `copy` began from, if something that was typed here came after that. */
  olderBaseOf(copy) {
    const lines = copy.split("\n");
    const distances = this.#texts.map(({ text }) => distance(text.toJSON(), lines));
    const least = Math.min(...distances);
    // In doubt it is the older, which loses nothing.
    const nearest = least === 0 ? distances.lastIndexOf(0) : distances.indexOf(least);
    const lacksMine = this.#texts.slice(nearest + 1).some(({ isMine }) => isMine);
    return lacksMine ? this.#texts[nearest].text : null;
  }
}
