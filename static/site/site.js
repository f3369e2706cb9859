/** What every page can do: open dialogs, explain a word, share text, change the player's name and face, and make a game or a room. */

import "./meanings.js";
import "./new-game.js";

import { onSubmit, post } from "./api.js";
import { artSource } from "./art.js";
import { shareFrom } from "./clipboard.js";
import { closeDialog } from "./dialogs.js";
import { find } from "./dom.js";
import { setUpRoomForms } from "./new-room.js";

setUpRoomForms(document);

addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    if (window.Notification?.permission === "granted") (await import("../notifications/push.js")).renewIfNeeded();
  } catch {
    // Plain HTTP and some private windows have no service workers, and a page needs none.
  }
});

document.addEventListener("click", ({ target }) => {
  const sharer = target instanceof Element && target.closest("[data-shares]");
  if (sharer instanceof HTMLElement) shareFrom(sharer, sharer.dataset.shares ?? "");
});

const ownForm = find("#you form", HTMLFormElement);
onSubmit(ownForm, async ({ name, face }) => {
  showOwn(await post("/api/me", { name, face }));
  closeDialog("you");
});

/** @param {{name: string, face: string}} player */
export function showOwn({ name, face }) {
  for (const place of document.querySelectorAll("[data-own-name]")) place.textContent = name;
  for (const place of document.querySelectorAll(".own-face")) place.setAttribute("src", artSource(face));
  find("[name=name]", HTMLInputElement, ownForm).defaultValue = name;
  for (const choice of ownForm.querySelectorAll("[name=face]")) choice.toggleAttribute("checked", choice.getAttribute("value") === face);
}
