/** A finished round's answers and tricky words, for the class to go over. */

import { find, make } from "../site/dom.js";
import { capitals } from "../site/words.js";
import { trickyWords, trippedUp } from "./lesson-wording.js";

/** @import { Room } from "./state.js" */

/**
 * A ladder with its own clues has one route, so these take the place of the map.
 * @param {Room} room
 */
export function drawAnswers({ round, podium }) {
  const [words, clues] = [round?.solution ?? [], (!podium && round?.clues) || null];
  find("#answers").hidden = !clues;
  find("#map").hidden = find("#map-note").hidden = Boolean(clues);
  find("#tricky").textContent = round && !clues ? trickyWords(round) : "";
  if (!clues) return;
  find("#routes-heading").textContent = "The answers";
  find("#answers").replaceChildren(
    ...words.map((word, step) => {
      const tripped = round?.stumbles?.find((each) => each.word === word)?.members;
      return make("li", { class: tripped ? "tricky" : null }, make("b", { translate: "no" }, capitals(word)), make("span", {}, clues[step]), make("small", {}, tripped ? trippedUp(tripped) : ""));
    }),
  );
}
