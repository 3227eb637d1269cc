// Joins the parts of the page, and keeps asking the server for news.

import { Buttons } from "./buttons.js";
import { Changes } from "./changes.js";
import { fetchNames, forgetNames } from "./completion.js";
import { Desk } from "./desk.js";
import { one, say, walkWithArrows } from "./dom.js";
import { onDrop } from "./dropping.js";
import { Form } from "./form.js";
import { History, ownName } from "./history.js";
import { Importing } from "./importing.js";
import { offerRooms } from "./missed-rooms.js";
import { OneOffs } from "./one-offs.js";
import { showOutline } from "./outline.js";
import { Pages } from "./pages.js";
import { Printing } from "./printing.js";
import { showProblems } from "./problems.js";
import { Proofreading } from "./proofreading.js";
import { ask, Refusal } from "./server.js";
import { Slot } from "./slot.js";
import { Start } from "./start.js";
import { offer } from "./weekend.js";

const PAUSE = 1000; // while the server is gone, or this tab is hidden
const PANES = [
  "#outline [tabindex='0']",
  "#proofreading",
  "#form input",
  ".cm-content",
  "#printing select",
  "#problems button",
  "#parts [tabindex='0']",
];
const PICTURE = /\.(png|jpe?g|gif|webp|svg|heic|heif|avif|bmp|tiff?)$/i;

const setup = await ask("GET", "setup");
const desk = new Desk(setup);
const changes = new Changes(desk);
const history = new History(desk);
const buttons = new Buttons(desk, changes, openForm);
const onProblems = {
  goTo: (each) => (desk.canShow(each.file) ? () => leadFrom("problems")(each) : undefined),
  mend,
};
const printing = new Printing(desk, setup, onProblems);
const pages = new Pages(clicked, (point) => {
  printing.toggle(false);
  offerRoomsLike(point);
});
const proofreading = new Proofreading(desk, changes, { offerRooms: offerRoomsLike, mend, makeRoom });
const form = new Form(desk, changes, setup, { mend, makeRoom });
const slot = new Slot(desk, changes);
const start = new Start(setup, openDesk);
const importing = new Importing(desk, setup, { show, addPictures: (files) => buttons.addPictures(files) });
new OneOffs(setup, show);
let build = { number: 0 };
let { run } = setup;
let heard = 0; // of what the server has had to tell
let isDeskOpen = false;

/** Shows one of the page's views. With no name, it is the one that the folder calls for. */
function show(name) {
  const wanted = name || (isDeskOpen ? "desk" : "start");
  for (const view of ["start", "one-off", "importing", "desk"]) one(`#${view}`).hidden = view !== wanted;
  one("#for-the-desk").hidden = wanted !== "desk";
  one("#start-adventure").hidden = isDeskOpen;
  one("#to-the-desk").hidden = !isDeskOpen;
}

function offerRoomsLike(example) {
  return offerRooms(example, changes, (...said) => proofreading.answer(...said));
}

/** Proofreading, a form and the print controls share one pane. */
function makeRoom() {
  printing.toggle(false);
  if (proofreading.isOpen) proofreading.toggle(false);
  form.close();
}

function openForm(where, options) {
  fetchNames();
  return form.open(where, options);
}

async function clicked({ file, line, label, has_form }) {
  await leadFrom("parts")({ file, line });
  if (has_form) openForm({ ...desk.cursor, name: label }, { takesFocus: false });
  else form.close();
}

function mend({ kind, subject, value }, problems) {
  if (kind === "option") return printing.choose(subject, value);
  if (kind === "leave-out") return printing.leaveOut(value.split(","));
  if (kind === "import-with") return importing.open(subject);
  if (kind === "fit") return fitTheSlot();
  if (kind === "advance") return offer(kind, { level: value }, changes);
  if (kind === "roll") return changes.press("pregen", { count: value });
  const [{ file, line }] = problems;
  printing.toggle(false);
  if (kind === "waive") return changes.press(kind, { file, line, name: subject, value });
  const same = problems.filter((each) => each.file === file && each.fixes[0].subject === subject);
  const places = same.map((each) => `${each.line}:${each.column ?? 1}`).join();
  return changes.press("replace", { file, places, subject, value });
}

async function fitTheSlot() {
  // With no number of its own, it is for whoever the files seat.
  const values = { players: printing.chosenPlayers, minutes: slot.length };
  one("#fit [name=players]").placeholder = build.settings?.players ?? "";
  if (await offer("fit", values, changes)) printing.forget("players");
}

one("#open-fit").onclick = fitTheSlot;
one("#open-advance").onclick = () => offer("advance", { level: (build.level ?? 1) + 1 }, changes);

/** The `source` may be from an older text than the one in hand, and so may its lines. */
function leadFrom(source) {
  return async (place) => {
    printing.toggle(false);
    // A problem is mended in the text.
    if (source === "problems" && proofreading.isOpen) proofreading.toggle(false);
    await desk.goTo(place, build.sources?.[source]?.[place.file]).catch((error) =>
      desk.remark(error.message)
    );
    if (proofreading.isOpen) proofreading.goTo(desk.cursor);
  };
}

function markOutline() {
  const { cursor } = desk;
  const { outline, problems } = build.sources ?? {};
  const isOld = outline?.[cursor.file] !== problems?.[cursor.file];
  showOutline(build.outline ?? [], isOld ? {} : cursor, leadFrom("outline"), slot);
}

const isWaiting = () => one("#importing").hidden && one("#one-off").hidden;

