/** The ladder with which the viewer has reached the round's target. */

import { tiles } from "../play/rungs.js";
import { art, throwConfetti } from "../site/art.js";
import { find, make } from "../site/dom.js";
import { AS_WORDS } from "../site/word-list.js";
import { longest } from "../site/words.js";
import { ownResult } from "./state.js";

/** @import { Room } from "./state.js" */

const MOST_RUNGS = 12;

let drawn = "";

/**
 * It takes the place of the round's two words.
 * @param {Room} room
 * @param {Room | null} before
 */
export function drawOwnLadder(room, before) {
  const [holder, own, { round }] = [find("#own-ladder"), ownResult(room), room];
  const ladder = (!room.podium && own?.reached && own.ladder) || [];
  holder.hidden = !ladder.length || ladder.length > MOST_RUNGS;
  if (!holder.hidden) find("#pair").hidden = true;
  if (drawn === ladder.join(" ")) return;
  drawn = ladder.join(" ");
  const isFlawless = own?.steps === round?.par && !own?.hints;
  const medal = isFlawless ? "star" : "party-popper";
  find("#medal").replaceChildren(...(ladder.length ? [art(medal, `medal ${medal}`)] : []));
  find("#round").classList.toggle("cheering", before !== null && ladder.length > 0);
  if (!round || holder.hidden) return;

  const rungs = ladder.map((word, step) => {
    const rung = make("div", { class: "rung" }, make("span", { class: "spoken", ...AS_WORDS }, word), tiles(word, { before: ladder[step - 1], target: round.target }));
    rung.style.setProperty("--order", String(step));
    return rung;
  });
  holder.style.setProperty("--letters", String(longest(...ladder)));
  holder.replaceChildren(...rungs);
  if (before && isFlawless) throwConfetti();
}
