/** Keeping a page's room up to date, and asking for changes to it. */

import { post } from "../site/api.js";
import { embedded, find } from "../site/dom.js";
import { Socket } from "../site/socket.js";

/** @import { Room } from "./state.js" */

/** The viewer is signed out or no longer in the room, or the room is gone. */
const FINAL_CLOSES = [4401, 4403, 4404];

export class RoomConnection {
  /** @type {Room} */
  room = embedded("room-state");
  /** @type {{onOpen(): void, onMessage(message: any): void} | null} The game that shares the socket. */
  listener = null;
  #socket;

  /**
   * @param {(room: Room, before: Room | null) => void} draw
   * @param {{onWall?: boolean}} [options]
   */
  constructor(draw, { onWall = false } = {}) {
    this.draw = draw;
    this.onWall = onWall;
    const banner = find("#room-offline");
    let isFirst = true;
    this.#socket = new Socket(() => `/ws/rooms/${this.room.code}${onWall ? "?screen=on" : ""}`, {
      onOpen: () => {
        isFirst = true;
        this.listener?.onOpen();
      },
      onMessage: (message) => {
        banner.hidden = true;
        // A socket's first state is believed even if it is older: the site may have been restored.
        if (message.type === "room") this.#show(message, isFirst);
        isFirst = false;
        this.listener?.onMessage(message);
      },
      finalCloses: FINAL_CLOSES,
      onLost: (why) => {
        banner.textContent = why;
        banner.hidden = false;
      },
    });
  }

  start() {
    this.draw(this.room, null);
    this.#socket.start();
  }

  /** @param {string} text */
  send(text) {
    this.#socket.send(text);
  }

  /**
   * @param {string} action The end of one of the room's routes.
   * @param {object} [body]
   */
  async ask(action, body) {
    const room = await post(`/api/rooms/${this.room.code}/${action}`, body);
    if (!this.onWall) this.#show(room); // the answer is the host's own view
  }

  /**
   * The socket stops first, since the site would close it, and the page then reload.
   * @param {string} action One that ends the viewer's part in the room.
   * @param {object} [body]
   */
  async leave(action, body) {
    this.#socket.stop();
    try {
      await post(`/api/rooms/${this.room.code}/${action}`, body);
    } catch (error) {
      this.#socket.start();
      throw error;
    }
  }

  /** @param {Room} room */
  #show(room, evenIfOlder = false) {
    const before = this.room;
    if (room.version < before.version && !evenIfOlder) return;
    this.room = room;
    // The page is made for the viewer's part in the room.
    if (room.host !== before.host || room.you !== before.you) location.reload();
    else this.draw(room, before);
  }
}
