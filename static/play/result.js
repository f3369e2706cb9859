/** What follows a game: the ladder played beside a shortest one, or the server's fuller account. */

import { find } from "../site/dom.js";
import { setUpRoomForms } from "../site/new-room.js";
import { count } from "../site/words.js";
import { smallLadder } from "./rungs.js";
import { nameOf } from "./state.js";

/** @import { State } from "./state.js" */

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** @param {State} state */
export async function drawResult(state) {
  const shown = state.outcome?.reason !== "cancelled" && !state.ladder_is_secret;
  find("#withheld").hidden = !shown || state.solution !== null;
  find("#comparison").hidden = true;
  const { id, start, target } = state;
  const links = { review: `/games/${id}/review`, worksheet: `/worksheet?${new URLSearchParams({ start, target })}` };
  for (const [name, href] of Object.entries(links)) {
    document.getElementById(name)?.setAttribute("href", href);
    document.getElementById(name)?.toggleAttribute("hidden", state.solution === null);
  }
  if (!shown) return;

  const url = find("#afterword").dataset.url?.replace("{id}", id);
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    const afterword = url ? await fetchAfterword(url) : "";
    find("#afterword").innerHTML = afterword ?? ""; // rendered, and escaped, by Django
    setUpRoomForms(find("#afterword"));
    find("#comparison").hidden = Boolean(afterword && state.solution);
    if (!find("#comparison").hidden) drawComparison(state);
    if (afterword !== null) return;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** @param {State} state */
function drawComparison(state) {
  const ladders = laddersPlayed(state);
  if (state.solution) ladders.push(smallLadder("A shortest ladder", count(state.par, "step"), state.solution));
  find("#comparison").replaceChildren(...ladders);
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
 * @param {string} url
 * @returns {Promise<string | null>} Empty if there is none, and null if it is worth asking again.
 */
async function fetchAfterword(url) {
  try {
    const response = await fetch(url);
    return response.ok ? await response.text() : response.status === 404 ? "" : null;
  } catch {
    return null;
  }
}
