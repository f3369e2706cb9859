/** A sound and a notification when it is the player's turn. Both are off until asked for. */

import { find } from "../site/dom.js";
import { SITE_NAME } from "../site/name.js";
import { canMove, opponentOf } from "./state.js";

/** @import { State } from "./state.js" */

const offered = document.getElementById("alerts") !== null;
/** @type {AudioContext | undefined} */
let audio;

const sound = offered && remembered("#alert-sound");
const notify = offered && remembered("#alert-notify");

if (sound && notify) {
  sound.addEventListener("change", () => sound.checked && chime());
  notify.addEventListener("change", async () => {
    if (!notify.checked) return;
    const allowed = isSecureContext && "Notification" in window && (await Notification.requestPermission()) === "granted";
    find("#alert-trouble").textContent = allowed ? "" : "This browser does not allow notifications from this site.";
    if (!allowed) notify.click();
  });
}

/**
 * @param {State} before
 * @param {State} state
 */
export function alertOf(before, state) {
  const call = callToAttention(before, state);
  if (!call || !sound || !notify) return;
  if (document.hidden && state.outcome) document.title = `● ${call} · ${SITE_NAME}`;
  if (sound.checked) chime();
  if (!notify.checked || !document.hidden) return;
  try {
    // eslint-disable-next-line compat/compat -- without it, the box cannot be ticked
    new Notification(call, { body: `${SITE_NAME} with ${opponentOf(state)?.name}`, tag: state.id }).onclick = () => focus();
  } catch {
    // Android allows notifications only from a service worker. The tab's title still says it.
  }
}

/**
 * @param {State} before
 * @param {State} state
 */
function callToAttention(before, state) {
  if (state.you === null) return "";
  if (canMove(state) && !canMove(before)) return "Your turn";
  if (before.status === "waiting" && state.status === "playing") return "The game has begun";
  return state.rematch_offer === 3 - state.you && state.rematch_offer !== before.rematch_offer ? "A rematch?" : "";
}

/**
 * A checkbox that keeps its setting on this device.
 * @param {string} selector
 */
function remembered(selector) {
  const box = find(selector, HTMLInputElement);
  withStorage((storage) => (box.checked = storage.getItem(box.id) === "true"));
  box.addEventListener("change", () => withStorage((storage) => storage.setItem(box.id, String(box.checked))));
  return box;
}

/** @param {(storage: Storage) => unknown} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // It is missing, forbidden or full, so a setting lasts as long as the page.
  }
}

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.35);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.35);
}
