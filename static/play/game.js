/** One game on the page: holds the server's latest state, draws it, and sends commands. */

import { post } from "../site/api.js";
import { closeDialog } from "../site/dialogs.js";
import { embedded, find } from "../site/dom.js";
import { SITE_NAME } from "../site/name.js";
import { pauseTaps } from "../site/taps.js";
import { gettext } from "../site/translation.js";
import { showOwn } from "../site/you.js";
import { drawAbsence } from "./absence.js";
import { drawActions, setUpActions } from "./actions.js";
import { alertOf, leavesWhenHidden } from "./alerts.js";
import { drawBoard, onLetterPicked } from "./board.js";
import { setClock } from "./clock.js";
import { Connection } from "./connection.js";
import { Entry } from "./entry.js";
import { drawInvitation, setUpInvitation } from "./invitation.js";
import { buildKeyboard } from "./keyboard.js";
import { Lesson } from "./lesson.js";
import { announce, showNotice } from "./notice.js";
import { setUpReadingAloud } from "./read-aloud.js";
import { drawResult } from "./result.js";
import { drawSeats } from "./seats.js";
import { noteDrawn } from "./seen.js";
import { canMove, hasMoved, lengthsAllowed, mayNudge, opponentOf, playerAt, topWord } from "./state.js";
import { suggestButton } from "./suggest.js";
import { encouragement, headline, news, pressingNotice, ruleOf, standingNotice, terms, tieCalledOff, tooLate, tooLong } from "./wording.js";

/** @import { Command, Result, State } from "./state.js" */

