// Lists problems. Like ones are said once, and a mend that is one step is a button.

import { counted, make, one, redraw, sentence, withCode } from "./dom.js";

const MOST_PROBLEMS = 200;
const MOST_PLACES = 12;

/** Proofreading shows these, so the lists of problems do not. */
export const isUnread = ({ code }) => code === "to-check" || code === "draft";

function groupsOf(problems) {
  const groups = new Map();
  for (const problem of problems.toSorted((a, b) => a.severity.localeCompare(b.severity))) {
    if (!groups.has(problem.likeness)) groups.set(problem.likeness, []);
    groups.get(problem.likeness).push(problem);
  }
  return [...groups.values()].slice(0, MOST_PROBLEMS);
}

const placeOf = ({ file, line }) => [file, line && `line ${line}`].filter(Boolean).join(", ");

/** `goTo` gives what a click on a problem does, if anything. `mend` is given a fix and its problems. */
function item([first, ...others], { goTo = () => undefined, mend }) {
  const clickable = (problem, attributes, ...words) => {
    const onclick = goTo(problem);
    return make(onclick ? "button" : "p", { ...attributes, ...(onclick && { onclick }) }, ...words);
  };
  const other = (problem) => {
    const subject = problem.subject === first.subject ? "" : problem.subject;
    const place = problem.file === first.file && problem.line ? `line ${problem.line}` : placeOf(problem);
    return clickable(problem, { class: "quiet" }, [subject, place].filter(Boolean).join(", "));
  };
  const rest = others.length - MOST_PLACES;
  const fixes = mend ? first.fixes ?? [] : [];
  return make(
    "li",
    { class: first.severity },
    clickable(
      first,
      { class: "said" },
      make("span", { class: "severity" }, `${first.severity} `),
      first.file && make("span", { class: "faint" }, `${placeOf(first)}: `),
      ...withCode(sentence(first.cause)),
      first.mend && make("span", { class: "mend" }, ...withCode(sentence(first.mend))),
    ),
    others.length > 0 && make(
      "div",
      { class: "likewise" },
      "Likewise:",
      ...others.slice(0, MOST_PLACES).map(other),
      rest > 0 && `and ${rest} more`,
    ),
    fixes.length > 0 && make(
      "div",
      { class: "fixes" },
      ...fixes.map((fix) => make("button", { onclick: () => mend(fix, [first, ...others]) }, fix.label)),
    ),
  );
}

export function listProblems(list, problems, actions = {}) {
  redraw(list, problems, () => groupsOf(problems).map((group) => item(group, actions)));
}

export function showProblems(everything, actions) {
  const problems = everything.filter((problem) => !isUnread(problem));
  const tally = ["error", "warning"].flatMap((severity) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count ? counted(count, severity) : [];
  });
  if (everything.some(isUnread)) tally.push(tally.length ? "some to proofread" : "Some to proofread");
  redraw(one("#problems h2"), tally, () => [new Intl.ListFormat("en").format(tally) || "No problems"]);
  listProblems(one("#problems ul"), problems, actions);
}
