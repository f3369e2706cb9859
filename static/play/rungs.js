/** Words drawn as rungs. Screen readers get each word whole; the tiles are hidden from them. */

import { capitals } from "../site/alphabet.js";
import { make } from "../site/dom.js";
import { gettext, pgettext } from "../site/translation.js";
import { AS_WORDS } from "../site/word-list.js";
import { changeBetween, definitionLink, matchesOf } from "../site/words.js";
import { markOf } from "./state.js";

const MOST_BARE_RUNGS = 8;

/**
 * @param {string} word
 * @param {{before?: string, target?: string}} [compared]
 */
export function tiles(word, { before = word, target = "" } = {}) {
  const [changed, matches] = [changedIn(word, before), matchesOf(word, target)];
  const letters = [...word].map((letter, position) => {
    const looks = ["tile", position === changed && "changed", matches[position] && "match"];
    return make("span", { class: looks.filter(Boolean).join(" ") }, capitals(letter));
  });
  return make("span", { class: "tiles", "aria-hidden": "true", ...AS_WORDS, "data-word": word }, ...letters);
}

/**
 * Does for a keyboard or a screen reader what a tap on the word's tiles does.
 * @param {string} word
 */
export function lookUpButton(word) {
  return make("button", { class: "look-up", "data-word": word, "aria-label": gettext("Meaning of %(word)s", { word }), "aria-haspopup": "dialog" });
}

/**
 * One end of a ladder.
 * @param {"start" | "target"} end
 * @param {string} word
 * @param {{tag?: string, target?: string}} [options]
 */
export function endRung(end, word, { tag = "div", target } = {}) {
  const label = end === "start" ? pgettext("a ladder's first word", "Start") : pgettext("a ladder's last word", "Target");
  return make(
    tag,
    { class: `rung ${end}` },
    make("span", { class: "spoken" }, `${label}: `, make("span", AS_WORDS, word)),
    make("span", { class: "who", "aria-hidden": "true" }, make("span", { class: "wide-only" }, label)),
    tiles(word, { target }),
    lookUpButton(word),
  );
}

/**
 * A rung for each word that is still to be found, as far as there is room.
 * @param {number} count
 */
export function bareRungs(count) {
  return Array.from({ length: Math.min(Math.max(count, 0), MOST_BARE_RUNGS) }, () => make("i"));
}

/**
 * A finished ladder, each word linked to its meaning.
 * @param {string} heading
 * @param {string} caption
 * @param {string[]} words
 * @param {number[]} [seats] Who played each word after the start.
 */
export function smallLadder(heading, caption, words, seats = []) {
  const rungs = words.map((word, step) => {
    const changed = changedIn(word, words[step - 1] ?? word);
    const seat = seats[step - 1];
    const letters = [...word].map((letter, at) => make(at === changed ? "u" : "span", {}, capitals(letter)));
    const link = { href: definitionLink(word), "data-word": word, "aria-haspopup": "dialog", "aria-label": word };
    const mark = seat ? make("span", { class: "mark" }, markOf(seat)) : null;
    return make("li", { "data-seat": seat }, make("a", link, mark, ...letters));
  });
  return make(
    "div",
    {},
    make("h2", { class: "label" }, heading),
    make("p", { class: "soft" }, caption),
    make("ol", { class: "small-ladder", ...AS_WORDS }, ...rungs),
  );
}

/**
 * The place of the letter that is new since the word before, if there is one.
 * @param {string} word
 * @param {string} before
 */
function changedIn(word, before) {
  const change = changeBetween(before, word);
  return change?.kind === "drop" ? undefined : change?.position;
}
