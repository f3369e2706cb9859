/** The site's one kind of websocket. It notices silence, and comes back by itself after a pause. */

import { gettext } from "./translation.js";

const PING_EVERY_MS = 4000;
const ANSWER_WITHIN_MS = 4000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
/** The site has too many sockets to open, so the next pause is the longest. */
const CLOSE_BUSY = 4429;
const LEAST_BUSY_RETRY_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} onMessage
 * @property {(why: string, code?: number) => void} onLost It may call `stop`.
 * @property {() => void} [onOpen]
 * @property {number} [pingEveryMs]
 * @property {number[]} [finalCloses] After these the page is reloaded, and then says what has happened.
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** Stands for the present attempt, so that one which was stopped goes no further. */
  #attempt = {};
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #isSuspended = false;
  /** Whether it has been stopped or suspended, and so would not connect by itself. */
  isIdle = true;

  /**
   * @param {() => string | Promise<string>} path Asked for before each attempt, which fails with it.
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.path = path;
    this.listener = listener;
    setInterval(() => this.#ping(), listener.pingEveryMs ?? PING_EVERY_MS);
    // Browsers may keep a page alive behind Back.
    addEventListener("pagehide", () => this.isIdle || this.suspend());
    // A phone that has slept, or changed networks, may have lost its socket without a word.
    const wake = () => (this.#retry || this.#isSuspended ? this.start() : this.#ping());
    addEventListener("online", wake);
    addEventListener("pageshow", wake);
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  /** Connects afresh, with the cookies that the browser has now. */
  async start() {
    this.stop();
    this.isIdle = false;
    const attempt = this.#attempt;
    try {
      const path = await this.path();
      if (attempt === this.#attempt) this.#connect(path);
    } catch (error) {
      if (attempt === this.#attempt) this.#lost(/** @type {Error} */ (error).message);
    }
  }

  stop() {
    this.#attempt = {};
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#retry = this.#deadline = 0;
    [this.isIdle, this.#isSuspended] = [true, false];
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** Stops until the page is next looked at. */
  suspend() {
    this.stop();
    this.#isSuspended = true;
  }

  /** @param {string} text Dropped unless the socket is open. The site answers each. */
  send(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#expectAnswer();
  }

  /** @param {string} path */
  #connect(path) {
    const socket = (this.#socket = new WebSocket(location.origin.replace("http", "ws") + path));
    this.#expectAnswer();
    socket.onopen = () => {
      this.#heard();
      this.listener.onOpen?.();
    };
    socket.onmessage = ({ data }) => {
      this.#heard();
      this.#failures = 0; // not on opening, since a busy site accepts a socket in order to close it
      this.listener.onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => this.#lost(code === CLOSE_BUSY ? gettext("The site is busy. Trying again shortly…") : undefined, code);
  }

  #ping() {
    this.send('{"type":"ping"}');
  }

  /** A stalled socket still looks open. A slow site gets longer with each failure, so as not to be mobbed. */
  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#lost(), ANSWER_WITHIN_MS * Math.min(1 + this.#failures / 2, 2));
  }

  #heard() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  /**
   * @param {string} [why]
   * @param {number} [code]
   */
  #lost(why = gettext("Connection lost. Reconnecting…"), code = undefined) {
    this.stop();
    if (code && this.listener.finalCloses?.includes(code)) return location.reload();
    this.isIdle = false;
    const first = code === CLOSE_BUSY ? LONGEST_RETRY_MS : FIRST_RETRY_MS;
    const pause = Math.min(first * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // Spread out, so that a crowd does not come back together.
    const least = code === CLOSE_BUSY ? LEAST_BUSY_RETRY_MS : pause / 2;
    this.#retry = setTimeout(() => this.start(), least + Math.random() * (pause - least));
    this.listener.onLost(why, code);
  }
}
