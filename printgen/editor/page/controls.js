// One control for each kind of field. They know nothing of any game: the server says what fields there are.

import { make, onChoosing, option } from "./dom.js";

const MOST_ICONS = 120;

const asText = (value) => (Array.isArray(value) ? value.join(", ") : value?.file ?? String(value ?? ""));

/** A name is held until it is whole, since each of its halves would be an error, or be carried into the text. */
function typed(tag, attributes, { key, value, usual }, { tell, tellSoon, hold, suggestions }) {
  const isAName = ["name", "class", "based_on"].includes(key);
  const control = make(tag, { ...attributes, placeholder: asText(usual), list: suggestions });
  control.value = asText(value);
  control.onchange = () => tell(control.value.trim());
  control.oninput = () => (isAName ? hold : tellSoon)(control.value.trim());
  return control;
}

function chosen(choices, value, tell) {
  const options = choices.map(([each, words]) => option(each, words));
  const control = make("select", { onchange: () => tell(control.value) }, ...options);
  control.value = value;
  return control;
}

function choice({ schema, value, usual }, { tell }) {
  const others = [...new Set([...schema.enum, value].filter(Boolean))].map((each) => [each, each]);
  return chosen([["", usual ? `(${usual})` : ""], ...others], value ?? "", tell);
}

function flag({ value, usual }, { tell }) {
  const box = make("input", { type: "checkbox", onchange: () => tell(String(box.checked)) });
  box.checked = /^(true|yes|on|y|1)$/i.test(value || usual);
  return box;
}

function list({ value }, { tell, tellSoon }) {
  const control = make("textarea", {
    rows: Math.max(value?.length ?? 0, 1) + 1,
    placeholder: "One to a line",
  });
  const items = () => control.value.split("\n").map((line) => line.trim()).filter(Boolean);
  control.value = [value ?? []].flat().join("\n");
  control.oninput = () => tellSoon(items());
  control.onchange = () => tell(items());
  return control;
}

function picture({ value }, { tell, pictures, upload }) {
  // A picture may have a width too.
  const take = (file) => tell(file && value?.width ? { ...value, file } : file);
  const names = [...new Set([...pictures, asText(value)].filter(Boolean))];
  const select = chosen([["", "None"], ...names.map((name) => [name, name])], asText(value), take);
  const file = make("input", { type: "file", hidden: "" });
  onChoosing(file, ([first]) => upload(first));
  const button = make("button", { type: "button", onclick: () => file.click() }, "Choose a file…");
  return make("div", { class: "in-a-row" }, select, button, file);
}

function icon({ value, usual }, { tell, icons }) {
  const shown = make("span", { class: "chosen-icon" }, icons.picture(value || usual));
  const grid = make("div", { class: "icons", hidden: "" });
  const search = make("input", { type: "search", placeholder: usual || "Find one, such as wolf" });
  const take = (name) => {
    search.value = name;
    shown.replaceChildren(icons.picture(name || usual));
    grid.hidden = true;
    tell(name);
  };
  const offer = (name) =>
    make(
      "button",
      { type: "button", title: name, "aria-label": name, onclick: () => take(name) },
      icons.picture(name),
    );
  search.value = value ?? "";
  search.onclick = search.oninput = () => {
    const found = icons.named(search.value === value ? "" : search.value).slice(0, MOST_ICONS);
    grid.replaceChildren(...(found.length ? found.map(offer) : ["No icon has that word."]));
    grid.hidden = false;
    grid.scrollIntoView({ block: "nearest" });
  };
  search.onchange = () => search.value.trim() || take("");
  return make("div", {}, make("div", { class: "in-a-row" }, shown, search), grid);
}

/** A row is only text until it has more than its `bare` part. */
function entries(field, tools) {
  const { parts, bare } = field;
  const rows = [field.value ?? []].flat();
  const box = make("div", { class: "entries" });
  const fieldsOf = (row) => (typeof row === "string" ? { [bare]: row } : row);
  const filled = () => rows.filter((row) => Object.values(fieldsOf(row)).some((value) => value.length !== 0));
  const main = (row) => parts.find(({ key }) => key === (fieldsOf(row).name ? "name" : bare));

  const toolsFor = (place, key) => {
    const keep = (tell) => (value) => {
      const fields = { ...fieldsOf(rows[place]), [key]: value };
      if (!value.length) delete fields[key];
      const isBare = typeof rows[place] === "string" && key === bare;
      rows[place] = isBare ? value : fields;
      tell(filled());
    };
    const suggestions = ["name", "based_on"].includes(key) ? tools.suggestions : undefined;
    return {
      ...tools,
      suggestions,
      tell: keep(tools.tell),
      tellSoon: keep(tools.tellSoon),
      hold: keep(tools.hold),
    };
  };
  const partOf = (place, part) => ({ ...part, value: fieldsOf(rows[place])[part.key] });
  const remove = (place) => {
    rows.splice(place, 1);
    draw();
    tools.tell(filled());
  };
  const rowAt = (row, place) => {
    const [first, more] = [main(row), make("div", { class: "form-fields", hidden: "" })];
    const control = typed(
      "input",
      { "aria-label": `${field.label} ${place + 1}` },
      partOf(place, first),
      toolsFor(place, first.key),
    );
    const unfold = ({ target }) => {
      const others = parts.filter((part) => part !== first);
      more.replaceChildren(...others.map((part) => labelled(partOf(place, part), toolsFor(place, part.key))));
      more.hidden = !more.hidden;
      target.setAttribute("aria-expanded", !more.hidden);
    };
    return make(
      "div",
      {},
      make(
        "div",
        { class: "in-a-row" },
        control,
        make("button", { type: "button", class: "quiet", "aria-expanded": false, onclick: unfold }, "More"),
        make("button", { type: "button", class: "quiet", onclick: () => remove(place) }, "Remove"),
      ),
      more,
    );
  };
  const add = () => {
    rows.push("");
    draw();
    [...box.querySelectorAll("input")].at(-1).focus();
  };
  const draw = () =>
    box.replaceChildren(
      ...rows.map(rowAt),
      make("button", { type: "button", onclick: add }, `Add to the ${field.key}`),
    );
  draw();
  return box;
}

const CONTROLS = {
  line: (...given) => typed("input", {}, ...given),
  prose: (field, tools) =>
    typed("textarea", { rows: Math.min(Math.ceil(asText(field.value).length / 45) || 1, 6) }, field, tools),
  number: (field, tools) =>
    typed("input", { type: "number", min: field.schema.minimum, max: field.schema.maximum }, field, tools),
  choice,
  flag,
  list,
  picture,
  icon,
  entries,
};

/** `tools` has `tell(value)`, `tellSoon(value)` and `hold(value)`, and whatever some kinds offer to choose from. */
export function labelled(field, tools) {
  const control = CONTROLS[field.kind](field, tools);
  const [label, title] = [field.label, field.help.replaceAll("`", "")];
  const isOneControl = control.tagName !== "DIV";
  if (!isOneControl && field.kind !== "entries") {
    control.querySelector("input, select").setAttribute("aria-label", label);
  }
  return make(
    isOneControl ? "label" : "div",
    { class: `field ${field.kind}`, title },
    make("span", {}, label),
    control,
  );
}
