// Joins the parts of the page, and keeps asking the server for news.

import { Buttons } from "./buttons.js";
import { Desk } from "./desk.js";
import { one, say, walkWithArrows } from "./dom.js";
import { History, isText } from "./history.js";
import { showOutline, showProblems } from "./lists.js";
import { Pages } from "./pages.js";
import { Printing } from "./printing.js";
import { ask, Refusal } from "./server.js";
import { Start } from "./start.js";

const PAUSE = 1000; // while the server is gone, or this tab is hidden
const PANES = [
  "#outline [tabindex='0']",
  ".cm-content",
  "#printing select",
  "#problems button",
  "#parts [tabindex='0']",
];

const setup = await ask("GET", "setup");
const desk = new Desk(setup);
const history = new History(desk);
const buttons = new Buttons(desk);
const printing = new Printing(desk, setup);
const pages = new Pages(leadFrom("parts"));
const start = new Start(setup, openDesk);
let build = { number: 0 };
let { run } = setup;
let rescues = 0;

/** The `source` may be from an older text than the one in hand, and so may its lines. */
function leadFrom(source) {
  return (place) => {
    printing.toggle(false);
    desk.goTo(place, build.sources?.[source]?.[place.file]).catch((error) => desk.remark(error.message));
  };
}

function markOutline() {
  const { cursor } = desk;
  const { outline, problems } = build.sources ?? {};
  const isOld = outline?.[cursor.file] !== problems?.[cursor.file];
  showOutline(build.outline ?? [], isOld ? {} : cursor, leadFrom("outline"));
}

function openDesk() {
  one("#start").hidden = true;
  one("#desk").hidden = one("#print").hidden = false;
  showBuild();
  desk.view.focus();
}

function showBuild() {
  const title = build.title ?? setup.folder.split(/[\\/]/).at(-1);
  one("#title").textContent = title;
  one("#game").textContent = ["printgen", build.game].filter(Boolean).join(" · ");
  document.title = `${title} · printgen`;
  if (build.accent) document.documentElement.style.setProperty("--accent", build.accent);
  desk.built(build);
  pages.built(build);
  markOutline();
  if (build.problems) showProblems(build.problems, desk, leadFrom("problems"));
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
  const isWorking = total || build.is_opening || !build.number;
  say(
    one("#progress"),
    isWorking ? `Setting the pages${total ? `: ${done} of ${total}` : "…"}` : "",
    one("#progress span"),
  );
  // A bar that moves by itself would take a core from the work.
  Object.assign(one("#progress progress"), { max: total || 1, value: done ?? 0 });
}

async function hear(state, optionsSent) {
  if (state.run !== run) rescues = 0;
  run = state.run;
  build = state.build ?? build;
  desk.historyTrouble = state.history_trouble;
  if (state.rescued.length > rescues) {
    desk.tell(
      `another program saved ${state.rescued.at(-1)} just as this page did. Its text is in the History`,
    );
  }
  rescues = state.rescued.length;
  await desk.listed(state.files);
  const hasAdventure = state.files.some((file) => !file.is_left_out && !/\.css$/i.test(file.name));
  if (one("#desk").hidden && !start.isBusy) {
    await (hasAdventure ? openDesk() : start.show(state.files.length > 0));
  } else if (state.build && !one("#desk").hidden) showBuild();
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
for (const group of ["#outline", "#files", "#tools", "#parts", "#problems"]) walkWithArrows(one(group));

addEventListener("keydown", (event) => {
  if (one("#desk").hidden) return;
  const command = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.key;
  if (command === "s") {
    desk.saveAll().catch(() => {}); // the page already says why not
  } else if (command === "p") printing.toggle();
  else if (event.key === "F6") {
    const panes = PANES.map(one).filter((pane) => pane?.offsetParent);
    const now = panes.findLastIndex((pane) =>
      pane.closest("nav, #text, section").contains(document.activeElement)
    );
    panes.at((now + (event.shiftKey ? -1 : 1)) % panes.length).focus();
  } else return;
  event.preventDefault();
});

// A file dropped anywhere is ours: the browser would leave the page to show it.
for (const type of ["dragover", "dragleave", "drop"]) {
  const listener = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("is-dropping", type === "dragover");
    const files = [...event.dataTransfer.files];
    if (type !== "drop" || !files.length) return;
    if (one("#desk").hidden) return start.importModule(files[0]);
    if (isText(files[0])) return history.bringIn(files[0]);
    const anchor = one("#text").contains(event.target) ? desk.view.posAtCoords(event) : null;
    if (anchor !== null) desk.view.dispatch({ selection: { anchor } });
    printing.toggle(false);
    buttons.addPictures(files);
  };
  addEventListener(type, listener, { capture: true });
}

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
