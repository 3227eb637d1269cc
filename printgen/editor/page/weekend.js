// Fitting the slot, and raising the party. Each dialog says what it would do, as its fields are typed.

import { make, one, say, sentence } from "./dom.js";
import { ask } from "./server.js";

const PAUSE = 250; // after a key

/** `kind` names the dialog, and the server's change. `values` are for its fields. Resolves to whether it was used. */
export function offer(kind, values, changes) {
  const dialog = one(`#${kind}`);
  const [form, lines, refused, use] = ["form", "ul", ".notice", ".strong"].map((part) =>
    dialog.querySelector(part)
  );
  const query = () => Object.fromEntries(new FormData(form));
  let [timer, latest] = [undefined, 0];

  async function foresee() {
    const number = ++latest;
    const answer = await ask("GET", `foreseen/${kind}`, query()).catch(({ message }) => ({ message }));
    if (number !== latest) return;
    lines.replaceChildren(...(answer.lines ?? []).map((line) => make("li", {}, line)));
    lines.ariaBusy = null;
    say(refused, answer.message ? sentence(answer.message) : "");
    use.disabled = !answer.lines;
    if (form.elements.raise) form.elements.raise.closest("label").hidden = !answer.must_raise;
  }

  function foreseeSoon(delay) {
    [use.disabled, lines.ariaBusy] = [true, true];
    latest++;
    clearTimeout(timer);
    timer = setTimeout(() => changes.inTurn(foresee, { isQuiet: true }), delay);
  }

  for (const [name, value] of Object.entries(values)) form.elements[name].value = value ?? "";
  form.oninput = () => foreseeSoon(PAUSE);
  lines.replaceChildren();
  foreseeSoon(0);
  dialog.querySelector("[data-cancel]").onclick = () => dialog.close();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(false);
    form.onsubmit = () => resolve(changes.press(kind, query()).then(() => true));
  });
}
