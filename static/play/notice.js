/** The line under the ladder, and what a screen reader is told. */

import { lowerCase } from "../site/alphabet.js";
import { find, make } from "../site/dom.js";

/**
 * @param {string} text
 * @param {{wrong?: boolean, action?: Node | false}} [options]
 */
export function showNotice(text, { wrong = false, action } = {}) {
  find("#notice").replaceChildren(...(action ? [text, " ", action] : [text]));
  find("#notice").classList.toggle("error", wrong);
}

/**
 * Says `text` once. Words in capitals are lowered, or they would be spelled out.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  const line = make("p", {}, text.replace(/\p{Lu}{2,}/gu, lowerCase));
  find("#announcer").append(line);
  setTimeout(() => line.remove(), 10_000);
}
