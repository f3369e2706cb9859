/** Waiting for a quick match. The player is in the queue for as long as this page's socket is open. */

import { post } from "../site/api.js";
import { find } from "../site/dom.js";

const BOT_OFFER_MS = 15_000;
const RETRY_MS = 2000;
const CLOSE_NO_PUZZLES = 4404;

const status = find("#search-status");
let looking = status.textContent;
/** @type {WebSocket | undefined} */
let socket;

async function search() {
  try {
    await post("/api/me"); // a handshake cannot set the cookie that makes a guest
  } catch (error) {
    const { message, cause } = /** @type {Error} */ (error);
    return cause === "forbidden" ? giveUp(message) : retry(message);
  }
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/match?mode=${find("#main").dataset.mode}`);
  socket.onopen = () => (status.textContent = looking);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    // Replaced, so that Back does not rejoin the queue.
    if (message.type === "matched") location.replace(`/games/${message.game}`);
  };
  socket.onclose = ({ code }) => {
    if (code !== CLOSE_NO_PUZZLES) return retry("Connection lost. Reconnecting…");
    giveUp("This site's word list is too small to pick a puzzle from.");
  };
}

/** @param {string} why */
function retry(why) {
  status.textContent = why;
  setTimeout(search, RETRY_MS);
}

/** @param {string} why */
function giveUp(why) {
  status.textContent = why;
  clearTimeout(botOffer);
}

const botOffer = setTimeout(() => {
  looking = "Nobody has turned up yet. We will keep looking, or you can play a bot.";
  if (socket?.readyState === WebSocket.OPEN) status.textContent = looking;
  find("#bot-offer").hidden = false;
}, BOT_OFFER_MS);
addEventListener("pagehide", () => socket?.close()); // browsers may keep a page alive behind Back
search();
