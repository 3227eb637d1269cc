// Colours Markdown, YAML, and the YAML inside Markdown, by CodeMirror's parsers. It decides nothing else.

import {
  Decoration,
  EditorView,
  HighlightStyle,
  ViewPlugin,
  languages,
  syntaxHighlighting,
  syntaxTree,
} from "../codemirror/index.js";

const load = (name) => languages.find((each) => each.name === name).load();
const [markdown, yaml, css] = await Promise.all(["Markdown", "YAML", "CSS"].map(load));

const CLASSES = {
  StrongEmphasis: "strong",
  Emphasis: "emphasis",
  Blockquote: "quote",
  Image: "link",
  HeaderMark: "mark",
  QuoteMark: "mark",
  ListMark: "mark",
  CodeMark: "mark",
  CodeInfo: "mark",
  Key: "key",
  Comment: "comment",
};
const LONGEST_FRONT_MATTER = 20_000;
const inColumns = Decoration.line({ class: "in-columns" });
const as = (kind, from, to) => Decoration.mark({ class: `as-${kind}` }).range(from, to);

function marksIn(state, from, to, isMarkdown) {
  const marks = [];
  const mark = (node, shift = 0) => {
    const kind = node.name.includes("Heading") ? "heading" : CLASSES[node.name];
    if (kind && node.to > node.from) marks.push(as(kind, node.from + shift, node.to + shift));
  };
  const lines = function* (start, end) {
    for (let at = start; at <= end; at = state.doc.lineAt(at).to + 1) yield state.doc.lineAt(at);
  };
  const markYaml = (start, end) =>
    yaml.language.parser.parse(state.sliceDoc(start, end)).iterate({ enter: (node) => mark(node, start) });

  const front =
    isMarkdown && /^\s*---[ \t]*\n[^]*?^(---|\.\.\.)[ \t]*$/my.exec(state.sliceDoc(0, LONGEST_FRONT_MATTER));
  const body = front ? front[0].length : 0;
  if (from < body) {
    markYaml(0, body);
    for (const line of lines(0, body)) marks.push(inColumns.range(line.from));
  }
  syntaxTree(state).iterate({
    from,
    to,
    enter(node) {
      if (node.from < body) return;
      mark(node);
      if (node.name === "CodeText") markYaml(node.from, node.to);
      if (node.name === "FencedCode")
        for (const line of lines(node.from, node.to)) marks.push(inColumns.range(line.from));
    },
  });
  for (const line of isMarkdown ? [] : lines(from, to)) {
    // A line that wraps must not look like one that is indented less.
    const hang = /^ *(- )?/.exec(line.text)[0].length + 2;
    const style = `text-indent: -${hang}ch; border-left: ${hang}ch solid transparent`;
    if (hang < 30) marks.push(Decoration.line({ attributes: { style } }).range(line.from));
  }
  for (const line of isMarkdown ? lines(Math.max(from, body), to) : []) {
    if (line.text.startsWith("|")) marks.push(inColumns.range(line.from));
    for (const { 0: typed, index } of line.text.matchAll(/\[\[[^[\]]+\]\]/g)) {
      marks.push(as("link", line.from + index, line.from + index + typed.length));
    }
    const label = /^[A-Z][a-z]+( aloud)?:(?= |$)/.exec(line.text);
    if (label) marks.push(as("field", line.from, line.from + label[0].length));
  }
  return marks;
}

export function highlighting(name) {
  if (/\.css$/i.test(name)) return css;
  const isMarkdown = !/\.ya?ml$/i.test(name);
  const all = ({ state, viewport }) =>
    Decoration.set(marksIn(state, viewport.from, viewport.to, isMarkdown), true);
  const plugin = ViewPlugin.define(
    (view) => ({
      marks: all(view),
      update(change) {
        const isParsedFurther = syntaxTree(change.state) !== syntaxTree(change.startState);
        if (change.docChanged || change.viewportChanged || isParsedFurther) this.marks = all(change.view);
      },
    }),
    { decorations: (value) => value.marks },
  );
  return [
    // Markdown's own support would close HTML tags, which are only text here.
    isMarkdown ? markdown.language : yaml,
    syntaxHighlighting(HighlightStyle.define([])),
    EditorView.contentAttributes.of(isMarkdown ? { class: "is-markdown", spellcheck: "true" } : {}),
    plugin,
  ];
}
