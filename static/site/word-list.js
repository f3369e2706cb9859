/** The language of the page's words, which need not be that of its sentences. */

import { embedded } from "./dom.js";

/**
 * @typedef {object} WordList As games/words/description.py gives it.
 * @property {string} code What the API calls it.
 * @property {string} lang Empty if it is not known.
 * @property {string[]} keyboard Rows of letters. Empty if there are too many for one.
 * @property {string[]} example A short ladder, if it has one.
 * @property {string | null} accented The letters that keep their accents, or null if all do.
 * @property {boolean} turkish_capitals
 * @property {boolean} right_to_left
 */

/** @type {WordList} Outside a browser, as in a unit test, nothing is known of it. */
export const wordList = globalThis.document
  ? embedded("word-list")
  : { code: "en", lang: "", keyboard: [], example: [], accented: null, turkish_capitals: false, right_to_left: false };

/** The attributes of an element that holds nothing but words of the game. */
export const AS_WORDS = { lang: wordList.lang, dir: wordList.right_to_left ? "rtl" : "ltr", translate: "no" };

/**
 * A link that opens with these words, whoever follows it. One that names no language is English.
 * @param {string} path
 */
export function inWordLanguage(path) {
  const url = new URL(path, location.href);
  if (wordList.code !== "en") url.searchParams.set("language", wordList.code);
  return url.pathname + url.search;
}
