/** What a Duel's review has found, put into words. */

import { capitals } from "../site/alphabet.js";
import { gettext } from "../site/translation.js";
import { sentences } from "../site/words.js";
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
  if (move && isOwn) return gettext("Your last chance was move %(number)s: %(word)s would have won.", { number: move, word: better });
  if (move) return gettext("%(name)s's last chance was move %(number)s: %(word)s would have won.", { name, number: move, word: better });
  if (word) return isOwn ? gettext("You could still have won, by playing %(word)s.", { word: better }) : gettext("%(name)s could still have won, by playing %(word)s.", { name, word: better });
  if (moves_before !== null) return isOwn ? gettext("You were still winning when the game ended.") : gettext("%(name)s was still winning when the game ended.", { name });
  if (is_sure) return isOwn ? gettext("There was no move with which you could have forced a win.") : gettext("There was no move with which %(name)s could have forced a win.", { name });
  return isOwn ? gettext("We found no move with which you could have forced a win.") : gettext("We found no move with which %(name)s could have forced a win.", { name });
}

/**
 * Whom the puzzle favoured.
 * @param {State} state
 */
export function edge(state) {
  const given = state.edge === state.you ? gettext("This puzzle's length gave you the edge.") : gettext("This puzzle's length gave %(name)s the edge.", { name: nameOf(state, state.edge) });
  return sentences(given, gettext("The edge changes hands in a rematch."));
}
