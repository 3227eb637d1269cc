// The print controls, which are `build`'s flags, and the files that they come to.

import {
  counted,
  make,
  offerDownload,
  onChoosing,
  one,
  option,
  quoted,
  redraw,
  say,
  sentence,
  without,
} from "./dom.js";
import { PART_NAMES } from "./pages.js";
import { isUnread, listProblems } from "./problems.js";
import { checkSize, request } from "./server.js";

const WORDS = {
  duplex: "Both sides",
  "by-hand": "Both, by hand",
  same: "As the fronts",
  fold: "To fold",
  none: "None",
  long: "Long edge",
  short: "Short edge",
  "gm-pages": "Sections",
  "run-sheet": "Run sheet",
  encounters: "Rooms",
  cards: "Monster cards",
  items: "Item cards",
  tents: "Name tents",
  bookmark: "Bookmarks",
};
export const worded = (name) => WORDS[name] ?? name[0].toUpperCase() + name.slice(1);

/** Its picture is not drawn until the controls are opened. */
export const lookToChoose = (name) =>
  make(
    "label",
    {},
    make("input", { type: "radio", name: "look", value: name }),
    make("img", { loading: "lazy", src: `looks/${name}`, alt: "" }),
    worded(name),
  );

/** The options as `build` takes them. */
function flagsOf(options) {
  return Object.entries(options).flatMap(([key, value]) => {
    const flag = key.replaceAll("_", "-");
    if (key === "seated" && !value.length) return [];
    if (value === true) return `--${flag}`;
    if (value === false) return `--no-${flag}`;
    return `--${flag} ${quoted(String(value))}`;
  });
}

export class Printing {
  #options = {};
  #build = {};
  #sending = Promise.resolve();
  #unsent = 0;
  sent = 0; // changes that the server has had

  /** `actions` are what a click on a problem, or on its mend, does. */
  constructor(desk, setup, actions) {
    Object.assign(this, { desk, setup, actions });
    one("#print-looks").append(...setup.choices.look.map(lookToChoose));
    one("#print").onclick = () => this.toggle();
    one("#print-reset").onclick = () => this.#send({});
    one("#print-options").onchange = ({ target }) => {
      const others = without(this.#options, target.name);
      if (target.name === "players") delete others.seated;
      const value = target.type === "checkbox" ? target.checked : target.value;
      this.#send(value === "" ? others : { ...others, [target.name]: value });
    };
    one("#print-seated").onchange = () => {
      const seated = [...document.querySelectorAll("#print-seated :checked")].map((box) => box.value);
      this.#send({ ...without(this.#options, "players"), seated });
    };
    one("#print-calibration").onclick = ({ target }) =>
      this.#download("calibrate.pdf", target, () => request("GET", "calibration"));
    one("#print-for-one").onsubmit = (event) => {
      event.preventDefault();
      const asked = Object.fromEntries(new FormData(event.target));
      const button = event.target.querySelector("button");
      this.#download(`${asked.label}.pdf`, button, () => request("GET", "one-player", asked));
    };
    one("#print-changes").onclick = () => one("#printed-packet").click();
    onChoosing(one("#printed-packet"), ([printed]) => {
      this.#download("reprint.pdf", one("#print-changes"), () => this.#changesSince(printed));
    });
  }

  async #changesSince(printed) {
    say(one("#print-changed"), "");
    checkSize(printed, this.setup.limits.module);
    const response = await request("POST", "reprint", {}, printed);
    say(one("#print-changed"), response.headers.get("Printgen-Says"));
    return response;
  }

  get chosenPlayers() {
    return this.#options.players ?? (this.#options.seated?.length || "");
  }

  forget(key) {
    if (key in this.#options) this.#send(without(this.#options, key));
  }

  toggle(isOpen = one("#printing").hidden) {
    if (isOpen !== one("#printing").hidden) return;
    one("#printing").hidden = !isOpen;
    one("#writing").hidden = isOpen;
    one("#print").setAttribute("aria-expanded", isOpen);
    one("#print").textContent = isOpen ? "Back to writing" : "Print…";
    (isOpen ? one("#printing select") : this.desk.view).focus();
  }

  #send(options) {
    this.#options = options;
    this.#unsent++;
    this.#sending = this.#sending
      .then(() => request("PUT", "options", {}, JSON.stringify(options)))
      .catch((error) => say(one("#print-trouble"), sentence(error.message)))
      .finally(() => {
        this.#unsent--;
        this.sent++;
      });
  }

  choose(key, value) {
    this.#send({ ...this.#options, [key]: value });
  }

