/** What a clock shows as time passes. */

import { ngettext } from "../site/translation.js";

const LOW_SECONDS = 10;

/**
 * Returns a function that gives the milliseconds since now, by whichever clock has run further:
 * `performance` stops while a phone sleeps, and `Date` can be set back.
 * @param {{now(): number}[]} clocks
 */
export function stopwatch(...clocks) {
  const starts = clocks.map((clock) => clock.now());
  return () => Math.max(...clocks.map((clock, index) => clock.now() - starts[index]));
}

/**
 * Returns a function that reads the clock. Its `warning` is given once, as time becomes short.
 * @param {number} timeLeft In seconds.
 * @param {boolean} warns Whether this viewer is the one to hurry.
 * @param {number} startedAt In milliseconds, like the time of each reading.
 * @returns {(now: number) => {text: string, low: boolean, warning: string}}
 */
export function countdown(timeLeft, warns, startedAt) {
  const endsAt = startedAt + 1000 * timeLeft;
  let warned = !warns || timeLeft <= LOW_SECONDS;
  return (now) => {
    const seconds = Math.max(0, Math.ceil((endsAt - now) / 1000));
    const low = seconds <= LOW_SECONDS;
    const warning = low && !warned ? ngettext("%(count)s second left.", "%(count)s seconds left.", seconds) : "";
    warned ||= low;
    return { text: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`, low, warning };
  };
}
