/** How a game ended, put into words. */

import { make } from "../site/dom.js";
import { capitals, labels, plural, sentences, stepCount } from "../site/words.js";
import { nameOf, playerAt, shortNameOf, topWord } from "./state.js";

/** @import { State } from "./state.js" */

export const SECRET = "This ladder would give away today's puzzle, so it is secret until tomorrow.";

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
  if (reason === "cancelled") return { heading: "This invitation has ended", summary: "It was cancelled, or nobody joined within 30 days." };
  if (reason === "abandoned") return { heading: "No result", summary: "One player left, and the other ended the game." };
  if (state.against_par) return score(state, isRetry);
  if (winner === null) return { heading: "It's a tie", summary: whyTied(state), medal: "handshake" };
  const summary = whyWon(state, winner);
  if (winner === state.you) return { heading: "You win!", summary, medal: "trophy", mood: "festive" };
  const name = shortNameOf(state, winner);
  return { heading: name ? `${name} wins` : "Well played", summary };
}

/**
 * The line under the heading of a game for one.
 * @param {State} state
 * @param {string} [title]
 */
export function whatEnded(state, title) {
  if (state.outcome?.reason === "cancelled") return "";
  const isClimbed = topWord(state) === state.target;
  const puzzle = title ? make("i", {}, title) : `${capitals(state.start)} to ${capitals(state.target)}`;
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
    if (!winner) return `${nameOf(state, 1)} and ${nameOf(state, 2)} played ${start} to ${target}, and nobody won.`;
    return `${nameOf(state, winner)} beat ${nameOf(state, 3 - winner)} on the ladder from ${start} to ${target}.`;
  }
  if (topWord(state) !== state.target) return `Can you turn ${start} into ${target}, one letter at a time?`;
  return plural(steps, `${start} to ${target} in 1 step. Can you do it?`, `${start} to ${target} in ${steps} steps. Can you do it?`);
}

/** @param {State} state */
function whyTied(state) {
  const reason = state.outcome?.reason;
  if (reason === "agreed") return "Both players agreed to a tie.";
  return reason === "timeout" ? "Both players ran out of time." : whyStuck(state);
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
        ? plural(steps, `You reached ${target} after 1 step.`, `You reached ${target} after ${steps} steps.`)
        : plural(steps, `${winner} reached ${target} after 1 step.`, `${winner} reached ${target} after ${steps} steps.`);
    case "out_of_lives":
      return youLost ? "You ran out of lives." : `${loser} ran out of lives.`;
    case "timeout":
      return youLost ? "You ran out of time." : `${loser} ran out of time.`;
    case "resigned":
      return youLost ? "You resigned." : `${loser} resigned.`;
    default:
      return sentences(whyStuck(state), youWon ? "You had more lives left." : `${winner} had more lives left.`);
  }
}

/** @param {State} state */
function whyStuck(state) {
  const [top, target] = [capitals(topWord(state)), capitals(state.target)];
  return state.outcome?.reason === "no_moves" ? `No unused word is one letter from ${top}.` : `No ladder leads from ${top} to ${target} any more.`;
}

/**
 * @param {State} state
 * @param {boolean} isRetry
 * @returns {Ending}
 */
function score(state, isRetry) {
  const { par, moves, players, outcome } = state;
  if (outcome?.reason !== "reached_target") {
    const summary = plural(par, "It can be done in 1 step.", `It can be done in ${par} steps.`);
    return { heading: outcome?.reason === "timeout" ? "Out of time" : "A tough one", summary, medal: "compass" };
  }
  if (state.ladder_is_secret) return { heading: "Solved", summary: SECRET };
  const over = Math.max(0, moves.length - par);
  const hints = players.reduce((sum, player) => sum + player.hints_used, 0);
  const undos = players.reduce((sum, player) => sum + player.undos, 0);
  const helps = [hints ? plural(hints, "1 hint", `${hints} hints`) : "no hints", undos > 0 && plural(undos, "1 undo", `${undos} undos`)];
  if ("clue" in state) {
    const summary = labels("Every clue answered", ...helps);
    return { heading: "Solved!", summary, medal: hints ? "party-popper" : "star", mood: hints ? "glad" : "festive" };
  }
  const overPar = ["At par", "One over par", "Two over par", "Three over par"][over] ?? `${over} over par`;
  const summary = labels(players.length > 1 && stepCount(moves.length), overPar, ...helps, isRetry && "Your first result stands");
  if (over) return { heading: "You made it!", summary, medal: "party-popper", mood: "glad" };
  if (hints || undos) return { heading: "Solved!", summary, medal: "bullseye", mood: "glad" };
  return { heading: isRetry ? "At par!" : "Flawless!", summary, medal: "star", mood: "festive" };
}
