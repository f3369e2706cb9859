/** Waiting for a quick match. The player is in the queue for as long as this page's socket is open. */

import { post } from "../site/api.js";
import { find } from "../site/dom.js";
import { Socket } from "../site/socket.js";
import { gettext } from "../site/translation.js";
import { wordList } from "../site/word-list.js";

const OFFER_AFTER_MS = 15_000;
const CLOSE_NO_PUZZLES = 4404;

const status = find("#search-status");
const offer = find("#bot-offer");
const looking = status.textContent;
const offering = setTimeout(() => (offer.hidden = false), OFFER_AFTER_MS);

const socket = new Socket(pathAsPlayer, {
  onOpen: () => (status.textContent = looking),
  // Replaced, so that Back from the game leads to the page before this one.
  onMessage: (message) => message.type === "matched" && location.replace(`/games/${message.game}`),
  onLost(why, code) {
    if (code === CLOSE_NO_PUZZLES) giveUp(gettext("This site's word list is too small to pick a puzzle from."));
    else status.textContent = why;
  },
});

/** A handshake cannot set the cookie that makes a guest. */
async function pathAsPlayer() {
  await post("/api/me").catch((error) => {
    if (error.cause !== "forbidden") throw error;
    giveUp(error.message);
  });
  return `/ws/match?mode=${find("#main").dataset.mode}&language=${wordList.code}`;
}

/** @param {string} why */
function giveUp(why) {
  socket.stop();
  clearTimeout(offering);
  offer.hidden = true;
  find("h1").textContent = gettext("Quick match");
  status.textContent = why;
}

/** Coming back from another page, such as a bot's game, is not asking for a match. */
function cameBack() {
  giveUp(gettext("You are no longer in the queue."));
  find("#stop-looking").hidden = true;
  find("#look-again").hidden = false;
}

find("#look-again button").addEventListener("click", () => location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && cameBack());
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type === "back_forward") cameBack();
else socket.start();
