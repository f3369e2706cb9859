/** A member's game in a round. The room's page shows what follows it. */

import { Commands } from "../play/commands.js";
import { Game } from "../play/game.js";
import { announce, showNotice } from "../play/notice.js";
import { find } from "../site/dom.js";
import { ownResult } from "./state.js";
import { howToMove } from "./wording.js";

/** @import { Command, State } from "../play/state.js" */
/** @import { RoomConnection } from "./connection.js" */
/** @import { Round } from "./state.js" */

/** It is played over the room's socket, and is stored only with its first command. */
export class RoundGame extends Game {
  #commands;
  #round;
  /** Until a command of this round is answered, a state can only be of the round before. */
  #isAnswered = false;
  #beforeConnecting = { id: "", version: 0 };

  /**
   * @param {Round} round One with an opening.
   * @param {RoomConnection} room
   * @param {{subline(): string, onDraw(): void}} page
   */
  constructor(round, room, page) {
    super(/** @type {State} */ (round.opening));
    this.room = room;
    this.page = page;
    this.#round = round.number;
    this.#commands = new Commands((text) => room.send(text), showNotice);
    room.listener = {
      onOpen: () => {
        this.#beforeConnecting = this.state;
        this.#commands.transmitFirst();
        if (this.state.id && !this.state.outcome) this.#look();
      },
      onMessage: (message) => {
        if (this.#commands.receive(message)) this.#isAnswered = true;
        else if (message.type === "state" && this.#isAnswered) this.#receive(message);
        else if (message.type === "room") this.resume();
      },
    };
  }

  /** Asks for a game that was begun before this page was loaded, or on another. */
  resume() {
    const { room } = this.room;
    const own = room.round?.number === this.#round ? ownResult(room) : null;
    if (!this.state.id && (own?.steps || own?.hints)) this.#look();
  }

  /** @param {Round} round */
  async beginRound(round) {
    await this.switchTo(/** @type {State} */ (round.opening), () => {
      this.#commands.forget();
      this.#isAnswered = false;
    });
    this.#round = round.number;
  }

  /** @param {Command | {type: "look"}} command */
  send(command) {
    return this.#commands.send(command, { round: this.#round });
  }

  /**
   * Only a restore from a backup takes a game back, and then the page's state is the false one.
   * @param {State} state
   */
  #receive(state) {
    const { id, version } = this.#beforeConnecting;
    if (id && id === this.state.id && (state.id !== id || state.version < version)) location.reload();
    else this.show(state);
  }

  #look() {
    if (this.#commands.areAnswered) this.send({ type: "look" });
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
