/** The editor, put into words. */

import { capitals } from "../site/alphabet.js";
import { gettext, listOf, ngettext, pgettext } from "../site/translation.js";
import { labels, sentences } from "../site/words.js";

/** @import { Puzzle } from "./contents.js" */
/** @import { Findings, Status } from "./draft.js" */

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
export function nameOf({ words, start = "", target = "" }, index) {
  const filled = (words ?? [start, target]).filter(Boolean).map(capitals);
  const name = filled.length > 1 ? gettext("%(start)s to %(target)s", { start: filled[0], target: filled[filled.length - 1] }) : gettext("A new ladder");
  return `${index + 1}. ${name}`;
}

/**
 * @param {number} count
 * @param {boolean} isListed
 */
export function facts(count, isListed) {
  if (!count) return "";
  const about = labels(ngettext("%(count)s ladder", "%(count)s ladders", count), isListed ? gettext("listed for everyone") : gettext("only people with the link"));
  return `${about} ·`;
}

/**
 * @param {Status} status
 * @param {boolean} isOnSite
 */
export function statusText({ kind, message }, isOnSite) {
  return {
    saved: isOnSite ? pgettext("of a pack", "saved") : gettext("Nothing to save yet"),
    saving: gettext("saving…"),
    faulty: isOnSite ? gettext("saved, but for what is marked, which is kept on this device") : gettext("kept on this device until a ladder is whole"),
    offline: gettext("kept on this device, and saved once the site can be reached"),
    refused: sentences(gettext("Not saved."), message, gettext("It is kept on this device.")),
    gone: sentences(gettext("Not saved."), message),
  }[kind];
}

/**
 * @param {"empty" | "letters" | "twice" | "step"} fault
 * @param {string} word
 * @param {string} before
 */
export function stepFault(fault, word, before) {
  return {
    empty: gettext("Type a word."),
    letters: gettext("A word has 2 to 12 letters, and nothing else."),
    twice: gettext("%(word)s is on the ladder already.", { word: capitals(word) }),
    step: gettext("%(word)s is not one step from %(before)s.", { word: capitals(word), before: capitals(before) }),
  }[fault];
}

/** @param {Findings} findings */
export function pairFacts({ par, is_fair }) {
  const steps = ngettext("Players find their own way. The shortest takes %(count)s step.", "Players find their own way. The shortest takes %(count)s steps.", par ?? 0);
  return sentences(steps, !is_fair && gettext("That needs a rare word."));
}

/**
 * @param {number} given
 * @param {string[]} leftOut
 * @param {string[]} whyNot A sentence for each word that no ladder may hold.
 * @param {string[]} skipped
 */
export function madeFromList(given, leftOut, whyNot, skipped) {
  const placed = given - leftOut.length - whyNot.length;
  const words = listOf(leftOut.map(capitals));
  // Translators: your language's quotation marks.
  const headings = listOf(skipped.map((text) => gettext("“%(text)s”", { text })));
  const all = given === 1 ? gettext("Your word is on a ladder.") : gettext("All %(total)s of your words are on a ladder.", { total: given });
  return sentences(
    placed < given ? ngettext("%(count)s of your %(total)s words is on a ladder.", "%(count)s of your %(total)s words are on a ladder.", placed, { total: given }) : all,
    leftOut.length > 0 && gettext("We found no ladder for %(words)s.", { words }),
    ...whyNot,
    skipped.length > 0 && ngettext("We took %(headings)s for a heading.", "We took %(headings)s for headings.", skipped.length, { headings }),
  );
}

/** @param {number} count */
export function added(count) {
  return ngettext("%(count)s ladder was added.", "%(count)s ladders were added.", count);
}
