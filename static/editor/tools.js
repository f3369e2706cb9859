/** The small buttons that move, add and remove a word or a ladder. */

import { make } from "../site/dom.js";

/**
 * One that cannot be used keeps the focus, so that a key can be pressed until a word is at the top.
 * @param {string} sign
 * @param {string} label
 * @param {(() => void) | false} act
 */
export function tool(sign, label, act) {
  const button = make("button", { type: "button", "aria-label": label, title: label, "data-tool": sign, "aria-disabled": act ? null : "true" }, sign);
  if (act) button.addEventListener("click", act);
  return button;
}

/**
 * @param {unknown[]} list
 * @param {number} from
 * @param {number} to
 */
export function move(list, from, to) {
  list.splice(to, 0, ...list.splice(from, 1));
}
