/** Shows the lobby's lists as the site sends them, while the page is in view. */

import { find } from "../site/dom.js";
import { Socket } from "../site/socket.js";
import { pgettext } from "../site/translation.js";
import { wordList } from "../site/word-list.js";

const PING_EVERY_MS = 15_000;

const holder = find("#games");
const status = find("#lobby-status");

let latest = holder.innerHTML;

const socket = new Socket(() => `/ws/lobby?language=${wordList.code}`, {
  pingEveryMs: PING_EVERY_MS,
  onMessage(message) {
    if (message.type !== "lobby") return;
    status.textContent = "";
    show((latest = message.html));
  },
  onLost: (why) => (status.textContent = why),
});

/** @param {string} html Rendered, and escaped, by Django. */
function show(html) {
  const lists = document.createElement("template");
  lists.innerHTML = html;
  // Everyone is sent the same lists.
  for (const row of lists.content.querySelectorAll(`[data-players~="${holder.dataset.viewer}"]`)) {
    row.classList.remove("joinable");
    find(".badge", HTMLElement, row).textContent = pgettext("of a game in the lobby", "Yours");
  }
  for (const row of lists.content.querySelectorAll(`[data-seeker="${holder.dataset.viewer}"]`)) {
    (row.matches(":only-child") ? row.closest("section") : row)?.remove();
  }
  holder.classList.toggle("has-company", lists.content.querySelector(".joinable") !== null);
  if (lists.innerHTML === holder.innerHTML) return; // replacing a link would lose a click on it
  const focused = holder.querySelector(":focus")?.getAttribute("href");
  holder.replaceChildren(lists.content);
  [...holder.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
}

/** While this page was left open, its viewer may have become a guest, or signed in. */
async function recogniseViewer() {
  const answer = await fetch(location.href).catch(() => null);
  if (!answer?.ok) return; // the socket says when the site is away
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  holder.dataset.viewer = page.getElementById("games")?.dataset.viewer;
  show(latest);
}

addEventListener("blur", () => addEventListener("focus", recogniseViewer, { once: true }));
addEventListener("pageshow", ({ persisted }) => persisted && recogniseViewer());
document.addEventListener("visibilitychange", () => document.hidden && socket.suspend());
if (document.hidden) socket.suspend();
else socket.start();
