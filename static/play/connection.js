/** A game's own socket. */

import { Socket } from "../site/socket.js";
import { Commands, PASSING_REFUSALS } from "./commands.js";

/** @import { Command, Result, State } from "./state.js" */

/** The player is signed out or banned, or there is no such game. */
const FINAL_CLOSES = [4401, 4404];

/** @typedef {{onState(state: State): void, onOnline(online: boolean): void, onWait(why: string): void}} Listener */

export class Connection {
  /** @type {Socket} */
  #socket;
  #commands = new Commands((text) => this.#socket.send(text), (why) => this.listener.onWait(why));

  /**
   * @param {() => Promise<string>} gameId Asked for before each attempt to connect.
   * @param {Listener} listener
   * @param {() => boolean} [leavesWhenHidden]
   */
  constructor(gameId, listener, leavesWhenHidden = () => false) {
    this.listener = listener;
    this.leavesWhenHidden = leavesWhenHidden;
    this.#socket = new Socket(async () => `/ws/games/${await gameId().catch((error) => this.#gotNoGame(error))}`, {
      onOpen: () => this.#commands.transmitFirst(),
      onMessage: (message) => this.#receive(message),
      onLost: () => listener.onOnline(false),
      finalCloses: FINAL_CLOSES,
    });
    document.addEventListener("visibilitychange", () => this.#leaveIfHidden());
    this.reopen();
  }

  /**
   * @param {Command} command
   * @returns {Promise<Result>}
   */
  send(command) {
    const result = this.#commands.send(command);
    if (this.#socket.isIdle) this.reopen();
    return result;
  }

  reopen() {
    return this.#socket.start();
  }

  /** @param {Error} error A refusal's code is its cause. */
  #gotNoGame(error) {
    const { message, cause } = error;
    if (typeof cause !== "string" || PASSING_REFUSALS.includes(cause)) {
      this.listener.onWait(message);
    } else {
      this.#socket.stop(); // the site would not store the game, so only another command asks again
      this.listener.onOnline(true);
      this.#commands.forget(cause, message);
    }
    throw error;
  }

  /** @param {any} message */
  #receive(message) {
    this.listener.onOnline(true);
    if (message.type === "state") {
      this.listener.onState(message);
      this.#leaveIfHidden();
    }
    this.#commands.receive(message);
  }

  #leaveIfHidden() {
    if (document.hidden && this.#commands.areAnswered && this.leavesWhenHidden()) this.#socket.suspend();
  }
}
