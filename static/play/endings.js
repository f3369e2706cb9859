/** How a game ended, put into words. */

import { capitals } from "../site/alphabet.js";
import { make } from "../site/dom.js";
import { gettext, ngettext, pgettext } from "../site/translation.js";
import { labels, sentences, stepCount } from "../site/words.js";
import { nameOf, playerAt, shortNameOf, topWord } from "./state.js";

/** @import { State } from "./state.js" */

export const SECRET = gettext("This ladder would give away today's puzzle, so it is secret until tomorrow.");

/**
 * @typedef {object} Ending
 * @property {string} heading
 * @property {string} summary
 * @property {string} [medal] A picture.
 * @property {"glad" | "festive"} [mood]
 */

/**
 * @param {State} state
 * @param {boolean} [isRetry]
 * @returns {Ending}
 */
export function ending(state, isRetry = false) {
  const { winner = null, reason = "" } = state.outcome ?? {};
  if (reason === "cancelled") return { heading: gettext("This invitation has ended"), summary: gettext("It was cancelled, or nobody joined within 30 days.") };
  if (reason === "abandoned") return { heading: gettext("No result"), summary: gettext("One player left, and the other ended the game.") };
  if (state.against_par) return score(state, isRetry);
  if (winner === null) return { heading: gettext("It's a tie"), summary: whyTied(state), medal: "handshake" };
  const summary = whyWon(state, winner);
  if (winner === state.you) return { heading: gettext("You win!"), summary, medal: "trophy", mood: "festive" };
  const name = shortNameOf(state, winner);
  return { heading: name ? gettext("%(name)s wins", { name }) : gettext("Well played"), summary };
}

/**
 * The line under the heading of a game for one.
 * @param {State} state
 * @param {string} [title]
 */
export function whatEnded(state, title) {
  if (state.outcome?.reason === "cancelled") return "";
  const isClimbed = topWord(state) === state.target;
  const puzzle = title ? make("i", {}, title) : gettext("%(start)s to %(target)s", { start: capitals(state.start), target: capitals(state.target) });
  return make("span", {}, puzzle, isClimbed && ` · ${stepCount(state.moves.length)}`);
}

/**
 * What a player tells their friends. It names no word but the two ends.
 * @param {State} state
 */
export function shareText(state) {
  const [start, target, steps] = [capitals(state.start), capitals(state.target), state.moves.length];
  const winner = state.outcome?.winner;
  if (!state.against_par) {
    if (!winner) return gettext("%(first)s and %(second)s played %(start)s to %(target)s, and nobody won.", { first: nameOf(state, 1), second: nameOf(state, 2), start, target });
    return gettext("%(winner)s beat %(loser)s on the ladder from %(start)s to %(target)s.", { winner: nameOf(state, winner), loser: nameOf(state, 3 - winner), start, target });
  }
  if (topWord(state) !== state.target) return gettext("Can you turn %(start)s into %(target)s, one letter at a time?", { start, target });
  return ngettext("%(start)s to %(target)s in %(count)s step. Can you do it?", "%(start)s to %(target)s in %(count)s steps. Can you do it?", steps, { start, target });
}

/** @param {State} state */
function whyTied(state) {
  const reason = state.outcome?.reason;
  if (reason === "agreed") return gettext("Both players agreed to a tie.");
  return reason === "timeout" ? gettext("Both players ran out of time.") : whyStuck(state);
}

/**
 * @param {State} state
 * @param {number} seat The winner's.
 */
function whyWon(state, seat) {
  const [winner, loser, target] = [nameOf(state, seat), nameOf(state, 3 - seat), capitals(state.target)];
  const [youWon, youLost] = [seat === state.you, 3 - seat === state.you];
  const steps = playerAt(state, seat)?.steps ?? state.moves.length;
  switch (state.outcome?.reason) {
    case "reached_target":
      return youWon
        ? ngettext("You reached %(target)s after %(count)s step.", "You reached %(target)s after %(count)s steps.", steps, { target })
        : ngettext("%(name)s reached %(target)s after %(count)s step.", "%(name)s reached %(target)s after %(count)s steps.", steps, { name: winner, target });
    case "out_of_lives":
      return youLost ? gettext("You ran out of lives.") : gettext("%(name)s ran out of lives.", { name: loser });
    case "timeout":
      return youLost ? gettext("You ran out of time.") : gettext("%(name)s ran out of time.", { name: loser });
    case "resigned":
      return youLost ? gettext("You resigned.") : gettext("%(name)s resigned.", { name: loser });
    default:
      return sentences(whyStuck(state), youWon ? gettext("You had more lives left.") : gettext("%(name)s had more lives left.", { name: winner }));
  }
}

/** @param {State} state */
function whyStuck(state) {
  const [top, target] = [capitals(topWord(state)), capitals(state.target)];
  return state.outcome?.reason === "no_moves" ? gettext("No unused word is one letter from %(word)s.", { word: top }) : gettext("No ladder leads from %(word)s to %(target)s any more.", { word: top, target });
}

/**
 * @param {State} state
 * @param {boolean} isRetry
 * @returns {Ending}
 */
function score(state, isRetry) {
  const { par, moves, players, outcome } = state;
  if (outcome?.reason !== "reached_target") {
    const summary = ngettext("It can be done in %(count)s step.", "It can be done in %(count)s steps.", par);
    return { heading: outcome?.reason === "timeout" ? gettext("Out of time") : gettext("A tough one"), summary, medal: "compass" };
  }
  if (state.ladder_is_secret) return { heading: pgettext("of a puzzle", "Solved"), summary: SECRET };
  const over = Math.max(0, moves.length - par);
  const hints = players.reduce((sum, player) => sum + player.hints_used, 0);
  const undos = players.reduce((sum, player) => sum + player.undos, 0);
  const helps = [hints ? ngettext("%(count)s hint", "%(count)s hints", hints) : gettext("no hints"), undos > 0 && ngettext("%(count)s undo", "%(count)s undos", undos)];
  if ("clue" in state) {
    const summary = labels(gettext("Every clue answered"), ...helps);
    return { heading: gettext("Solved!"), summary, medal: hints ? "party-popper" : "star", mood: hints ? "glad" : "festive" };
  }
  const overPar = [gettext("At par"), gettext("One over par"), gettext("Two over par"), gettext("Three over par")][over] ?? ngettext("%(count)s over par", "%(count)s over par", over);
  const summary = labels(players.length > 1 && stepCount(moves.length), overPar, ...helps, isRetry && gettext("Your first result stands"));
  if (over) return { heading: gettext("You made it!"), summary, medal: "party-popper", mood: "glad" };
  if (hints || undos) return { heading: gettext("Solved!"), summary, medal: "bullseye", mood: "glad" };
  return { heading: isRetry ? gettext("At par!") : gettext("Flawless!"), summary, medal: "star", mood: "festive" };
}
