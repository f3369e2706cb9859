/** The word being typed, as values: its letters, its tiles and the keys that edit it. */

import { capitals } from "../site/words.js";

/**
 * What counts of typed or pasted text.
 * @param {string} text
 * @param {number} length The puzzle's.
 * @returns {string[]}
 */
export function lettersOf(text, length) {
  return (text.toLowerCase().normalize().match(/\p{L}/gu) ?? []).slice(0, length);
}

/**
 * A tile for each letter of the puzzle, with the field's selection from `start` to `end`.
 * @param {string} word
 * @param {number} length
 * @param {number} start
 * @param {number} end
 * @returns {{letter: string | undefined, classes: string}[]}
 */
export function tilesOf(word, length, start, end) {
  const letters = [...capitals(word)];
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
