/** The site's own keyboard, for touch screens: Android's keyboards do not report keys reliably. */

import { find, make } from "../site/dom.js";

/** @import { Entry } from "./entry.js" */

/**
 * @param {HTMLElement} holder
 * @param {Entry} entry
 */
export function buildKeyboard(holder, entry) {
  /**
   * @param {string} label
   * @param {() => void} press
   */
  const key = (label, press) => {
    const button = make("button", { type: "button", ...(label.length > 1 ? { class: "wide" } : { translate: "no" }) }, label);
    button.addEventListener("click", press);
    return button;
  };
  /** @param {string} row */
  const letters = (row) => [...row].map((letter) => key(letter, () => entry.type(letter.toLowerCase())));

  holder.append(
    make("div", {}, ...letters("QWERTYUIOP")),
    make("div", {}, ...letters("ASDFGHJKL")),
    make("div", {}, key("Enter", () => entry.submit()), ...letters("ZXCVBNM"), key("Delete", () => entry.erase())),
  );
  find("#main").classList.add("has-keys");
  holder.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps its focus
  if (matchMedia("(pointer: coarse)").matches) entry.useSiteKeyboard();
}
