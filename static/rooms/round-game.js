/** A member's game in a round. The room's page shows what follows it. */

import { Game } from "../play/game.js";
import { announce } from "../play/notice.js";
import { find } from "../site/dom.js";

/** @import { State } from "../play/state.js" */

export class RoundGame extends Game {
  /**
   * @param {State} state
   * @param {{subline(): string, onDraw(): void}} page
   */
  constructor(state, page) {
    super(state);
    this.page = page;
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