  leaveOut(parts) {
    const { exclude } = { ...this.#build.settings, ...this.#options };
    this.choose("exclude", [...new Set([...exclude, ...parts])]);
  }

  #choosePart(part, isWanted) {
    if (part === "standees") return this.choose(part, isWanted);
    const { include, exclude } = { ...this.#build.settings, ...this.#options };
    const others = exclude.filter((each) => each !== part);
    if (!isWanted) return this.#send({ ...this.#options, exclude: [...others, part] });
    // Naming every part would force the contents, so `include` is given only if it must be.
    if (exclude.includes(part) && include.includes(part)) {
      return this.#send({ ...this.#options, exclude: others });
    }
    const ticked = [...document.querySelectorAll("#print-parts :checked")].map((box) => box.name);
    return this.#send({ ...this.#options, include: ticked, exclude: others });
  }

  /** `options` are the server's, which another tab may have set. `sent` is as it was when they were asked for. */
  show(build, options, sent) {
    const areOutOfDate = sent !== this.sent && JSON.stringify(options) !== JSON.stringify(this.#options);
    if (this.#unsent || areOutOfDate) return;
    const isNews = build !== this.#build;
    [this.#build, this.#options] = [build, options];
    const isCurrent = JSON.stringify(build.options) === JSON.stringify(options);
    const flags = flagsOf(options);
    one("#print-command").textContent = ["printgen build", quoted(this.setup.folder), ...flags].join(" ");
    say(one("#chosen"), flags.length ? `${counted(flags.length, "print choice")} in force` : "");
    one("#chosen").title = flags.join(" ");
    if (!isNews || !isCurrent) return;
    if (build.settings) this.#showControls({ ...build.settings, ...options });
    this.#showParty(build.party ?? []);
    one("#print-by-hand span").textContent = build.by_hand;
    for (const each of document.querySelectorAll("[data-by-hand]")) each.hidden = !build.by_hand;
    this.#showProblems(build.problems ?? []);
    const isWhole = build.parts && !build.is_old && !build.is_opening;
    const files = isWhole ? build.parts.map(({ file, leaves }) => ({ file, leaves })) : [];
    redraw(one("#print-files"), files, () => files.map((each, number) => this.#row(each, number === 0)));
  }

  #showParty(party) {
    const labels = party.map(({ label }) => label);
    const tick = (label) => make("label", {}, make("input", { type: "checkbox", value: label }), ` ${label}`);
    for (const each of document.querySelectorAll("[data-with-a-party]")) each.hidden = !party.length;
    redraw(one("#print-for-one select"), labels, () => labels.map((label) => option(label)));
    redraw(one("#print-seated"), labels, () => labels.map(tick));
    for (const [place, box] of document.querySelectorAll("#print-seated input").entries()) {
      box.checked = party[place].is_seated;
    }
  }

  #showProblems(everything) {
    const problems = everything.filter((each) => !isUnread(each));
    const hasErrors = problems.some((problem) => problem.severity === "error");
    say(one("#print-trouble"), hasErrors ? "Nothing can be printed until these errors are mended." : "");
    listProblems(one("#print-problems"), problems, this.actions);
    const left =
      "Not all has been proofread. Drafts and doubts print as such, and their rooms have no verdicts.";
    say(one("#print-doubts"), everything.some(isUnread) ? left : "", one("#print-doubts p"));
  }

  #showControls(settings) {
    for (const control of document.querySelectorAll("#print-options [name]")) {
      const value = settings[control.name];
      if (control.type === "radio") {
        control.checked = control.value === value;
        continue;
      }
      if (control.tagName === "SELECT") {
        const choices = [...new Set([...this.setup.choices[control.name], value])];
        redraw(control, choices, () => choices.map((each) => option(each, worded(each))));
      }
      const isBeingTyped = ["number", "text"].includes(control.type) && control === document.activeElement;
      if (control.type === "checkbox") control.checked = value;
      else if (!isBeingTyped) control.value = value;
    }
    redraw(one("#print-parts"), Object.keys(settings.parts), () =>
      Object.keys(settings.parts).map((name) => {
        const box = make("input", {
          type: "checkbox",
          name,
          onchange: () => this.#choosePart(name, box.checked),
        });
        return make("label", {}, box, ` ${worded(name)}`);
      }));
    for (const box of document.querySelectorAll("#print-parts input")) box.checked = settings.parts[box.name];
  }

  #row({ file, leaves }, isWhole) {
    const attributes = { class: isWhole ? "strong" : undefined, "aria-label": `Download ${file}` };
    const onclick = () => this.#download(file, button, () => request("GET", `download/${file}`));
    const button = make("button", { ...attributes, onclick }, "Download");
    return make(
      "tr",
      {},
      ...[make("b", {}, file), PART_NAMES[file], leaves, button].map((cell) => make("td", {}, cell)),
    );
  }

  /** An empty answer is no file. */
  async #download(file, button, fetchIt) {
    if (button.ariaBusy) return;
    const { textContent } = button;
    Object.assign(button, { ariaBusy: true, textContent: "Making it…" });
    try {
      await Promise.all([this.desk.saveAll(), this.#sending]);
      const pdf = await (await fetchIt()).blob();
      if (pdf.size) offerDownload(file, pdf);
    } catch (error) {
      say(one("#print-trouble"), sentence(error.message));
      one("#print-trouble").scrollIntoView({ block: "nearest" });
    }
    Object.assign(button, { ariaBusy: null, textContent });
  }
}
