/** What follows a game: its medal, what to do next, and the shortest ladders. */

import { leaveFor, onSubmit, post } from "../site/api.js";
import { art, throwConfetti } from "../site/art.js";
import { find } from "../site/dom.js";
import { setUpRoomForms } from "../site/new-room.js";
import { gettext } from "../site/translation.js";
import { inWordLanguage } from "../site/word-list.js";
import { stepCount } from "../site/words.js";
import { ending, shareText } from "./endings.js";
import { smallLadder } from "./rungs.js";
import { labelOf, topWord } from "./state.js";

/** @import { State } from "./state.js" */

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const PATIENCE_MS = 3000;

/**
 * @param {State} state
 * @param {boolean} isLive Whether the game has ended just now.
 */
export async function drawResult(state, isLive) {
  const { summary, medal, mood } = ending(state, "retry" in find("#main").dataset);
  find("#summary").textContent = summary;
  // A narrow screen shows the first, and a wide one the second.
  if (medal) for (const place of ["#headline", "#award"]) find(place).prepend(art(medal, `medal ${medal}`));
  find("#main").classList.toggle("cheering", isLive && mood !== undefined);
  if (mood === "festive") celebrate(isLive);

  const share = document.getElementById("share");
  share?.toggleAttribute("hidden", state.you === null || state.outcome?.reason === "cancelled");
  share?.setAttribute("data-shares", share.hidden ? "" : `${shareText(state)} ${share.dataset.link}`);

  const form = document.getElementById("unfinished");
  const isShort = state.you !== null && state.players.length > 1 && topWord(state) !== state.target;
  if (form instanceof HTMLFormElement && isShort) return offerToFinish(form, state);
  // All that follows the ladder is shown at once, so that no button moves from under a finger.
  setTimeout(showOnward, PATIENCE_MS);
  await drawLadders(state);
  if (document.querySelector("#result [data-festive]")) celebrate(isLive);
}

/** @param {boolean} isLive */
function celebrate(isLive) {
  for (const place of ["#band", "#award"]) find(place).classList.add("festive");
  if (isLive) throwConfetti();
}

function showOnward() {
  find("#onward").hidden = false;
}

/**
 * Keeps back all that would give the way up away, until the player asks for it.
 * @param {HTMLFormElement} form
 * @param {State} state
 */
function offerToFinish(form, state) {
  form.hidden = false;
  showOnward();
  onSubmit(form, async () => {
    await leaveFor(`/games/${(await post(`/api/games/${state.id}/finish`)).id}`);
  });
  find("#reveal").addEventListener("click", () => {
    form.hidden = true;
    find("#result").focus({ preventScroll: true });
    drawLadders(state);
  });
}

/** @param {State} state */
async function drawLadders(state) {
  const shown = state.outcome?.reason !== "cancelled" && !state.ladder_is_secret;
  find("#withheld").hidden = !shown || state.solution !== null;
  const { id, start, target } = state;
  const pair = new URLSearchParams({ start, target, ...(state.stretch && { stretch: "on" }) });
  const links = { review: `/games/${id}/review`, worksheet: inWordLanguage(`/worksheet?${pair}`) };
  for (const [name, href] of Object.entries(links)) {
    document.getElementById(name)?.setAttribute("href", href);
    document.getElementById(name)?.toggleAttribute("hidden", state.solution === null);
  }
  if (!shown) return showOnward();

  // Whoever has not climbed it, or has raced someone, wants to see them at once.
  find("#ladders", HTMLDetailsElement).open = state.against_par ? topWord(state) !== target : state.players[0].ladder !== undefined;
  const url = find("#afterword").dataset.url?.replace("{id}", id);
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    const afterword = url ? await fetchAfterword(url) : "";
    fillSlots(afterword ?? "");
    const hasRoutes = find("[data-slot=routes]").hasChildNodes();
    find("#comparison").hidden = hasRoutes;
    if (!hasRoutes) drawComparison(state);
    find("#ladders").hidden = !hasRoutes && !find("#comparison").hasChildNodes();
    showOnward();
    if (afterword !== null) return;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** @param {string} html Rendered, and escaped, by Django. */
function fillSlots(html) {
  const afterword = find("#afterword");
  afterword.innerHTML = html;
  setUpRoomForms(afterword);
  for (const part of afterword.querySelectorAll("[data-into]")) find(`[data-slot=${part.getAttribute("data-into")}]`).append(part);
}

/** @param {State} state */
function drawComparison(state) {
  const ladders = state.players.flatMap(({ seat, ladder }) => {
    if (!ladder) return [];
    return smallLadder(labelOf(state, seat), stepCount(ladder.length - 1), ladder, ladder.map(() => seat));
  });
  if (state.solution) ladders.push(smallLadder(gettext("A shortest ladder"), stepCount(state.par), state.solution));
  find("#comparison").replaceChildren(...ladders);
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
