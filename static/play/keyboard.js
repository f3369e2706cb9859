/** The site's own keyboard, for touch screens: Android's keyboards do not report keys reliably. */

import { capitals } from "../site/alphabet.js";
import { find, make } from "../site/dom.js";
import { pgettext } from "../site/translation.js";
import { AS_WORDS, wordList } from "../site/word-list.js";

/** @import { Entry } from "./entry.js" */

/**
 * @param {HTMLElement} holder
 * @param {Entry} entry
 */
export function buildKeyboard(holder, entry) {
  /**
   * @param {string} label
   * @param {Record<string, string>} attributes
   * @param {() => void} press
   */
  const key = (label, attributes, press) => {
    const button = make("button", { type: "button", ...attributes }, label);
    button.addEventListener("click", press);
    return button;
  };
  const rows = wordList.keyboard.map((row) => {
    const keys = [...row].map((letter) => key(capitals(letter), AS_WORDS, () => entry.type(letter)));
    return make("div", { dir: AS_WORDS.dir }, ...keys);
  });
  const last = rows[rows.length - 1];
  // Translators: the key that plays a word. It has room for six letters, or for a sign such as ↵.
  last.prepend(key(pgettext("key", "Enter"), { class: "wide" }, () => entry.submit()));
  // Translators: the key that erases a letter. It has room for six letters, or for a sign such as ⌫.
  last.append(key(pgettext("key", "Delete"), { class: "wide" }, () => entry.erase()));

  holder.append(...rows);
  find("#main").classList.add("has-keys");
  holder.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps its focus
  if (matchMedia("(pointer: coarse)").matches) entry.useSiteKeyboard();
}
