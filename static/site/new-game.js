/** The forms that make a game. */

import { capitals, fold } from "./alphabet.js";
import { leaveFor, onSubmit, post } from "./api.js";
import { find } from "./dom.js";
import { gettext } from "./translation.js";
import { wordList } from "./word-list.js";
import { changeBetween } from "./words.js";

const NUMBER_FIELDS = ["length", "hints", "clock"];
const TICK_FIELDS = ["public", "family", "stretch"];

for (const form of document.forms) {
  if ("practice" in form.dataset) onSubmit(form, practise);
  if (!("newGame" in form.dataset)) continue;
  onSubmit(form, (fields) => makeGame(fittedToMode(form, fields)));
  form.addEventListener("change", () => showChosenMode(form));
  addEventListener("pageshow", () => showChosenMode(form)); // Back restores a choice with no "change"
  showChosenMode(form);
  // A browser cannot point to a fault in a field that is folded away.
  form.addEventListener("invalid", ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""), true);
}

/**
 * The fields as the chosen mode takes them, which its button or radio describes.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} fields
 */
function fittedToMode(form, fields) {
  const choice = form.querySelector(`[name="mode"][value="${fields.mode}"]`);
  const { hints, contest, untimed } = choice instanceof HTMLElement ? choice.dataset : /** @type {DOMStringMap} */ ({});
  if (contest !== undefined) refuseOneStep(fields);
  if (untimed !== undefined) delete fields.clock;
  return hints ? { hints, ...fields } : fields;
}

/** @param {Record<string, string>} fields */
function refuseOneStep({ start = "", target = "" }) {
  const [from, to] = [start, target].map((word) => capitals(fold(word)));
  if (!from || !to || !changeBetween(from, to)) return;
  throw new Error(gettext("%(start)s is one step from %(target)s, so the first move would win. Choose words further apart.", { start: from, target: to }));
}

/** @param {Record<string, string>} fields */
async function makeGame(fields) {
  const typed = Object.entries(fields).map(([name, value]) => [
    name,
    NUMBER_FIELDS.includes(name) ? Number(value) : TICK_FIELDS.includes(name) || value,
  ]);
  const game = await post("/api/games", { language: wordList.code, ...Object.fromEntries(typed) });
  // The game's page offers another like it.
  await leaveFor(`/games/${game.id}${fields.difficulty ? `?difficulty=${fields.difficulty}` : ""}`);
}

/** @param {Record<string, string>} fields */
async function practise({ retry, language = wordList.code }) {
  await leaveFor(`/games/${(await post("/api/practice", { retry: Boolean(retry), language })).id}`);
}

/**
 * Shows the chosen mode's summary, and keeps a bot from a mode that has none.
 * @param {HTMLFormElement} form
 */
function showChosenMode(form) {
  const modes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[type=radio][name=mode]")]);
  for (const mode of modes) mode.disabled = "noBot" in mode.dataset && Boolean(new FormData(form).get("bot"));
  if (modes.some((mode) => mode.checked && mode.disabled)) modes[0].checked = true;
  for (const mode of modes) find(`#about-${mode.value}`).classList.toggle("chosen", mode.checked);
}
