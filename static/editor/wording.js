/** The editor, put into words. Each sentence is written whole, so that it can be translated. */

import { capitals, plural, sentences } from "../site/words.js";

/** @import { Puzzle } from "./contents.js" */
/** @import { Findings, Status } from "./draft.js" */

const LISTS = new Intl.ListFormat("en-GB");

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
export function nameOf({ words, start = "", target = "" }, index) {
  const filled = (words ?? [start, target]).filter(Boolean).map(capitals);
  return filled.length > 1 ? `${index + 1}. ${filled[0]} to ${filled[filled.length - 1]}` : `${index + 1}. A new ladder`;
}

/**
 * @param {number} count
 * @param {boolean} isListed
 */
export function facts(count, isListed) {
  if (!count) return "";
  return `${plural(count, "1 ladder", `${count} ladders`)} · ${isListed ? "listed for everyone" : "only people with the link"} ·`;
}

/**
 * @param {Status} status
 * @param {boolean} isOnSite
 */
export function statusText({ kind, message }, isOnSite) {
  return {
    saved: isOnSite ? "saved" : "Nothing to save yet",
    saving: "saving…",
    faulty: isOnSite ? "saved, but for what is marked, which is kept on this device" : "kept on this device until a ladder is whole",
    offline: "kept on this device, and saved once the site can be reached",
    refused: sentences("Not saved.", message, "It is kept on this device."),
    gone: sentences("Not saved.", message),
  }[kind];
}

/**
 * @param {"empty" | "letters" | "twice" | "step"} fault
 * @param {string} word
 * @param {string} before
 */
export function stepFault(fault, word, before) {
  return {
    empty: "Type a word.",
    letters: "A word has 2 to 12 letters, and nothing else.",
    twice: `${capitals(word)} is on the ladder already.`,
    step: `${capitals(word)} is not one step from ${capitals(before)}.`,
  }[fault];
}

/** @param {Findings} findings */
export function pairFacts({ par, is_fair }) {
  const steps = plural(par ?? 0, "Players find their own way. The shortest takes 1 step.", `Players find their own way. The shortest takes ${par} steps.`);
  return sentences(steps, !is_fair && "That needs a rare word.");
}

/**
 * @param {number} given
 * @param {string[]} leftOut
 * @param {string[]} whyNot A sentence for each word that no ladder may hold.
 * @param {string[]} skipped
 */
export function madeFromList(given, leftOut, whyNot, skipped) {
  const placed = given - leftOut.length - whyNot.length;
  const lost = LISTS.format(leftOut.map(capitals));
  const headings = LISTS.format(skipped.map((text) => `“${text}”`));
  return sentences(
    placed < given ? plural(placed, `1 of your ${given} words is on a ladder.`, `${placed} of your ${given} words are on a ladder.`) : plural(given, "Your word is on a ladder.", `All ${given} of your words are on a ladder.`),
    leftOut.length > 0 && `We found no ladder for ${lost}.`,
    ...whyNot,
    skipped.length > 0 && plural(skipped.length, `We took ${headings} for a heading.`, `We took ${headings} for headings.`),
  );
}

/** @param {number} count */
export function added(count) {
  return plural(count, "1 ladder was added.", `${count} ladders were added.`);
}
