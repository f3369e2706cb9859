/** A member's game in a round. The room's page shows what follows it. */

import { Game } from "../play/game.js";
import { announce } from "../play/notice.js";
import { post } from "../site/api.js";
import { find } from "../site/dom.js";
import { ownResult } from "./state.js";
import { howToMove } from "./wording.js";

/** @import { Command, State } from "../play/state.js" */
/** @import { Room } from "./state.js" */

/** The board is drawn at once, but a crowd's games are stored over a while, or at a first command. */
const WAIT_MS_A_MEMBER = 25;
const NEWS_OF_A_ROUND_MS = 1000;

export class RoundGame extends Game {
  #isInUse = false;
  #stopWaiting = () => {};

  /**
   * @param {State} state A round's opening.
   * @param {{room(): Room, subline(): string, onDraw(): void}} page
   */
  constructor(state, page) {
    super(state);
    this.page = page;
  }

  start() {
    super.start();
    this.connect();
  }

  async gameId() {
    while (!this.state.id) {
      const [opening, room] = [this.state, this.page.room()];
      const own = ownResult(room);
      if (!this.#isInUse && !own?.steps && !own?.hints) await this.#wait(Math.random() * WAIT_MS_A_MEMBER * room.members.length);
      const stored = await post(`/api/rooms/${room.code}/play`);
      if (this.state !== opening) continue;
      if (stored.start === opening.start && stored.target === opening.target && stored.mode === opening.mode) this.show(stored);
      else await this.#wait(NEWS_OF_A_ROUND_MS); // another has begun, and is about to take the board
    }
    return this.state.id;
  }

  /** @param {State} state */
  switchTo(state) {
    this.#isInUse = false;
    return super.switchTo(state);
  }

  /** @param {Command} command */
  ask(command) {
    this.#isInUse = true;
    this.#stopWaiting();
    return super.ask(command);
  }

  /**
   * @param {number} ms
   * @returns {Promise<void>}
   */
  #wait(ms) {
    return new Promise((resolve) => setTimeout((this.#stopWaiting = resolve), ms));
  }

  /** @returns {[string, string | Node]} */
  headline() {
    const [heading, line] = super.headline();
    return [heading, this.state.outcome ? line : this.page.subline()];
  }

  standingNotice() {
    return super.standingNotice() || (this.state.moves.length || this.lesson.isOpen ? "" : howToMove(Boolean(this.state.clue), this.state.stretch));
  }

  announceEnd() {
    announce(find("#headline").textContent ?? "");
  }

  drawEnd() {}

  /** @param {State | null} before */
  draw(before) {
    const isClued = "clue" in this.state;
    find("#clue").textContent = "";
    find("#clue-card").hidden = !isClued;
    find("#undo").hidden = isClued;
    super.draw(before);
    find("#main").classList.remove("ended");
    this.page.onDraw();
  }
}
