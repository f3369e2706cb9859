/** How words are typed, stored and shown. It follows solver/alphabet.py. */

import { wordList } from "./word-list.js";

/**
 * The stored form of a word. Chinese and Japanese keyboards give full-width letters.
 * @param {string} typed
 */
export function fold(typed) {
  const narrowed = lowerCase(typed.trim()).replace(/[ａ-ｚ]/g, (letter) => letter.normalize("NFKC"));
  const word = oneSigma(narrowed.normalize()).replace(/σ$/, "ς");
  const { accented } = wordList;
  return accented === null ? word : [...word].map((letter) => (accented.includes(letter) ? letter : unaccented(letter))).join("");
}

/**
 * The shown form. Unlike `toUpperCase`, it keeps ß one letter: ẞ.
 * @param {string} word
 */
export function capitals(word) {
  const dotted = wordList.turkish_capitals ? word.replaceAll("i", "İ") : word;
  return [...dotted.replaceAll("ß", "ẞ")].map((letter) => ([...letter.toUpperCase()].length === 1 ? letter.toUpperCase() : letter)).join("");
}

/** @param {string} word */
export function lowerCase(word) {
  return (wordList.turkish_capitals ? word.normalize().replaceAll("I", "ı").replaceAll("İ", "i") : word).toLowerCase();
}

/**
 * For comparing letters: Greek has two forms of this one.
 * @param {string} word
 */
export function oneSigma(word) {
  return word.replaceAll("ς", "σ");
}

/** @param {string} letter */
function unaccented(letter) {
  return letter.replace("œ", "oe").replace("æ", "ae").normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}
