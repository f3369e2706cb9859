/** The two players, on either side of the heading. */

import { art } from "../site/art.js";
import { find, make } from "../site/dom.js";
import { gettext, ngettext, pgettext } from "../site/translation.js";
import { labels, stepCount } from "../site/words.js";
import { labelOf, markOf, shortNameOf } from "./state.js";

/** @import { Player, State } from "./state.js" */

const STRENGTHS = { easy: gettext("Easy bot"), medium: gettext("Medium bot"), hard: gettext("Hard bot") };

/** @param {State} state */
export function drawSeats(state) {
  const isForTwo = state.players.length > 1;
  find("#main").classList.toggle("for-two", isForTwo);
  find("#seats").hidden = !isForTwo;
  find("#seats").replaceChildren(...(isForTwo ? state.players.map((player) => card(state, player)) : []));
}

/**
 * @param {State} state
 * @param {Player} player
 */
function card(state, player) {
  const own = player.seat === state.you;
  const toMove = state.turn === player.seat;
  const away = !own && !state.outcome && (player.presence === "away" || player.presence === "gone");
  const showsProgress = player.steps !== undefined && !state.outcome;
  const facts = [
    away && pgettext("of a player", "Away"),
    showsProgress && !own && !away && stepCount(player.steps ?? 0),
    player.bot && !showsProgress && STRENGTHS[player.bot],
    standing(state, player),
    !own && player.account && `@${player.account}`,
    !player.bot && !state.rated && (own || !showsProgress || player.hints_used > 0) && hints(state, player),
  ];
  return make(
    "li",
    { class: `seat${toMove ? " to-move" : ""}${away && state.clock ? " away" : ""}`, "data-seat": player.seat },
    art(player.face, "face"),
    make(
      "div",
      {},
      make("b", {}, make("span", { "aria-hidden": "true" }, `${markOf(player.seat)} `), name(state, player)),
      make("span", { class: "corner" }, showsProgress && matches(state, player), ...corner(state, player)),
      make("span", { class: "soft" }, labels(...facts)),
    ),
  );
}

/**
 * Once the game is over, an account's name leads to its profile.
 * @param {State} state
 * @param {Player} player
 */
function name(state, player) {
  const short = player.seat !== state.you && matchMedia("(max-width: 759px)").matches && shortNameOf(state, player.seat);
  const text = make("bdi", { title: player.name }, short || labelOf(state, player.seat));
  return player.account && state.outcome ? make("a", { href: `/players/${encodeURIComponent(player.account)}` }, text) : text;
}

/**
 * A rating with its change, or among strangers a reminder that this is only a guest's name.
 * @param {State} state
 * @param {Player} player
 */
function standing(state, { rating, account, bot, seat }) {
  if (!rating) return state.public && !account && !bot && seat !== state.you && pgettext("of a player", "Guest");
  const change = rating.change === null ? "" : ` (${rating.change < 0 ? "−" : "+"}${Math.abs(rating.change)})`;
  return `${rating.value}${rating.provisional ? "?" : ""}${change}`;
}

/**
 * Progress on a hidden ladder: a square for each letter, filled for as many as match the target.
 * @param {State} state
 * @param {Player} player
 */
function matches(state, { matched = 0 }) {
  const squares = [...(state.target ?? "")].map((_, place) => make("i", { class: place < matched ? "filled" : null }));
  const label = ngettext("%(count)s letter right", "%(count)s letters right", matched);
  return make("span", { class: "matches", role: "img", "aria-label": label, title: label }, ...squares);
}

/**
 * Lives, where the game has them, and the running score once an earlier game has been won.
 * @param {State} state
 * @param {Player} player
 */
function corner(state, { lives, starting_lives = 0, score }) {
  const label = ngettext("%(count)s life", "%(count)s lives", lives ?? 0);
  return [
    lives !== undefined && make("span", { class: "lives", role: "img", "aria-label": label }, "♥".repeat(lives) + "♡".repeat(starting_lives - lives)),
    state.players.reduce((wins, player) => wins + player.score, 0) > (state.outcome?.winner ? 1 : 0) &&
      make("span", { class: "score", role: "img", "aria-label": ngettext("%(count)s win", "%(count)s wins", score), title: gettext("Games won") }, String(score)),
  ];
}

/**
 * @param {State} state
 * @param {Player} player
 */
function hints(state, { hints_used: used }) {
  if (state.hint_limit === null || state.outcome) return used > 0 && ngettext("%(count)s hint used", "%(count)s hints used", used);
  const left = state.hint_limit - used;
  return state.hint_limit > 0 && ngettext("%(count)s hint", "%(count)s hints", left);
}
