// Underlines problems, and puts each fight's forecast under its room. They follow the text until the next build.

import {
  Decoration,
  EditorView,
  setDiagnostics,
  StateEffect,
  StateField,
  WidgetType,
} from "../codemirror.js";
import { make, sentence } from "./dom.js";

const replaceAll = StateEffect.define();

export const forecastField = StateField.define({
  create: () => Decoration.none,
  update: (marks, transaction) =>
    transaction.effects.find((effect) => effect.is(replaceAll))?.value ?? marks.map(transaction.changes),
  provide: (field) => EditorView.decorations.from(field),
});

class Forecast extends WidgetType {
  constructor(fight) {
    super();
    this.verdict = fight.verdict;
    this.words = [fight.odds, ...fight.other_tables, fight.uncounted].join(" ");
  }

  eq(other) {
    return other.verdict === this.verdict && other.words === this.words;
  }

  toDOM() {
    const verdict = make("span", { class: `verdict ${this.verdict}` }, `${this.verdict}. `);
    // A margin on the outer box would hide from CodeMirror's measuring.
    return make("div", { style: "display: flow-root" }, make("div", { class: "fight" }, verdict, this.words));
  }
}

/** A column counts characters, where JavaScript counts an emoji twice. */
export function offsetOf(text, line, column = 1) {
  const found = text.line(Math.min(Math.max(line ?? 1, 1), text.lines));
  return found.from + [...found.text].slice(0, (column ?? 1) - 1).join("").length;
}

function underline(text, problem) {
  let line = text.lineAt(offsetOf(text, problem.line));
  while (!line.text.trim() && line.number > 1) line = text.line(line.number - 1);
  if (!line.length) return [];
  const start = offsetOf(text, problem.line, problem.column) - line.from;
  let [from, to] = [start < line.length ? start : 0, line.length];
  // Just the words that the message quotes, if they are here.
  const named = /"([^"]+)"/.exec(problem.message)?.[1];
  const at = named ? line.text.indexOf(named, from) : -1;
  if (at >= 0) [from, to] = [at, at + named.length];
  const { severity, message } = problem;
  return { from: line.from + from, to: line.from + to, severity, message: sentence(message) };
}

export function underlines(state, problems) {
  const placed = problems.filter((problem) => problem.line);
  return setDiagnostics(state, placed.flatMap((problem) => underline(state.doc, problem)));
}

export function forecasts({ doc }, rooms) {
  const under = ({ fight, line }) =>
    Decoration.widget({ widget: new Forecast(fight), block: true, side: 1 }).range(
      doc.lineAt(offsetOf(doc, line)).to,
    );
  return { effects: replaceAll.of(Decoration.set(rooms.filter((room) => room.fight).map(under), true)) };
}
