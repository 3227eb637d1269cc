// Users' words reach the page only as text nodes and attributes, never as markup.

export const one = (selector) => document.querySelector(selector);

/** Keys that start with "on" are listeners, and the rest are attributes. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== undefined) element.setAttribute(key, value);
  }
  element.append(...children.filter(Boolean));
  return element;
}

/** Shows the words, or hides the element if there are none. */
export function say(element, words, inner = element) {
  element.hidden = !words;
  redraw(inner, words, () => withCode(words));
}

const drawnFrom = new WeakMap();

/** Draws a list again only if its data has changed, and keeps the keyboard's place in it. */
export function redraw(parent, data, children) {
  const json = JSON.stringify(data);
  if (drawnFrom.get(parent) === json) return;
  drawnFrom.set(parent, json);
  const controls = () => [...parent.querySelectorAll("button, input")];
  const focused = controls().indexOf(document.activeElement);
  parent.replaceChildren(...children());
  controls()[focused]?.focus();
}

/** Arrow keys move among a group's buttons. */
export function walkWithArrows(group) {
  group.addEventListener("keydown", (event) => {
    const buttons = [...group.querySelectorAll("button")];
    const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(document.activeElement) + step) % buttons.length).focus();
  });
}

export const option = (value, words = value) => make("option", { value }, words);

/** Gives `take` the files that are chosen. The input is emptied, so that the same one can be chosen again. */
export function onChoosing(input, take) {
  input.onchange = () => {
    const files = [...input.files];
    input.value = "";
    if (files.length) take(files);
  };
}

export function tab(label, isSelected, onclick) {
  return make(
    "button",
    { role: "tab", "aria-selected": isSelected, tabindex: isSelected ? 0 : -1, onclick },
    label,
  );
}

export function offerDownload(name, blob) {
  const address = URL.createObjectURL(blob);
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** What a message puts in backticks is for typing. */
export const withCode = (words) =>
  words.split("`").map((part, place) => (place % 2 ? make("code", {}, part) : part));

export const sentence = (words) =>
  `${words[0].toUpperCase()}${words.slice(1)}${/[.?]$/.test(words) ? "" : "."}`;

export function without(fields, key) {
  const others = { ...fields };
  delete others[key];
  return others;
}

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** For a terminal. */
export const quoted = (word) => (/^[\w./,:\\-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
