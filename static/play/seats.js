/** The players' cards. */

import { find, make } from "../site/dom.js";
import { count } from "../site/words.js";
import { markOf } from "./state.js";

/** @import { Player, State } from "./state.js" */

/** @param {State} state */
export function drawSeats(state) {
  find("#seats").hidden = state.players.length < 2;
  find("#seats").replaceChildren(...state.players.map((player) => card(state, player)));
}

/**
 * @param {State} state
 * @param {Player} player
 */
function card(state, player) {
  const toMove = state.turn === player.seat;
  const facts = [player.seat === state.you && "You", toMove && "To move", hints(state, player)];
  return make(
    "li",
    { class: `card seat${toMove ? " to-move" : ""}`, "data-seat": player.seat },
    make("b", {}, make("span", { "aria-hidden": "true" }, `${markOf(player.seat)} `), make("bdi", {}, player.name)),
    make("span", { class: "soft" }, facts.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {State} state
 * @param {Player} player
 */
function hints(state, player) {
  if (state.hint_limit === null || state.outcome) return `${count(player.hints_used, "hint")} used`;
  return state.hint_limit > 0 && count(state.hint_limit - player.hints_used, "hint");
}