export class Game {
  /** @type {Connection | null} */
  #connection = null;
  /** @type {string[]} Words entered and not yet confirmed. Only the first has been sent. */
  #entered = [];
  #onNextState = () => {};
  /** @type {Promise<unknown> | null} The last of the words, hints and undos that are under way. */
  #lastInLine = null;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.entry = new Entry({
      onWord: (word) => {
        if (this.lesson.takes(word, topWord(this.state))) return showNotice(this.standingNotice());
        if (this.#entered.push(word) === 1) this.entry.showPending(word);
        this.#inOrder(() => this.#playNextWord());
      },
      onEdit: (word) => showNotice(tooLong(word, this.state) || this.standingNotice()),
    });
    this.lesson = new Lesson(this.entry, () => showNotice(this.standingNotice()));
  }

  start() {
    const keys = document.getElementById("keys");
    if (keys) buildKeyboard(keys, this.entry);
    if (this.state.status === "waiting") setUpInvitation(this);
    setUpActions(this);
    setUpReadingAloud();
    onLetterPicked((position) => {
      this.lesson.putAside();
      if (canMove(this.state)) this.entry.replace(topWord(this.state), position);
      return canMove(this.state);
    });
    this.draw(null);
    if (this.state.id) this.connect();
  }

  /** The id of the game to connect to. */
  async gameId() {
    if (!this.state.id) {
      // A page for one player stores nothing until the first command.
      const { path, body } = embedded("begin");
      const state = await post(path, body).catch((error) => (error.cause === "stale" ? null : Promise.reject(error)));
      // A curator has replaced the puzzle: the waiting command was meant for another one.
      if (state?.start !== this.state.start || state.target !== this.state.target) {
        history.replaceState({ replaced: true }, ""); // outlives the reload, for the page to explain it
        await new Promise(() => location.reload());
      }
      this.show(state);
      this.stored();
    }
    return this.state.id;
  }

  /** Gives a game that has just been stored an address, so that a reload finds it. */
  stored() {
    history.replaceState(null, "", `/games/${this.state.id}${location.search}`);
  }

  /**
   * Puts another game on the same board.
   * @param {State} state
   * @param {() => void} forgetCommands Refuses those of the game before.
   */
  async switchTo(state, forgetCommands) {
    do {
      forgetCommands();
      await new Promise((resolve) => setTimeout(resolve)); // for whoever awaited those to finish
    } while (this.#lastInLine);
    this.entry.clear();
    this.state = state;
    this.draw(null);
  }

  /** @returns {[string, string | Node]} */
  headline() {
    return headline(this.state, find("#main").dataset);
  }

  standingNotice() {
    return this.lesson.isOpen ? pressingNotice(this.state) : standingNotice(this.state, find("#main").dataset.rule);
  }

  /**
   * Sends a command, and shows the reason if it is refused.
   * @param {Command} command
   * @returns {Promise<Result>}
   */
  async ask(command) {
    const asked = this.state;
    const result = await this.send(command);
    if (result.ok) return result;
    let message = result.message ?? "";
    if (result.code === "stale" || (result.code === "not_your_turn" && canMove(asked))) {
      // Someone else got there first. Their state would sweep the reason away, so it goes ahead.
      if (topWord(this.state) === topWord(asked)) await this.#nextState();
      message = tooLate(this.state);
    }
    const action = result.code === "not_a_word" && !this.state.family && suggestButton(command.word ?? "", this.entry);
    const kindly = command.type === "move" && this.state.clue && encouragement(result.code, command.word ?? "", this.state);
    if (kindly) message = kindly;
    showNotice(message, { wrong: !kindly, action });
    announce(message);
    return result;
  }

  /**
   * Asks about the top word, once the player's own earlier words and undos have been played.
   * @param {"hint" | "undo"} type
   * @returns {Promise<Result | null>} Null if the game ended first.
   */
  askAtTop(type) {
    return this.#inOrder(async () => {
      if (this.state.outcome) return null;
      const after = topWord(this.state);
      const result = await this.ask({ type, after });
      if (type === "undo" && result.ok && topWord(this.state) === after) await this.#nextState();
      return result;
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} action
   * @returns {Promise<T>}
   */
  async #inOrder(action) {
    const done = (this.#lastInLine = this.#lastInLine?.then(action, action) ?? action());
    try {
      return await done;
    } finally {
      if (this.#lastInLine === done) this.#lastInLine = null;
    }
  }

  /** @param {State} state */
  show(state) {
    const before = this.state;
    const seated = state.you !== null && before.you === null;
    const unseated = state.you === null && before.you !== null;
    // The socket's cookie is older than a seat that this browser has just taken, in any tab.
    if (seated || (!state.you && before.status === "waiting" && state.status === "playing")) {
      this.#connection?.reopen();
    }
    if (state.version === before.version) setClock(state);
    if (state.version < before.version || (state.version === before.version && !seated && !unseated)) return;
    this.state = state;
    this.draw(before);
    if (state.status !== before.status) pauseTaps(find("#main"));
    if (state.tie_offer !== before.tie_offer || mayNudge(state) !== mayNudge(before)) pauseTaps(find("#actions"));
    announce(news(before, state));
    if (state.outcome && !before.outcome) this.announceEnd();
    if (state.clock && canMove(state) && !canMove(before)) closeDialog("meaning");
    const alerted = alertOf(before, state);
    this.#onNextState();
    if (state.rematch && !before.rematch) alerted.finally(() => location.assign(`/games/${state.rematch}`));
    // The player's own offer has come back, to learn whether they are still here.
    const returned = before.rematch_offer === state.you && state.rematch_offer === opponentOf(state)?.seat;
    if (returned && !document.hidden) this.ask({ type: "rematch" });
  }

  announceEnd() {
    // Not the heading: a screen reader would say that at once, ahead of the last move.
    find("#result").focus({ preventScroll: true });
    announce(find("#headline").textContent ?? "");
    for (const part of ["#subline", "#summary"]) announce(find(part).textContent ?? "");
  }

  /** @param {boolean} isLive Whether the game has ended just now. */
  drawEnd(isLive) {
    drawResult(this.state, isLive);
  }

  /** @param {State | null} before */
  draw(before) {
    const { state } = this;
    const playing = state.status === "playing";
    const [heading, line] = this.headline();
    if (!before?.outcome) find("#headline").textContent = heading; // or its medal would go
    find("#headline").dataset.seat = String(state.players.length > 1 && canMove(state) && state.you);
    find("#subline").replaceChildren(line);
    find("#terms").textContent = state.players.length > 1 ? terms(state, find("#terms").dataset) : "";
    document.title = `${canMove(state) && state.players.length > 1 ? "● " : ""}${heading} · ${SITE_NAME}`;

    // A watcher of a Race, or of a secret, has no ladder to see.
    const hasLadder = state.outcome?.reason !== "cancelled" && (state.you !== null || state.moves.length > 0);
    const ended = state.outcome !== null && hasLadder;
    find("#main").classList.toggle("playing", playing);
    find("#main").classList.toggle("ended", ended);
    document.body.classList.toggle("in-play", playing);
    find("#main").classList.toggle("can-move", canMove(state));
    if (hasMoved(state) || state.you === null) this.lesson.close();
    const shown = {
      invitation: state.status === "waiting",
      board: playing || ended,
      side: playing,
      aside: playing,
      keys: playing && state.you !== null,
      result: state.status === "over",
    };
    for (const [id, visible] of Object.entries(shown)) document.getElementById(id)?.toggleAttribute("hidden", !visible);

    const me = playerAt(state, state.you);
    if (me?.name && !state.outcome) showOwn(me);
    drawSeats(state);
    drawActions(state);
    drawAbsence(state);
    setClock(state);
    if (state.status === "waiting") drawInvitation(state);
    if (playing) this.#drawPlay(before);
    if (state.outcome && !before?.outcome) {
      if (ended) drawBoard(state, before);
      this.drawEnd(before !== null);
    }
    if (before && before.status !== state.status) closeDialog("confirm");
    noteDrawn(state);
  }

  /** @param {State | null} before */
  #drawPlay(before) {
    const { state } = this;
    drawBoard(state, before);
    document.getElementById("lesson-rule")?.replaceChildren(ruleOf(state, find("#main").dataset.rule));
    this.entry.resize(lengthsAllowed(state), state.stretch);
    const changed = before?.status !== "playing" || standingNotice(state) !== standingNotice(before) || topWord(before) !== topWord(state);
    if (changed) showNotice(`${tieCalledOff(before, state)} ${this.standingNotice()}`.trim());
    if (before?.status !== "playing" && !document.querySelector("dialog[open]")) this.entry.focus();
  }

  async #playNextWord() {
    const [word] = this.#entered;
    if (word === undefined) return; // it followed one that was refused
    const after = topWord(this.state);
    if (!(await this.ask({ type: "move", after, word })).ok) {
      this.#entered = [];
      return this.entry.showRefused(word, topWord(this.state));
    }
    // The result comes just ahead of its state, which the next word has to follow.
    // The word there may have accents that were not typed.
    if (topWord(this.state) === after) await this.#nextState();
    this.#entered.shift();
    this.entry.showPending(this.#entered[0] ?? "");
    if (!this.#entered.length) showNotice(this.standingNotice());
  }

  /** @returns {Promise<void>} Gives up after a second: a resent move may have been undone since. */
  #nextState() {
    return new Promise((resolve) => {
      this.#onNextState = resolve;
      setTimeout(resolve, 1000);
    });
  }

  /** @param {Command} command */
  send(command) {
    return this.connect().send(command);
  }

  connect() {
    let knownBeforeConnecting = 0;
    const gameId = () => {
      knownBeforeConnecting = this.state.version;
      return this.gameId();
    };
    return (this.#connection ??= new Connection(gameId, {
      // Only a restore from a backup takes a game back, and then the page's state is the false one.
      onState: (state) => (state.version < knownBeforeConnecting ? location.reload() : this.show(state)),
      onWait: (why) => showNotice(why),
      onOnline: (online) => {
        const banner = find("#offline");
        if (banner.hidden === online) return;
        banner.hidden = online;
        announce(online ? gettext("Connected again.") : (banner.textContent ?? ""));
      },
    }, () => leavesWhenHidden(this.state)));
  }
}
