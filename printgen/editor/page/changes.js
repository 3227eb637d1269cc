// The server works out each change to the text, and the page makes it, so that it can be undone.
//
// What is typed in a form or ticked in the outline is an order. It waits in `desk.orders`, and counts as unsaved,
// until its text is on the disk. Its `asked()` gives what to send, and `words` say what it is. It may want to hear
// that it was `made` or `refused`, and then that it is `done`.

import { ask, Refusal } from "./server.js";

const TRY_AGAIN_AFTER = 1000;
const MOST_TRIES = 5; // while the text keeps changing under an order

class Overtaken extends Error {}

/** Orders as the server takes them, to write with no page. */
export const forTheServer = (orders) =>
  JSON.stringify(orders.map(({ asked, words }) => ({ ...asked(), words })));

export class Changes {
  #turn = Promise.resolve();
  #timer;

  constructor(desk) {
    this.desk = desk;
    desk.caughtUp = () => this.carryOut();
    addEventListener("pagehide", () => this.#handOver());
    document.addEventListener("visibilitychange", () => document.hidden && this.carryOut());
  }

  /** Work is done in the order that it was asked for, each on saved text. */
  inTurn(work, { isQuiet = false } = {}) {
    if (!isQuiet) this.desk.remark("");
    this.#turn = this.#turn
      .then(() => this.desk.saveAll())
      .then(work)
      .catch((error) => isQuiet || this.desk.remark(error.message));
    return this.#turn;
  }

  /** A change that `staysPut` leaves the cursor and the pages where they are. */
  async make(changes, { takesFocus = true, staysPut = false, tag } = {}) {
    const { desk } = this;
    if (!changes.length) return;
    const manuscripts = await Promise.all(changes.map(({ file }) => desk.manuscript(file)));
    const isStale = (each, place) => each.isUnsaved || each.revision !== changes[place].revision;
    // The server may know of another tab's save before this page does.
    await Promise.all(manuscripts.filter(isStale).map((each) => each.refresh()));
    if (manuscripts.some(isStale)) throw new Overtaken("the text changed meanwhile; try again");
    if (manuscripts.every((each, place) => each.state.doc.toString() === changes[place].text)) return;
    desk.steps.together(() => changes.forEach(({ text }, place) => manuscripts[place].become(text)), tag);
    if (changes.at(-1).remark) desk.remark(changes.at(-1).remark);
    await desk.show(changes.at(-1).file);
    if (!staysPut) await desk.goTo({ ...changes.at(-1), takesFocus });
  }

  /** What the button of that kind does where the cursor is. */
  press(kind, more = {}) {
    return this.inTurn(() => this.makeThatOf(kind, more));
  }

  async makeThatOf(kind, more) {
    await this.make(await ask("GET", `change/${kind}`, { ...this.desk.cursor, ...more }));
  }

  /** It takes the place of any with its key. With no `delay`, it waits until it is given again. */
  order(order, delay) {
    const { desk } = this;
    desk.orders = [...desk.orders.filter(({ key }) => key !== order.key), {
      ...order,
      isHeld: delay === null,
    }];
    desk.showStanding();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.carryOut({ evenHeld: false }), delay);
  }

  carryOut({ evenHeld = true } = {}) {
    const next = () => this.desk.orders.find(({ isHeld }) => evenHeld || !isHeld);
    this.#turn = this.#turn.then(async () => {
      try {
        while (next()) await this.#carryOutOne(next());
      } catch {
        // printgen has stopped, or a file cannot be saved. The page says which, and the orders wait.
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.carryOut({ evenHeld }), TRY_AGAIN_AFTER);
      }
    });
    return this.#turn;
  }

  async #carryOutOne(order, tries = 1) {
    const { desk } = this;
    await desk.saveAll();
    try {
      const answer = await ask("POST", "order", {}, JSON.stringify(order.asked()));
      await this.make(answer.changes, { takesFocus: false, staysPut: order.staysPut, tag: order.tag });
      order.made?.(answer);
      if (answer.remark) desk.tell(answer.remark);
    } catch (error) {
      if (error instanceof Overtaken && tries < MOST_TRIES) return this.#carryOutOne(order, tries + 1);
      if (!(error instanceof Refusal && error.status)) throw error;
      desk.tell(`${order.words} was not saved: ${error.message}`);
      order.refused?.();
    }
    await desk.saveAll();
    desk.orders = desk.orders.filter((each) => each !== order);
    desk.showStanding();
    await order.done?.();
  }

  /** The page is closing, and cannot wait for an answer, so the server writes these itself. */
  #handOver() {
    const { orders, isServerGone } = this.desk;
    if (!orders.length || isServerGone) return;
    fetch("orders", { method: "POST", body: forTheServer(orders), keepalive: true }).catch(() => {});
  }
}
