/** What follows a game: the ladder played beside a shortest one, or the server's fuller account. */

import { find } from "../site/dom.js";
import { count } from "../site/words.js";
import { smallLadder } from "./rungs.js";
import { nameOf } from "./state.js";

/** @import { State } from "./state.js" */

/** @param {State} state */
export async function drawResult(state) {
  const played = state.outcome?.reason !== "cancelled";
  find("#withheld").hidden = !played || state.solution !== null;
  find("#comparison").hidden = true;
  find("#review").hidden = state.solution === null;
  find("#review", HTMLAnchorElement).href = `/games/${state.id}/review`;
  if (!played || ((await drawAfterword(state)) && state.solution)) return;

  const ladders = laddersPlayed(state);
  if (state.solution) ladders.push(smallLadder("A shortest ladder", count(state.par, "step"), state.solution));
  find("#comparison").replaceChildren(...ladders);
  find("#comparison").hidden = false;
}

/** @param {State} state */
function laddersPlayed(state) {
  const own = state.players.flatMap(({ seat, ladder }) => {
    if (!ladder) return [];
    return smallLadder(nameOf(state, seat), count(ladder.length - 1, "step"), ladder, ladder.map(() => seat));
  });
  if (own.length) return own;
  const seats = state.players.length > 1 ? state.moves.map(({ seat }) => seat) : [];
  return [smallLadder("The ladder played", count(state.moves.length, "step"), state.ladder, seats)];
}

/**
 * @param {State} state
 * @returns {Promise<boolean>} Whether there was one to draw.
 */
async function drawAfterword(state) {
  const holder = find("#afterword");
  const url = holder.dataset.url?.replace("{id}", state.id);
  const response = url ? await fetch(url).catch(() => null) : null;
  if (!response?.ok) return false;
  holder.innerHTML = await response.text(); // rendered, and escaped, by Django
  return true;
}
