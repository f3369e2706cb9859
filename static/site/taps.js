/** Keeping a tap from landing on something that has only just moved under the finger. */

export const DOUBLE_TAP_MS = 500;

/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

/** @param {HTMLElement} changed */
export function pauseTaps(changed) {
  changed.classList.add("taps-paused");
  clearTimeout(timers.get(changed));
  timers.set(changed, window.setTimeout(() => changed.classList.remove("taps-paused"), DOUBLE_TAP_MS));
}
