/** Showing words, names and counts. */

import { oneSigma } from "./alphabet.js";
import { ngettext } from "./translation.js";
import { wordList } from "./word-list.js";

/** @typedef {string | false | null | undefined} Part */

/** @type {(...all: Part[]) => string} Whole sentences, one after another. */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** @type {(...all: Part[]) => string} Labels that each stand alone. */
export const labels = (...all) => all.filter(Boolean).join(" · ");

/** @param {number} steps */
export function stepCount(steps) {
  return ngettext("%(count)s step", "%(count)s steps", steps);
}

/**
 * A name or word that right-to-left text cannot carry into the sentence around it.
 * @param {string} name
 */
export function fenced(name) {
  return /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {string} word */
export function definitionLink(word) {
  return `https://${wordList.lang || "en"}.wiktionary.org/wiki/${encodeURIComponent(word)}`;
}

/** @type {(...words: string[]) => number} The most letters that any of them has. */
export const longest = (...words) => Math.max(...words.map((word) => [...word].length));

/**
 * What one step does to a word, or null if the two are not one step apart.
 * @param {string} word
 * @param {string} other
 * @returns {{kind: "change" | "add" | "drop", position: number} | null} The position is in the longer word.
 */
export function changeBetween(word, other) {
  const [from, to] = [[...oneSigma(word)], [...oneSigma(other)]];
  const [shorter, longer] = from.length <= to.length ? [from, to] : [to, from];
  const position = longer.findIndex((letter, at) => letter !== shorter[at]);
  const kind = from.length === to.length ? "change" : longer === to ? "add" : "drop";
  const isStep = position >= 0 && shorter.slice(position + Number(kind === "change")).join("") === longer.slice(position + 1).join("");
  return isStep ? { kind, position } : null;
}

/**
 * Which letters match the target, lined up at their starts or at their ends, whichever matches more.
 * @param {string} word
 * @param {string} target
 */
export function matchesOf(word, target) {
  const [letters, goal] = [[...oneSigma(word)], [...oneSigma(target)]];
  const [first, last] = [0, goal.length - letters.length].map((shift) => letters.map((letter, at) => letter === goal[at + shift]));
  return last.filter(Boolean).length > first.filter(Boolean).length ? last : first;
}
