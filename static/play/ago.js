import { gettext, ngettext } from "../site/translation.js";

/**
 * When an absent player last moved, in the largest whole unit.
 * @param {string} name
 * @param {number} milliseconds
 */
export function lastMoved(name, milliseconds) {
  const [minutes, hours, days] = [1, 60, 1440].map((unit) => Math.floor(milliseconds / 60_000 / unit));
  if (minutes < 1) return gettext("%(name)s last moved just now.", { name });
  if (days) return ngettext("%(name)s last moved %(count)s day ago.", "%(name)s last moved %(count)s days ago.", days, { name });
  if (hours) return ngettext("%(name)s last moved %(count)s hour ago.", "%(name)s last moved %(count)s hours ago.", hours, { name });
  return ngettext("%(name)s last moved %(count)s minute ago.", "%(name)s last moved %(count)s minutes ago.", minutes, { name });
}
