import { count } from "../site/words.js";

/**
 * A time that has passed, in its largest whole unit.
 * @param {number} milliseconds
 */
export function ago(milliseconds) {
  const [minutes, hours, days] = [1, 60, 1440].map((unit) => Math.floor(milliseconds / 60_000 / unit));
  if (minutes < 1) return "just now";
  return `${days ? count(days, "day") : hours ? count(hours, "hour") : count(minutes, "minute")} ago`;
}
