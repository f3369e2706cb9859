/** Copying text. `navigator.clipboard` is missing on plain HTTP, which is how friends arrive. */

import { make } from "./dom.js";
import { gettext, pgettext } from "./translation.js";

/**
 * Opens the device's share sheet on a phone that has one, and otherwise copies.
 * @param {HTMLElement} button
 * @param {string} text
 */
export async function shareFrom(button, text) {
  if (!("share" in navigator) || !matchMedia("(pointer: coarse)").matches) return copyFrom(button, text);
  await navigator.share({ text }).catch(async (error) => {
    if (error.name !== "AbortError") await copyFrom(button, text);
  });
}

/**
 * Copies `text`, and has `button` say for a moment how that went.
 * @param {HTMLElement} button
 * @param {string} text
 */
export async function copyFrom(button, text) {
  const copied = await copy(text);
  button.focus();
  button.setAttribute("aria-live", "polite");
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = copied ? pgettext("to the clipboard", "Copied") : gettext("Could not copy");
  setTimeout(() => {
    button.removeAttribute("aria-live");
    button.textContent = button.dataset.label ?? "";
  }, 2500);
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const holder = /** @type {HTMLTextAreaElement} */ (make("textarea", { class: "spoken", readonly: "" }, text));
    document.body.append(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    return copied;
  }
}
