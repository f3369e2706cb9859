/** A member's game in a round. The room's page shows what follows it. */

import { Game } from "../play/game.js";
import { announce } from "../play/notice.js";
import { find } from "../site/dom.js";

/** @import { Command, State } from "../play/state.js" */

/** In a large room, sockets that opened at once would hold up the boards that others still wait for. */
const SOCKET_WAIT_MS_A_MEMBER = 10;

export class RoundGame extends Game {
  #isInUse = false;
  #stopWaiting = () => {};

  /**
   * @param {State} state
   * @param {{subline(): string, onDraw(): void, size(): number}} page
   */
  constructor(state, page) {
    super(state);
    this.page = page;
  }

  async gameId() {
    if (!this.#isInUse) {
      await new Promise((resolve) => {
        this.#stopWaiting = () => resolve(null);
        setTimeout(resolve, SOCKET_WAIT_MS_A_MEMBER * this.page.size());
      });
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

  /** @returns {[string, string | Node]} */
  headline() {
    const [heading, line] = super.headline();
    return [heading, this.state.outcome ? line : this.page.subline()];
  }

  standingNotice() {
    const how = this.state.clue ? "Answer the clue by changing one letter." : "Change one letter a step. Type each word and press Enter.";
    return super.standingNotice() || (this.state.moves.length ? "" : how);
  }

  announceEnd() {
    announce(find("#headline").textContent ?? "");
  }

  drawEnd() {}

  /** @param {State | null} before */
  draw(before) {
    const isClued = "clue" in this.state;
    find("#clue").textContent = "";
    find("#clue").hidden = !isClued;
    find("#undo").hidden = isClued;
    super.draw(before);
    this.page.onDraw();
  }
}
