/** Sentences in the reader's language, from Django's catalogue. English needs none. */

/** @typedef {Record<string, string | number | null | undefined>} Values For the places marked `%(name)s`. */

/**
 * @param {string} text
 * @param {Values} [values]
 */
export function gettext(text, values) {
  return fill(catalogue()?.gettext(text) ?? text, values);
}

/**
 * @param {string} one
 * @param {string} other
 * @param {number} count It fills `%(count)s`.
 * @param {Values} [values]
 */
export function ngettext(one, other, count, values) {
  return fill(catalogue()?.ngettext(one, other, count) ?? (count === 1 ? one : other), { count, ...values });
}

/**
 * @param {string} context Tells apart two uses of one English text.
 * @param {string} text
 * @param {Values} [values]
 */
export function pgettext(context, text, values) {
  return fill(catalogue()?.pgettext(context, text) ?? text, values);
}

/** That of the page, for `Intl`. The site's English is British. */
export function locale() {
  const lang = globalThis.document?.documentElement?.lang ?? "en";
  return lang === "en" ? "en-GB" : lang;
}

/**
 * Such as "A, B and C".
 * @param {string[]} items
 */
export function listOf(items) {
  return new Intl.ListFormat(locale()).format(items);
}

/** @returns {Record<"gettext" | "ngettext" | "pgettext", (...all: (string | number)[]) => string> | undefined} */
function catalogue() {
  return /** @type {any} */ (globalThis).django;
}

/**
 * @param {string} text
 * @param {Values} [values]
 */
function fill(text, values = {}) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => (values[name] ?? "").toLocaleString(locale(), { useGrouping: false }));
}
