/** Showing words and counts. */

/**
 * Capitals, keeping ß one letter.
 * @param {string} word
 */
export function capitals(word) {
  return [...word].map((c) => ([...c.toUpperCase()].length === 1 ? c.toUpperCase() : c)).join("");
}

/**
 * @param {number} number
 * @param {string} thing
 */
export function count(number, thing) {
  return `${number} ${thing}${number === 1 ? "" : "s"}`;
}

/** @param {string} word */
export function definitionLink(word) {
  return `https://en.wiktionary.org/wiki/${encodeURIComponent(word)}`;
}
