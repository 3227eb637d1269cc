// The real pages, one part at a time. A page is drawn again only if it has changed, and is near the view.

import { make, one, redraw, say, tab } from "./dom.js";

export const PART_NAMES = {
  "packet.pdf": "Everything",
  "gm.pdf": "Book",
  "screen.pdf": "Screen",
  "sheets.pdf": "Sheets",
  "handouts.pdf": "Handouts",
  "cards.pdf": "Cards",
  "standees.pdf": "Standees",
  "bookmark.pdf": "Bookmarks",
};
const MARGIN = 40;

const PLAIN_WIDTH = 1100; // dots

/** A page that is only to be looked at. */
export const pagePicture = ({ digest, size: [width, height] }, number) =>
  make(
    "div",
    { class: "page", style: `aspect-ratio: ${width} / ${height}`, "data-digest": digest },
    make("img", { loading: "lazy", src: `pages/${digest}?width=${PLAIN_WIDTH}`, alt: `Page ${number + 1}` }),
  );

export class Pages {
  #box = one("#pages");
  #parts = [];
  #chosen = "";
  #scrolls = new Map();
  #near = new Set();
  #followed = "";
  #current = null;
  #clickedPlace = "";
  #offer = make("button", { class: "strong add-room" }, "Add a room here");

  /** `goTo` is given a spot that was clicked, and `addRoom` a point of a kept page. */
  constructor(goTo, addRoom) {
    Object.assign(this, { goTo, addRoom });
    this.#box.addEventListener("click", (event) => this.#offerARoom(event));
    this.watcher = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          if (isIntersecting) this.#near.add(target);
          else this.#near.delete(target);
        }
        this.#drawNear();
      },
      { root: this.#box, rootMargin: "50% 0px" },
    );
    new ResizeObserver(() => this.#drawNear()).observe(this.#box);
    one("#zoom").onclick = (event) => {
      const share = this.#box.scrollTop / this.#box.scrollHeight;
      event.target.setAttribute("aria-pressed", this.#box.classList.toggle("is-zoomed"));
      this.#box.scrollTop = share * this.#box.scrollHeight;
      this.#drawNear();
    };
  }

  get #pages() {
    return this.#parts.find((part) => part.file === this.#chosen)?.pages ?? [];
  }

  built(build) {
    this.#parts = (build.parts ?? []).filter((part) => part.pages.length);
    this.#box.classList.toggle("is-old", Boolean(build.is_old));
    const old = this.#parts.length ? "These pages are old. They will be set again" : "The pages will be set";
    say(one("#old"), build.is_old ? `${old} once the errors are mended.` : "");
    this.#choose(this.#pages.length ? this.#chosen : this.#parts[0]?.file);
  }

  #choose(file) {
    const isAnother = file !== this.#chosen;
    if (isAnother) {
      this.#scrolls.set(this.#chosen, this.#box.scrollTop);
      this.#keep(0);
    }
    this.#chosen = file;
    const files = this.#parts.map((part) => part.file);
    redraw(
      one("#parts"),
      [files, file],
      () => files.map((each) => tab(PART_NAMES[each] ?? each, each === file, () => this.#choose(each))),
    );
    this.#keep(this.#pages.length);
    this.#pages.forEach((page, number) =>
      this.#fill(this.#box.children[number] ?? this.#newPage(), page, number)
    );
    if (isAnother) this.#box.scrollTop = this.#scrolls.get(file) ?? 0;
    this.#markCurrent();
    this.#drawNear();
  }

  #keep(count) {
    for (const element of [...this.#box.children].slice(count)) {
      this.watcher.unobserve(element);
      this.#near.delete(element);
      element.remove();
    }
  }

  #newPage() {
    const element = this.#box.appendChild(make("div", { class: "page" }, make("img"), make("div")));
    this.watcher.observe(element);
    return element;
  }

  #offerARoom({ target, clientX, clientY }) {
    const element = target.closest(".page");
    this.#offer.remove();
    if (!element) return;
    const { digest, size: [width, height], kept } = this.#pages[[...this.#box.children].indexOf(element)];
    const box = element.getBoundingClientRect();
    const [across, down] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    const [x, y] = [Math.round(across * width), Math.round(down * height)];
    if (!kept || x < kept[0] || x > kept[0] + kept[2] || y < kept[1] || y > kept[1] + kept[3]) return;
    Object.assign(this.#offer.style, { left: `${100 * Math.min(across, 0.6)}%`, top: `${100 * down}%` });
    this.#offer.onclick = (event) => {
      event.stopPropagation();
      this.#offer.remove();
      this.addRoom({ digest, x, y });
    };
    element.insertBefore(this.#offer, element.lastChild);
  }

  #fill(element, { digest, size: [width, height], spots, kept }, number) {
    element.title = kept ? "Click on a room that was missed, to add it" : "";
    element.dataset.digest = digest;
    element.style.aspectRatio = `${width} / ${height}`;
    element.firstChild.alt = [`Page ${number + 1}`, ...new Set(spots.map((spot) => spot.label))]
      .filter(Boolean)
      .join(", ");
    redraw(
      element.lastChild,
      [width, height, spots],
      () =>
        spots.map((spot) => {
          const { rect: [x, y, across, down], label, file, line } = spot;
          const place = `${file}:${line}`;
          const edges = { left: x / width, top: y / height, width: across / width, height: down / height };
          return make("div", {
            class: spot.is_a_link ? "link" : "spot",
            title: `${label} ${place}`.trim(),
            "data-place": place,
            style: Object.entries(edges)
              .map(([edge, share]) => `${edge}: ${100 * share}%`)
              .join(";"),
            onclick: () => this.#clicked(spot),
            onmouseenter: () => this.#mark("is-pointed-at", place),
            onmouseleave: () => this.#mark("is-pointed-at", null),
          });
        }),
    );
  }

  #clicked(spot) {
    // A room on a map is a way to its page.
    this.#clickedPlace = spot.is_a_link ? "" : `${spot.file}:${spot.line}`;
    if (spot.is_a_link) this.#followed = "";
    this.goTo(spot);
  }

  #mark(name, place) {
    for (const spot of this.#box.querySelectorAll(".spot")) {
      spot.classList.toggle(name, spot.dataset.place === place);
    }
  }

  #markCurrent() {
    this.#mark("is-current", this.#current);
  }

  #drawNear() {
    // Those in view are asked for first.
    const distance = (element) =>
      Math.abs(element.getBoundingClientRect().top + element.offsetHeight / 2 - innerHeight / 2);
    for (const element of [...this.#near].sort((a, b) => distance(a) - distance(b))) {
      const width = 100 * Math.ceil((element.clientWidth * Math.max(devicePixelRatio, 1.5)) / 100);
      const address = `pages/${element.dataset.digest}?width=${width}`;
      // The browser shows the old picture until the new one has come.
      if (element.firstChild.getAttribute("src") !== address) element.firstChild.src = address;
    }
  }

  /** Brings into view what the cursor is in, but only when that has changed: the GM may have scrolled away. */
  follow({ file, line, lines }) {
    const spots = this.#spotsOf(file);
    const start = spots.reduce((best, spot) => (spot.line <= line ? Math.max(best, spot.line) : best), 0);
    const end = spots.reduce(
      (best, spot) => (spot.line > line ? Math.min(best, spot.line) : best),
      lines + 1,
    );
    const run = this.#firstRun(spots.filter((spot) => spot.line === start));
    const spot = run[Math.floor((run.length * (line - start)) / (end - start))];
    this.#current = `${file}:${start}`;
    this.#markCurrent();
    if (!spot) return;

    const followed = `${this.#current}:${spot.page - run[0].page}`;
    if (this.#clickedPlace !== `${file}:${line}`) this.#clickedPlace = "";
    if (followed !== this.#followed && !this.#clickedPlace) this.#reveal(spot);
    this.#followed = followed;
  }

  #spotsOf(file) {
    return this.#parts.flatMap(({ file: part, pages }) =>
      pages.flatMap(({ spots }, page) =>
        spots.flatMap((spot, index) =>
          spot.file === file && spot.is_own && !spot.is_a_link ? { part, page, index, line: spot.line } : []
        )
      )
    );
  }

  /** Of one entry's spots, those in the part on show if it has any, and not their backs or copies. */
  #firstRun(spots) {
    // A panel of the screen is made of many entries, and has the place of just one.
    const parts = spots.map((spot) => spot.part).filter((part) => part !== "screen.pdf");
    const part = parts.includes(this.#chosen) ? this.#chosen : (parts[0] ?? "screen.pdf");
    const own = spots.filter((spot) => spot.part === part);
    // Only in the book does an entry run on from page to page.
    const gap = own.findIndex(
      (spot, place) => place && (part !== "gm.pdf" || spot.page > own[place - 1].page + 1),
    );
    return gap < 0 ? own : own.slice(0, gap);
  }

  #reveal({ part, page, index }) {
    this.#choose(part);
    const spot = this.#box.children[page].lastChild.children[index].getBoundingClientRect();
    const view = this.#box.getBoundingClientRect();
    if (spot.top < view.top || spot.top + Math.min(spot.height + 3 * MARGIN, view.height / 2) > view.bottom) {
      this.#box.scrollTop += spot.top - view.top - MARGIN;
    }
    if (spot.left < view.left || spot.right > view.right) {
      this.#box.scrollLeft += spot.left - view.left - MARGIN / 2;
    }
  }
}
