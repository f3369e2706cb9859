/** A socket that only listens. It notices silence, and comes back by itself after a pause. */

const PING_EVERY_MS = 15_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
const BUSY_RETRY_MS = 5000;
const CLOSE_BUSY = 4429;

/**
 * @typedef {object} Listener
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

  /**
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.url = location.origin.replace("http", "ws") + path;
    this.listener = listener;
    // Browsers may keep a page alive behind Back.
    addEventListener("pagehide", () => this.stop());
    addEventListener("pageshow", ({ persisted }) => persisted && this.start());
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
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(this.url));
    let answered = true;
    socket.onopen = () => this.listener.onOpen?.();
    socket.onmessage = ({ data }) => {
      answered = true;
      this.#failures = 0; // not on opening, since a busy site accepts a socket in order to close it
      this.listener.onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) =>
      this.#lost(code === CLOSE_BUSY ? "The site is busy. Trying again shortly…" : undefined, code);
    // A stalled socket still looks open.
    this.#pings = setInterval(() => {
      if (!answered || socket.readyState !== WebSocket.OPEN) return this.#lost();
      answered = false;
      socket.send('{"type":"ping"}');
    }, PING_EVERY_MS);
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
