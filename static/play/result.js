/** The ladder that was played, beside a shortest one. */

import { find } from "../site/dom.js";
import { count } from "../site/words.js";
import { smallLadder } from "./rungs.js";

/** @import { State } from "./state.js" */

/** @param {State} state */
export function drawResult(state) {
  const holder = find("#comparison");
  holder.hidden = !state.solution;
  if (!state.solution) return;
  const seats = state.players.length > 1 ? state.moves.map(({ seat }) => seat) : [];
  holder.replaceChildren(
    smallLadder("The ladder played", count(state.moves.length, "step"), state.ladder, seats),
    smallLadder("A shortest ladder", count(state.par, "step"), state.solution),
  );
}
