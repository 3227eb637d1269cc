// The icons that a form offers.

import { make } from "./dom.js";

export class Icons {
  constructor({ icons }) {
    this.letters = icons;
  }

  named(word) {
    const wanted = word.trim().toLowerCase().replaceAll(" ", "-");
    return Object.keys(this.letters).filter((name) => `-${name}`.includes(`-${wanted}`));
  }

  picture(name) {
    return make("span", { class: "icon", "aria-hidden": true }, this.letters[name]);
  }
}
