// Which rooms are in play, and how long they take. Both are keys under `packet:`, so they are saved.

import { make } from "./dom.js";

const clock = (minutes) => `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;

export class Slot {
  #rooms = [];
  #pauses = 0;
  #ticked = new Set();
  #last = null; // the room that was ticked last, for a span with Shift
  #total = make("span", { role: "status", title: "An estimate, with seating, a break and an ending" });
  #length = make("input", {
    "aria-label": "The length of the slot",
    placeholder: "h:mm",
    title: "Such as 3:30",
  });
  #all = make("input", { type: "checkbox", "aria-label": "All the rooms are in play" });

  constructor(desk, changes) {
    Object.assign(this, { desk, changes });
    const length = (delay) => () =>
      this.#write("slot", "the slot's length", { value: this.#length.value.trim() }, delay);
    Object.assign(this.#length, {
      oninput: length(null),
      onchange: length(0),
      onblur: () => changes.carryOut(),
    });
    this.#length.addEventListener("keydown", ({ key }) => key === "Enter" && changes.carryOut());
    this.#all.onchange = () => this.#choose(this.#all.checked ? this.#rooms.map((room) => room.number) : []);
    this.line = make(
      "p",
      { id: "slot" },
      this.#all,
      this.#total,
      make("label", {}, "Your slot ", this.#length),
    );
  }

  /** Ticks that have not reached a build yet stay as they are. So does none at all, which cannot be written. */
  built({ outline = [], slot, revisions = {} }) {
    const { current } = this.desk;
    const isBehind = !this.desk.isAllSaved || (current && revisions[current.name] !== current.revision);
    const isChoosing = this.#rooms.length && !this.#ticked.size;
    const isFirst = !this.#rooms.length;
    this.#rooms = outline.filter((row) => row.kind === "room");
    if (!slot || (!isFirst && (isBehind || isChoosing))) return;
    this.#ticked = new Set(this.#rooms.filter((room) => room.is_in_play).map((room) => room.number));
    [this.#pauses, this.minutes] = [slot.pauses, slot.minutes];
    if (document.activeElement !== this.#length) this.#length.value = this.length;
  }

  get length() {
    return this.minutes ? clock(this.minutes) : "";
  }

  tick({ number, key, label }) {
    const name = `${[key, label].filter(Boolean).join(" ")} is in play`;
    const box = make("input", { type: "checkbox", tabindex: -1, "data-room": number, "aria-label": name });
    box.onclick = (event) => this.toggle(number, event.shiftKey);
    return box;
  }

  toggle(number, isASpan = false) {
    const ticked = new Set(this.#ticked);
    const wasTicked = ticked.has(number);
    const from = isASpan ? this.#last ?? number : number;
    for (let each = Math.min(from, number); each <= Math.max(from, number); each++) {
      if (wasTicked) ticked.delete(each);
      else ticked.add(each);
    }
    this.#last = number;
    this.#choose([...ticked]);
  }

  #choose(numbers) {
    const was = [...this.#ticked];
    this.#ticked = new Set(numbers);
    this.draw();
    if (!numbers.length) return;
    // Only the ticks that were changed are written, so that another tab's stay.
    this.#write("rooms-in-play", "the choice of rooms", {
      value: numbers.join(),
      was: was.join(),
      count: this.#rooms.length,
    }, 0);
  }

  #write(kind, words, query, delay) {
    const key = kind === "slot" ? kind : Symbol(kind); // each tick is a step of its own
    this.changes.order({ key, words, staysPut: true, asked: () => ({ kind, query }) }, delay);
  }

  draw() {
    const playing = this.#rooms.filter((room) => this.#ticked.has(room.number));
    const total = playing.reduce((sum, room) => sum + room.minutes, this.#pauses);
    this.#total.textContent = playing.length ? `${total} min (${clock(total)})` : "Tick the rooms";
    this.#total.classList.toggle("over", total > (this.minutes ?? Infinity));
    this.#all.checked = playing.length === this.#rooms.length;
    this.#all.indeterminate = playing.length > 0 && !this.#all.checked;
    for (const box of document.querySelectorAll("[data-room]")) {
      box.checked = this.#ticked.has(Number(box.dataset.room));
    }
  }
}
