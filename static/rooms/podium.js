/** The podium, which is revealed a place at a time to those who are there when it is called. */

import { art, throwConfetti } from "../site/art.js";
import { find, make } from "../site/dom.js";
import { names, ordinal, score } from "./wording.js";

/** @import { Member, Room } from "./state.js" */

const MEDALS = ["gold-medal", "silver-medal", "bronze-medal"];
const MOST_FACES = 12;
const WINNER_SHOWN_MS = 1600;

let drawn = "";

/**
 * @param {Room} room
 * @param {Room | null} before
 */
export function drawPodium(room, before) {
  const podium = find("#podium");
  const places = [1, 2, 3].map((place) => room.members.filter(({ rank, points }) => rank === place && points));
  podium.hidden = !room.podium || room.hide_scores || !places[0].length;
  const isNew = room.podium && before?.podium === false;
  if (isNew) setTimeout(throwConfetti, podium.hidden ? 0 : WINNER_SHOWN_MS);
  const from = JSON.stringify([room.podium, places]);
  if (from === drawn) return;
  drawn = from;
  for (const part of document.querySelectorAll("#podium, .finale")) part.classList.toggle("cheering", isNew && !podium.hidden);
  podium.replaceChildren(...places.flatMap((members, index) => (members.length && room.podium ? step(members, index + 1) : [])));
}

/**
 * @param {Member[]} members
 * @param {number} place
 */
function step(members, place) {
  return make(
    "li",
    { "data-place": place, class: members.length > 2 ? "shared" : null },
    make("span", { class: "faces" }, ...members.slice(0, MOST_FACES).map(({ face }) => art(face, "face"))),
    make("b", {}, names(members)),
    " ",
    make("div", {}, art(MEDALS[place - 1]), make("span", { class: "spoken" }, ordinal(place)), " ", score(members[0].points ?? 0)),
  );
}
