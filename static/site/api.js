/** Calling the JSON API. A failure is an Error whose message can be shown to the player; a refusal's code is its `cause`. */

import { capitals, fold } from "./alphabet.js";
import { csrfToken } from "./csrf.js";
import { find } from "./dom.js";
import { gettext } from "./translation.js";

const PATIENCE_MS = 15_000;
const MOST_TRIES = 6;

/** @param {string} path */
export function get(path) {
  return call(path, {});
}

/**
 * @param {string} path
 * @param {object} [body]
 */
export async function post(path, body = {}) {
  const token = csrfToken();
  if (!token) throw new Error(gettext("Playing needs cookies. Allow them for this site, and reload the page."), { cause: "forbidden" });
  const headers = { "Content-Type": "application/json", "X-CSRFToken": token };
  return call(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<any>}
 */
async function call(path, options, triesLeft = MOST_TRIES) {
  let response, answer;
  const patience = new AbortController(); // AbortSignal.timeout needs Safari 16
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    response = await fetch(path, { ...options, signal: patience.signal });
    answer = await response.json();
  } catch {
    throw new Error(gettext("The site cannot be reached. Check your connection and try again."));
  }
  // A busy site says this only of a request that it has not begun, so even a POST can be sent again.
  const wait = Number(response.headers.get("Retry-After"));
  if (wait && triesLeft > 1) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * wait * (1 + Math.random())));
    return call(path, options, triesLeft - 1);
  }
  if (!response.ok) throw new Error(answer.message, { cause: answer.code });
  return answer;
}

/**
 * Handles a form with `action`, one submission at a time, and shows its failure in the form.
 * @param {HTMLFormElement} form
 * @param {(fields: Record<string, string>) => Promise<void>} action Gets the filled-in fields.
 */
export function onSubmit(form, action) {
  const error = find(".error", HTMLElement, form);
  /** @type {HTMLButtonElement | null} `event.submitter` needs Safari 15.4. */
  let button = null;
  form.addEventListener("click", ({ target }) => (button = target instanceof Element ? target.closest("button") : null));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    const entries = [...new FormData(form), [button?.name, button?.value]];
    // A name or title of only spaces is sent, so that the site can say what is wrong with it.
    const filled = entries.filter(([key, value]) => value && (key === "name" || key === "title" || String(value).trim()));
    form.setAttribute("aria-busy", "true");
    showError(form, error, "");
    try {
      await action(Object.fromEntries(filled));
    } catch (failure) {
      showError(form, error, /** @type {Error} */ (failure).message, /** @type {Error} */ (failure).cause);
    } finally {
      form.removeAttribute("aria-busy");
    }
  });
}

/**
 * Brings the message into view, and marks the fields that it is about.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} place
 * @param {string} message
 * @param {unknown} [code]
 */
function showError(form, place, message, code) {
  place.textContent = message;
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input:not([type])")]);
  const named = message.split(/[^\p{L}]+/u);
  const isAboutText = fields.length === 1 && (code === "bad_request" || code === "name_taken");
  for (const field of fields) {
    const word = field.matches(".word") && capitals(fold(field.value));
    field.setAttribute("aria-invalid", String(word ? named.includes(word) : isAboutText));
  }
  if (message) place.scrollIntoView({ block: "nearest" });
}

/**
 * Goes to another page. A form that awaits this stays busy, and so ignores a second tap meanwhile.
 * @param {string} url
 * @returns {Promise<unknown>} Settles if the player comes back, or the page never loads.
 */
export function leaveFor(url) {
  location.assign(url);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, PATIENCE_MS);
  });
}
