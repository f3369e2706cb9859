/** How a game ended, put into words. */

import { capitals, count } from "../site/words.js";
import { nameOf, topWord } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @returns {[string, string]} A heading and the line under it.
 */
export function ending(state) {
  const { winner = null, reason = "" } = state.outcome ?? {};
  if (reason === "cancelled") return ["This invitation has ended", "It was cancelled, or nobody joined within 30 days."];

  const [top, target] = [capitals(topWord(state)), capitals(state.target)];
  const loser = winner ? nameOf(state, 3 - winner) : "";
  /** @type {Record<string, string>} */
  const why = {
    reached_target: `${nameOf(state, winner)} reached ${target} after ${count(state.moves.length, "step")}.`,
    no_moves: `No unused word is one letter from ${top}.`,
    cut_off: `No ladder leads from ${top} to ${target} any more.`,
    resigned: `${loser} resigned.`,
    agreed: "Both players agreed to a tie.",
  };
  const heading = winner === null ? "It's a tie" : winner === state.you ? "You win!" : `${nameOf(state, winner)} wins`;
  return [heading, why[reason] ?? ""];
}
