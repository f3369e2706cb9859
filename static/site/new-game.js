/** The forms that make a game. */

import { leaveFor, onSubmit, post } from "./api.js";

const NUMBER_FIELDS = ["length", "hints", "clock"];
const TICK_FIELDS = ["public", "family"];

for (const form of document.forms) {
  if (!("newGame" in form.dataset)) continue;
  onSubmit(form, makeGame);
  form.addEventListener("change", () => showChosenMode(form));
  addEventListener("pageshow", () => showChosenMode(form)); // Back restores a choice with no "change"
  showChosenMode(form);
  // A browser cannot point to a fault in a field that is folded away.
  form.addEventListener("invalid", ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""), true);
}

/** @param {Record<string, string>} fields */
async function makeGame(fields) {
  const typed = Object.entries(fields).map(([name, value]) => [
    name,
    NUMBER_FIELDS.includes(name) ? Number(value) : TICK_FIELDS.includes(name) || value,
  ]);
  const game = await post("/api/games", Object.fromEntries(typed));
  // The game's page offers another like it.
  await leaveFor(`/games/${game.id}${fields.difficulty ? `?difficulty=${fields.difficulty}` : ""}`);
}

/**
 * Shows the mode's summary, and only the options that it has. The others are neither checked nor sent.
 * @param {HTMLFormElement} form
 */
function showChosenMode(form) {
  for (const label of form.querySelectorAll(".modes label")) {
    label.classList.toggle("chosen", label.querySelector(":checked") !== null);
  }
  const untimed = form.querySelector("[data-untimed]:checked") !== null;
  for (const option of form.querySelectorAll(".timed")) {
    option.toggleAttribute("hidden", untimed);
    option.querySelector("input, select")?.toggleAttribute("disabled", untimed);
  }
}
