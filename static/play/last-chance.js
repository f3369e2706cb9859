/** What a Duel's review has found, put into words. */

import { capitals } from "../site/words.js";
import { nameOf } from "./state.js";

/** @import { State } from "./state.js" */
/** @typedef {{seat: number, moves_before: number | null, word: string | null, is_sure: boolean}} LastChance */

/**
 * @param {State} state
 * @param {LastChance} chance
 * @param {number | null} move Its number, if it was played.
 */
export function lastChance(state, { seat, moves_before, word, is_sure }, move) {
  const [name, isOwn, better] = [nameOf(state, seat), seat === state.you, capitals(word ?? "")];
  if (move) return isOwn ? `Your last chance was move ${move}: ${better} would have won.` : `${name}'s last chance was move ${move}: ${better} would have won.`;
  if (word) return isOwn ? `You could still have won, by playing ${better}.` : `${name} could still have won, by playing ${better}.`;
  if (moves_before !== null) return isOwn ? "You were still winning when the game ended." : `${name} was still winning when the game ended.`;
  if (is_sure) return isOwn ? "There was no move with which you could have forced a win." : `There was no move with which ${name} could have forced a win.`;
  return isOwn ? "We found no move with which you could have forced a win." : `We found no move with which ${name} could have forced a win.`;
}

/**
 * Whom the puzzle favoured.
 * @param {State} state
 */
export function edge(state) {
  const passes = "The edge changes hands in a rematch.";
  return state.edge === state.you ? `This puzzle's length gave you the edge. ${passes}` : `This puzzle's length gave ${nameOf(state, state.edge)} the edge. ${passes}`;
}
