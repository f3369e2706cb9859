/** What every page can do: open dialogs, share text, rename the player and make a game. */

import { onSubmit, post } from "./api.js";
import { shareFrom } from "./clipboard.js";
import { find } from "./dom.js";

const NUMBER_FIELDS = ["length", "hints", "clock"];

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (opens) find(`#${opens}`, HTMLDialogElement).showModal();
  const sharer = target.closest("[data-shares]");
  if (sharer instanceof HTMLElement) shareFrom(sharer, sharer.dataset.shares ?? "");
  if (target.closest("[data-closes]")) target.closest("dialog")?.close();
});

const renameForm = find("#rename form", HTMLFormElement);
onSubmit(renameForm, async ({ name }) => {
  showOwnName((await post("/api/me", { name })).name);
  renameForm.closest("dialog")?.close();
});

/** @param {string} name */
export function showOwnName(name) {
  for (const place of document.querySelectorAll("[data-own-name]")) place.textContent = name;
  find("[name=name]", HTMLInputElement, renameForm).defaultValue = name;
}

for (const form of document.forms) {
  if (!("newGame" in form.dataset)) continue;
  onSubmit(form, async (fields) => {
    if (form.querySelector("[data-untimed]:checked")) delete fields.clock;
    const typed = Object.entries(fields).map(([name, value]) => [
      name,
      NUMBER_FIELDS.includes(name) ? Number(value) : name === "public" || value,
    ]);
    const game = await post("/api/games", Object.fromEntries(typed));
    // The game's page offers another like it.
    location.assign(`/games/${game.id}${fields.difficulty ? `?difficulty=${fields.difficulty}` : ""}`);
  });
}
