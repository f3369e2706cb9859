/** A game's commands. Each is resent, under the same id, until it has been answered. */

/** @import { Command, Result } from "./state.js" */

const RESEND_AFTER_MS = 1000;
export const PASSING_REFUSALS = ["unavailable", "rate_limited"];

export class Commands {
  /**
   * Only the first is sent, so that none overtakes one that was told to wait.
   * @type {{id: string, text: string, resolve: (result: Result) => void}[]}
   */
  #unanswered = [];

  /**
   * @param {(text: string) => void} transmit
   * @param {(why: string) => void} onWait
   */
  constructor(transmit, onWait) {
    this.transmit = transmit;
    this.onWait = onWait;
  }

  get areAnswered() {
    return !this.#unanswered.length;
  }

  /**
   * @param {Command | {type: "look"}} command
   * @param {object} [more] Fields that its socket needs.
   * @returns {Promise<Result>}
   */
  send(command, more) {
    // crypto.randomUUID is missing on plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new Promise((resolve) => {
      const text = JSON.stringify({ ...command, ...more, id });
      if (this.#unanswered.push({ id, text, resolve }) === 1) this.transmitFirst();
    });
  }

  /**
   * @param {any} message
   * @returns {boolean} Whether it settles a command.
   */
  receive(message) {
    const [asked] = this.#unanswered;
    if (message.type !== "result" || message.id !== asked?.id) return false;
    if (PASSING_REFUSALS.includes(message.code)) {
      this.onWait(message.message);
      setTimeout(() => this.#unanswered[0] === asked && this.transmitFirst(), RESEND_AFTER_MS);
      return false;
    }
    this.#unanswered.shift();
    this.transmitFirst();
    asked.resolve(message);
    return true;
  }

  /** Refuses those that are still unanswered. */
  forget(code = "not_playing", message = "") {
    for (const { resolve } of this.#unanswered.splice(0)) resolve({ ok: false, code, message });
  }

  transmitFirst() {
    if (this.#unanswered.length) this.transmit(this.#unanswered[0].text);
  }
}
