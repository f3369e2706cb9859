/** A socket that only listens. It notices silence, and comes back by itself after a pause. */

const ANSWER_WITHIN_MS = 4000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
const BUSY_RETRY_MS = 5000;
const CLOSE_BUSY = 4429;

/**
 * @typedef {object} Listener
 * @property {number} pingEveryMs
 * @property {(message: any) => void} onMessage
 * @property {() => void} [onOpen]
 * @property {(why: string, code?: number) => void} onLost It may call `stop`.
 * @property {() => Promise<unknown>} [prepare] Awaited before each attempt, which fails with it.
 */

export class ListeningSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** Stands for the present attempt, so that one which was stopped goes no further. */
  #attempt = {};
  #failures = 0;
  #retry = 0;
  #pings = 0;
  #deadline = 0;

  /**
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.url = location.origin.replace("http", "ws") + path;
    this.listener = listener;
    // Browsers may keep a page alive behind Back.
    addEventListener("pagehide", () => this.stop());
    // A phone that has slept, or changed networks, may have lost its socket without a word.
    addEventListener("online", () => this.#ping());
    document.addEventListener("visibilitychange", () => document.hidden || this.#ping());
  }

  async start() {
    this.stop();
    const attempt = this.#attempt;
    try {
      await this.listener.prepare?.();
      if (attempt === this.#attempt) this.#connect();
    } catch (error) {
      if (attempt === this.#attempt) this.#lost(/** @type {Error} */ (error).message);
    }
  }

  stop() {
    this.#attempt = {};
    clearTimeout(this.#retry);
    clearInterval(this.#pings);
    this.#heard();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(this.url));
    this.#expectAnswer(2 * ANSWER_WITHIN_MS); // a handshake takes several round trips
    socket.onopen = () => {
      this.#heard();
      this.listener.onOpen?.();
    };
    socket.onmessage = ({ data }) => {
      this.#heard();
      this.#failures = 0; // not on opening, since a busy site accepts a socket in order to close it
      this.listener.onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) =>
      this.#lost(code === CLOSE_BUSY ? "The site is busy. Trying again shortly…" : undefined, code);
    this.#pings = setInterval(() => this.#ping(), this.listener.pingEveryMs);
  }

  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send('{"type":"ping"}');
    this.#expectAnswer(ANSWER_WITHIN_MS);
  }

  /**
   * A stalled socket still looks open. A slow site gets longer with each failure, so as not to be mobbed.
   * @param {number} withinMs
   */
  #expectAnswer(withinMs) {
    this.#deadline ||= setTimeout(() => this.#lost(), withinMs * Math.min(1 + this.#failures, 4));
  }

  #heard() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  /**
   * @param {string} [why]
   * @param {number} [code]
   */
  #lost(why = "Connection lost. Reconnecting…", code = undefined) {
    this.stop();
    const first = code === CLOSE_BUSY ? BUSY_RETRY_MS : FIRST_RETRY_MS;
    const pause = Math.min(first * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // Spread out, so that a crowd does not come back together.
    this.#retry = setTimeout(() => this.start(), pause * (1 + Math.random()));
    this.listener.onLost(why, code);
  }
}
