/** A finished round's answers and tricky words, for the class to go over. */

import { capitals } from "../site/alphabet.js";
import { find, make } from "../site/dom.js";
import { gettext } from "../site/translation.js";
import { AS_WORDS, wordList } from "../site/word-list.js";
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
  find("#routes-heading").textContent = gettext("The answers");
  find("#answers").replaceChildren(
    ...words.map((word, step) => {
      const tripped = round?.stumbles?.find((each) => each.word === word)?.members;
      return make("li", { class: tripped ? "tricky" : null }, make("b", AS_WORDS, capitals(word)), make("span", { lang: wordList.lang }, clues[step]), make("small", {}, tripped ? trippedUp(tripped) : ""));
    }),
  );
}
