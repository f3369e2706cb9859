/** The server's state of a game (see docs/protocol.md), and questions about it. */

import { embedded } from "../site/dom.js";
import { pgettext } from "../site/translation.js";
import { fenced } from "../site/words.js";

// `make lint` makes these types from games/play/schemas.py.
/** @import * as schemas from "../../.types/play.js" */

/**
 * The puzzle is null while a Race waits, but no board is drawn then.
 * @typedef {schemas.State & {start: string, target: string, par: number}} State
 */
/** @typedef {schemas.PlayerState} Player */
/** @typedef {schemas.MoveState} Move */
/** @typedef {schemas.HintState} Hint */
/** @typedef {{type: string, after?: string, word?: string, ask_again?: boolean}} Command */
/** @typedef {{ok: boolean, code?: string, message?: string, hint?: Hint}} Result */

const LONGEST_SHORT_NAME = 8;

/** @param {State} state */
export function topWord(state) {
  return state.ladder[state.ladder.length - 1];
}

/** @param {State} state */
export function canMove(state) {
  return state.status === "playing" && state.you !== null && (state.turn ?? state.you) === state.you;
}

/**
 * @param {State} state
 * @param {number | null} seat
 */
export function playerAt(state, seat) {
  return state.players.find((player) => player.seat === seat);
}

/**
 * The other player, if the viewer has one.
 * @param {State} state
 */
export function opponentOf(state) {
  return state.you === null ? undefined : playerAt(state, 3 - state.you);
}

/**
 * The other player, if the game is on and they do not have it open.
 * @param {State} state
 */
export function absentOpponent(state) {
  const other = opponentOf(state);
  return state.status === "playing" && other?.presence !== "here" ? other : undefined;
}

/**
 * Whether the game waits for an absent player, with no clock to end it.
 * @param {State} state
 */
export function mayNudge(state) {
  return Boolean(absentOpponent(state)) && !state.clock && state.turn !== state.you;
}

/**
 * For a sentence about someone else. One about the viewer is a sentence of its own.
 * @param {State} state
 * @param {number | null} seat
 */
export function nameOf(state, seat) {
  return fenced(playerAt(state, seat)?.name ?? "");
}

/**
 * For a heading between the two players: "Otter" for Jolly Otter. Empty if it would not fit.
 * @param {State} state
 * @param {number} seat
 */
export function shortNameOf(state, seat) {
  const { name = "", face = "" } = playerAt(state, seat) ?? {};
  // A made-up name keeps the language that it was made in, which is often English or the reader's.
  const animals = [face, embedded("face-names")[face]?.toLowerCase()];
  const animal = name.split(/[ -]/).find((word) => animals.includes(word.toLowerCase()));
  const fitting = [name, animal ?? name.split(" ")[0]];
  return fenced(fitting.find((each) => [...each].length <= LONGEST_SHORT_NAME) ?? "");
}

/**
 * A seat's caption, which stands alone.
 * @param {State} state
 * @param {number | null} seat
 */
export function labelOf(state, seat) {
  return seat === state.you ? pgettext("the reader's seat", "You") : nameOf(state, seat);
}

/** @param {number} seat */
export function markOf(seat) {
  return seat === 1 ? "●" : "◆";
}

/** @param {State} state */
export function hasMoved(state) {
  return state.moves.some(({ seat }) => seat === state.you);
}

/**
 * Of the next word, in letters: how many tiles to offer, and the most that there may be.
 * @param {State} state
 */
export function lengthsAllowed(state) {
  const top = [...topWord(state)].length;
  const usual = top + { add: 1, drop: -1, change: 0 }[state.clue_kind ?? "change"];
  return { usual, most: top + Number(state.stretch) };
}