function openDesk() {
  isDeskOpen = importing.hasAdventure = true;
  if (isWaiting()) show("desk");
  showBuild();
  desk.view.focus();
  if (!importing.wasJustUsed) return;
  one("#imported").hidden = false;
  ask("GET", "proofreading").then(({ kind }) => kind !== "rest" && proofreading.toggle(true), () => {});
}

function showBuild() {
  const title = build.title ?? setup.folder.split(/[\\/]/).at(-1);
  one("#title").textContent = title;
  one("#game").textContent = ["printgen", build.game].filter(Boolean).join(" · ");
  document.title = `${title} · printgen`;
  if (build.accent) document.documentElement.style.setProperty("--accent", build.accent);
  desk.built(build);
  pages.built(build);
  slot.built(build);
  markOutline();
  if (build.problems && !build.is_opening) {
    showProblems(build.problems, onProblems);
    proofreading.built(build);
    form.built();
    forgetNames();
  }
  followCursor();
}

let hasMoved = false;

/** The build's lines are those of the text that it read, so the pages wait until that is this text. */
function followCursor() {
  const { current, cursor } = desk;
  if (!hasMoved || !current || current.isUnsaved || build.revisions?.[current.name] !== current.revision) {
    return;
  }
  hasMoved = false;
  if (!build.is_old) pages.follow(cursor);
  markOutline();
}

function showProgress(progress) {
  const [done, total] = progress ?? [];
  let words = "";
  if (total) words = `Setting the pages: ${done} of ${total}`;
  else if (build.is_opening || !build.number) words = "Setting the pages…";
  say(one("#progress"), words, one("#progress span"));
  // A bar that moves by itself would take a core from the work.
  Object.assign(one("#progress progress"), { max: total || 1, value: done ?? 0 });
}

async function hear(state, optionsSent) {
  if (importing.isChanging) return;
  if (state.run !== run) heard = 0;
  run = state.run;
  build = state.build ?? build;
  desk.historyTrouble = state.history_trouble;
  if (state.told.length > heard) desk.tell(state.told.slice(heard).join(". "));
  heard = state.told.length;
  await desk.listed(state.files, state.overwritten);
  const hasAdventure = state.files.some((file) => !file.is_left_out && !/\.css$/i.test(file.name));
  importing.hear(state.import, build);
  if (isDeskOpen) {
    if (state.build) showBuild();
  } else if (hasAdventure) openDesk();
  else {
    await start.draw(state.files.length > 0);
    if (isWaiting()) show("");
  }
  printing.show(build, state.options, optionsSent);
  showProgress(state.progress);
}

desk.onCursor = () => {
  hasMoved = true;
  followCursor();
};
for (const element of document.querySelectorAll("[data-icon]")) {
  element.textContent = setup.icons[element.dataset.icon];
}
one("#open-settings").onclick = () => openForm({ section: "packet" });
one("#to-the-start").onclick = () => show("start");
one("#to-the-desk").onclick = () => show("desk");
one("#open-form").onclick = () => openForm(desk.cursor);
one("#print-doubts button").onclick = () => proofreading.toggle(true);
one("#rooms-like").onclick = () => offerRoomsLike(desk.cursor);
for (const group of ["#outline", "#files", "#tools", "#parts", "#problems"]) walkWithArrows(one(group));

function focusNextPane(step) {
  const panes = PANES.map(one).filter((pane) => pane?.offsetParent);
  const hasTheFocus = (pane) => pane.closest("nav, #text, section").contains(document.activeElement);
  panes.at((panes.findLastIndex(hasTheFocus) + step) % panes.length).focus();
}

addEventListener("keydown", (event) => {
  if (one("#desk").hidden) return;
  const isACommand = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
  if (isACommand && event.key === "s") desk.saveAll().catch(() => {}); // the page already says why not
  else if (isACommand && event.key === "p") printing.toggle();
  else if (event.key === "F2") proofreading.toggle();
  else if (event.key === "F4") openForm(desk.cursor);
  else if (event.key === "F6") focusNextPane(event.shiftKey ? -1 : 1);
  else return;
  event.preventDefault();
});

onDrop(setup.limits.files, (dropped, event) => {
  if (!one("#one-off").hidden) {
    return desk.tell("nothing can be dropped here. Choose a logo, or paste stat blocks, in the form");
  }
  const [files, isAtTheDesk] = [dropped.map(({ file }) => file), !one("#desk").hidden];
  if (isAtTheDesk && files.length === 1 && desk.canShow(ownName(files[0]))) return history.bringIn(files[0]);
  const arePictures = files.length && dropped.every(({ name }) => PICTURE.test(name) && !name.includes("/"));
  if (!isAtTheDesk || !arePictures) return importing.take(dropped);
  const anchor = one("#text").contains(event.target) ? desk.view.posAtCoords(event) : null;
  if (anchor !== null) desk.view.dispatch({ selection: { anchor } });
  printing.toggle(false);
  buttons.addPictures(files);
});

for (let tag = "";;) {
  try {
    // A browser has few connections to one server, so a hidden tab does not hold one open.
    const query = { tag: document.hidden ? "" : tag, build: build.number, run };
    const optionsSent = printing.sent;
    const state = await ask("GET", "state", query, undefined, { isQuick: true });
    desk.isServerGone = false;
    await hear(state, optionsSent);
    tag = state.tag;
  } catch (error) {
    tag = "";
    if (error instanceof Refusal) desk.isServerGone = true;
    else reportError(error);
    desk.showStanding();
  }
  if (!tag || document.hidden) await new Promise((resolve) => setTimeout(resolve, PAUSE));
}
