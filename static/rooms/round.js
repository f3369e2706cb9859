/** The round's puzzle and clock. */

import { countdown, stopwatch } from "../play/countdown.js";
import { capitals } from "../site/alphabet.js";
import { find, make } from "../site/dom.js";
import { AS_WORDS } from "../site/word-list.js";
import { longest } from "../site/words.js";
import { drawPodium } from "./podium.js";
import { pair, terms } from "./wording.js";

/** @import { Room } from "./state.js" */

let timer = 0;

/**
 * @param {Room} room
 * @param {Room | null} before
 */
export function drawRound(room, before) {
  const { round } = room;
  find("#title").textContent = room.title;
  find("#locked-note").hidden = !room.locked;
  find("#terms-of-round").textContent = room.podium ? "" : terms(room);
  find("#pair").hidden = !round || room.podium;
  runClock(round?.time_left ?? null);
  drawPodium(room, before);
  if (!round) return;
  /** @param {string} word */
  const tiles = (word) => [...capitals(word)].map((letter) => make("span", { class: "tile" }, letter));
  find("#pair").setAttribute("aria-label", pair(round));
  find("#pair").style.setProperty("--letters", String(longest(round.start, round.target)));
  find("#pair").replaceChildren(make("span", AS_WORDS, ...tiles(round.start)), "→", make("span", { class: "target", ...AS_WORDS }, ...tiles(round.target)));
}

/** @param {number | null} timeLeft */
function runClock(timeLeft) {
  const read = countdown(timeLeft ?? 0, false, 0);
  const elapsed = stopwatch(performance, Date);
  const tick = () => {
    const { text, low } = read(elapsed());
    for (const clock of document.querySelectorAll(".round-clock")) {
      clock.textContent = timeLeft === null ? "" : text;
      clock.classList.toggle("low", low);
    }
  };
  clearInterval(timer);
  tick();
  if (timeLeft !== null) timer = setInterval(tick, 200);
}
