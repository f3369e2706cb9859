/** The word being typed, as values: its letters, its tiles and the keys that edit it. */

import { capitals, fold, oneSigma } from "../site/alphabet.js";

const MOST_LETTERS = 64; // more than any word has, and well within a message

/**
 * What counts of typed or pasted text. A dead key's ˆ or ˇ does not, though Unicode calls them letters.
 * @param {string} text
 * @returns {string[]}
 */
export function lettersOf(text) {
  const letters = text.normalize().replace(/[\P{L}ˆˇ]/gu, "");
  return (fold(letters).match(/\p{L}/gu) ?? []).slice(0, MOST_LETTERS);
}

/**
 * What an edit leaves of a refused word. What is typed on past the last tile was a new word.
 * @param {string} edited
 * @param {string} refused
 * @param {number} length The puzzle's.
 */
export function afterRefusal(edited, refused, length) {
  const typedOn = [...edited].length > length && oneSigma(edited).startsWith(oneSigma(refused)) && edited !== refused;
  return typedOn ? edited.slice(refused.length) : edited;
}

/**
 * A tile for each letter of the puzzle, with the field's selection from `start` to `end`.
 * @param {string} word
 * @param {number} length
 * @param {number} start
 * @param {number} end
 * @param {boolean} [hasGap] Whether an empty tile stands at `start`, for a letter to be added.
 * @returns {{letter: string | undefined, classes: string}[]}
 */
export function tilesOf(word, length, start, end, hasGap = false) {
  /** @type {(string | undefined)[]} */
  const letters = [...capitals(word)];
  if (hasGap) letters.splice(start, 0, undefined);
  return Array.from({ length }, (_, position) => {
    const look = start <= position && position < end ? " selected" : position === start ? " caret" : "";
    return { letter: letters[position], classes: `tile${look}` };
  });
}

/**
 * Whether a key types, erases or pastes. Windows reports AltGr as Ctrl with Alt.
 * @param {Pick<KeyboardEvent, "key" | "metaKey" | "ctrlKey" | "altKey">} event
 */
export function isTyping({ key, metaKey, ctrlKey, altKey }) {
  const shortcut = metaKey || (ctrlKey && !altKey);
  return shortcut ? key === "v" : /^(\p{L}|Backspace|Dead|Process)$/u.test(key);
}
