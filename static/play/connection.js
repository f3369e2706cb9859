/** A game's socket. It reconnects by itself and resends unanswered commands under the same id. */

/** @import { Command, Result, State } from "./state.js" */

const PING_EVERY_MS = 4000;
const ANSWER_WITHIN_MS = 4000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
const RESEND_AFTER_MS = 1000;
/** The player is signed out or banned, or there is no such game. A reload says which. */
const FINAL_CLOSES = [4401, 4404];
/** The site has too many sockets to open, so the next pause is the longest. */
const CLOSE_BUSY = 4429;
const PASSING_REFUSALS = ["unavailable", "rate_limited"];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /**
   * Only the first is sent, so that none overtakes one that was told to wait.
   * @type {{id: string, text: string, resolve: (result: Result) => void}[]}
   */
  #unanswered = [];
  #failures = 0;
  #deadline = 0;
  #retry = 0;
  /** The site would not store the game. Only another command is a reason to ask again. */
  #refused = false;
  #hasLeft = false;

  /**
   * @param {() => Promise<string>} gameId Asked for before each attempt to connect.
   * @param {{onState(state: State): void, onOnline(online: boolean): void, onWait(why: string): void}} listener
   * @param {() => boolean} [leavesWhenHidden]
   */
  constructor(gameId, listener, leavesWhenHidden = () => false) {
    this.gameId = gameId;
    this.listener = listener;
    this.leavesWhenHidden = leavesWhenHidden;
    setInterval(() => this.#ping(), PING_EVERY_MS);
    const wake = () => (this.#retry || this.#hasLeft ? this.reopen() : this.#ping());
    addEventListener("online", wake);
    addEventListener("pageshow", wake);
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#leaveIfHidden() : wake()));
    this.reopen();
  }

  /**
   * @param {Command} command
   * @returns {Promise<Result>}
   */
  send(command) {
    // crypto.randomUUID is missing on plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new Promise((resolve) => {
      const text = JSON.stringify({ ...command, id });
      if (this.#unanswered.push({ id, text, resolve }) === 1) this.#transmitFirst();
      if (this.#refused || this.#hasLeft) this.reopen();
    });
  }

  /** Connects afresh, with the cookies that the browser has now. */
  async reopen() {
    this.#drop();
    this.#refused = this.#hasLeft = false;
    let id;
    try {
      id = await this.gameId();
    } catch (error) {
      return this.#gotNoGame(/** @type {Error} */ (error));
    }
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/games/${id}`);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => this.#transmitFirst();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => (FINAL_CLOSES.includes(code) ? location.reload() : this.#lost(code));
  }

  /** @param {Error} error A refusal's code is its cause. */
  #gotNoGame({ message, cause }) {
    if (typeof cause !== "string" || PASSING_REFUSALS.includes(cause)) {
      this.listener.onWait(message);
      return this.#lost();
    }
    this.#refused = true;
    this.listener.onOnline(true);
    this.forgetCommands(cause, message);
  }

  /** Refuses those that are still unanswered. */
  forgetCommands(code = "not_playing", message = "") {
    for (const { resolve } of this.#unanswered.splice(0)) resolve({ ok: false, code, message });
  }

  /** @param {any} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    this.#deadline = this.#failures = 0;
    this.listener.onOnline(true);
    if (message.type === "state") {
      this.listener.onState(message);
      this.#leaveIfHidden();
    }
    const [asked] = this.#unanswered;
    if (message.type !== "result" || message.id !== asked?.id) return;
    if (PASSING_REFUSALS.includes(message.code)) {
      this.listener.onWait(message.message);
      setTimeout(() => this.#unanswered[0] === asked && this.#transmitFirst(), RESEND_AFTER_MS);
    } else {
      this.#unanswered.shift();
      this.#transmitFirst();
      asked.resolve(message);
    }
  }

  #leaveIfHidden() {
    if (!document.hidden || this.#unanswered.length || !this.leavesWhenHidden()) return;
    this.#drop();
    this.#hasLeft = true;
  }

  #transmitFirst() {
    if (this.#unanswered.length) this.#transmit(this.#unanswered[0].text);
  }

  #ping() {
    this.#transmit('{"type":"ping"}');
  }

  /** @param {string} text */
  #transmit(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#expectAnswer();
  }

  /** A stalled socket still looks open, so silence counts as a lost connection. */
  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#lost(), ANSWER_WITHIN_MS * Math.min(1 + this.#failures / 2, 2));
  }

  /** @param {number} [code] */
  #lost(code) {
    this.#drop();
    this.listener.onOnline(false);
    const first = code === CLOSE_BUSY ? LONGEST_RETRY_MS : FIRST_RETRY_MS;
    const pause = Math.min(first * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retry = setTimeout(() => this.reopen(), pause * (0.5 + Math.random() / 2));
  }

  #drop() {
    clearTimeout(this.#deadline);
    clearTimeout(this.#retry);
    this.#deadline = this.#retry = 0;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
