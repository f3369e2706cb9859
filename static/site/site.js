/** What every page can do: open dialogs, explain a word, share text, change the player's name and face, and make a game or a room. */

import "./meanings.js";
import "./new-game.js";
import "./stretch-field.js";
import "./you.js";

import { renewIfNeeded } from "../notifications/push.js";
import { shareFrom } from "./clipboard.js";
import { setUpRoomForms } from "./new-room.js";

setUpRoomForms(document);

async function registerServiceWorker() {
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    if (window.Notification?.permission === "granted") renewIfNeeded();
  } catch {
    // Plain HTTP and some private windows have no service workers, and a page needs none.
  }
}

// WebKit may run this after the page has loaded.
if (document.readyState === "complete") registerServiceWorker();
else addEventListener("load", registerServiceWorker);

document.addEventListener("click", ({ target }) => {
  const sharer = target instanceof Element && target.closest("[data-shares]");
  if (sharer instanceof HTMLElement) shareFrom(sharer, sharer.dataset.shares ?? "");
});
