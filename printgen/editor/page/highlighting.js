// Colours Markdown, YAML, and the YAML inside Markdown, by CodeMirror's parsers. It decides nothing else.

import {
  css,
  Decoration,
  EditorView,
  HighlightStyle,
  markdown,
  markdownLanguage,
  MatchDecorator,
  syntaxHighlighting,
  tags,
  ViewPlugin,
  yaml,
  yamlFrontmatter,
  yamlLanguage,
} from "../codemirror.js";

const DEEPEST_HANG = 30; // letters

const styled = (scope, styles, all) => syntaxHighlighting(HighlightStyle.define(styles, { scope, all }));
const yamlStyles = styled(yamlLanguage, [
  { tag: tags.propertyName, class: "as-key" },
  { tag: tags.comment, class: "as-comment" },
], "in-columns");
const markdownStyles = styled(markdownLanguage, [
  { tag: tags.heading, class: "as-heading" },
  { tag: tags.strong, class: "as-strong" },
  { tag: tags.emphasis, class: "as-emphasis" },
  { tag: tags.quote, class: "as-quote" },
  { tag: [tags.processingInstruction, tags.labelName, tags.url], class: "as-mark" },
]);

/** Decorates whatever matches, for the few things that no parser knows. */
function matching(rule) {
  const matcher = new MatchDecorator(rule);
  const start = (view) => ({
    marks: matcher.createDeco(view),
    update(change) {
      this.marks = matcher.updateDeco(change, this.marks);
    },
  });
  return ViewPlugin.define(start, { decorations: (value) => value.marks });
}

const marked = (regexp, name) => matching({ regexp, decoration: Decoration.mark({ class: name }) });

// A line that wraps must not look like one that is indented less.
const hangingIndents = matching({
  regexp: /^( *(?:- )?)\S/g,
  decorate(add, start, _end, [, indent]) {
    const hang = Math.min(indent.length + 2, DEEPEST_HANG);
    const style = `text-indent: -${hang}ch; border-left: ${hang}ch solid transparent`;
    add(start, start, Decoration.line({ attributes: { style } }));
  },
});

export function highlighting(name) {
  if (/\.css$/i.test(name)) return css();
  if (/\.ya?ml$/i.test(name)) return [yaml(), yamlStyles, hangingIndents];
  // Only its language: the rest of its support would close HTML tags, which are only text here.
  const prose = markdown({ codeLanguages: () => yamlLanguage }).language;
  return [
    yamlFrontmatter({ content: prose }),
    markdownStyles,
    yamlStyles,
    marked(/^(\|.*|---$)/g, "in-columns"),
    marked(/\[\[[^[\]]+\]\]/g, "as-link"),
    marked(/^[A-Z][a-z]+( aloud)?:(?= |$)/g, "as-field"),
    EditorView.contentAttributes.of({ class: "is-markdown", spellcheck: "true" }),
  ];
}
