/** Calling a player back to their game: by a sound, by a notification, and with an offer of push. */

import { prepareOffer } from "../notifications/offer.js";
import { choice } from "../notifications/push.js";
import { find } from "../site/dom.js";
import { SITE_NAME } from "../site/name.js";
import { recall, remember } from "../site/storage.js";
import { gettext } from "../site/translation.js";
import { canMove, opponentOf } from "./state.js";

/** @import { State } from "./state.js" */

const sound = document.getElementById("alert-sound") && find("#alert-sound", HTMLInputElement);
const offer = sound && find("#push-offer", HTMLFormElement);
/** @type {AudioContext | undefined} */
let audio;
/** @type {Promise<boolean> | undefined} */
let isWorthOffering;
let hasMoved = false;

if (sound) {
  sound.checked = recall(sound.id) === "true";
  sound.addEventListener("change", () => {
    remember(sound.id, String(sound.checked));
    if (sound.checked) chime();
  });
}

/**
 * @param {State} before
 * @param {State} state
 */
export async function alertOf(before, state) {
  if (!sound || !offer || state.you === null) return;
  offerPush(offer, before, state);
  const call = callToAttention(before, state);
  if (!call) return;
  if (sound.checked) chime();
  if (!document.hidden) return;
  if (state.outcome) document.title = `● ${call} · ${SITE_NAME}`;
  if (!opponentOf(state)?.bot) await notify(call, state).catch(() => {}); // the title still says it
}

/**
 * A phone freezes a hidden page with its socket open, and the site would take its news as seen.
 * So the page leaves, unless the game needs its player to be there.
 * @param {State} state
 */
export function leavesWhenHidden(state) {
  return sound !== null && matchMedia("(pointer: coarse)").matches && !state.clock && state.start !== null;
}

/**
 * @param {State} before
 * @param {State} state
 */
function callToAttention(before, state) {
  if (canMove(state) && !canMove(before)) return gettext("Your turn");
  if (before.status === "waiting" && state.status === "playing") return gettext("The game has begun");
  if (state.rematch && !before.rematch && document.hidden) return gettext("The rematch has begun");
  if (state.outcome && !before.outcome && document.hidden) return gettext("The game is over");
  return state.rematch_offer === opponentOf(state)?.seat && state.rematch_offer !== before.rematch_offer ? gettext("A rematch?") : "";
}

/**
 * The site pushes nothing about a game that is open, even in a hidden tab.
 * @param {string} title
 * @param {State} state
 */
async function notify(title, state) {
  if (!(await choice()).subscribed) return;
  const url = new URL(`/games/${state.rematch ?? state.id}`, location.href).href;
  const options = { body: gettext("%(site)s with %(name)s", { site: SITE_NAME, name: opponentOf(state)?.name }), data: { url }, tag: url, renotify: true };
  await (await navigator.serviceWorker.ready).showNotification(title, options);
}

/**
 * Once they have moved, and are waiting for someone who is away.
 * @param {HTMLFormElement} form
 * @param {State} before
 * @param {State} state
 */
async function offerPush(form, before, state) {
  hasMoved ||= state.moves.slice(before.moves.length).some(({ seat }) => seat === state.you);
  const other = opponentOf(state);
  const isWaiting = hasMoved && state.status === "playing" && !canMove(state) && !state.clock && !other?.bot && other?.presence !== "here";
  form.parentElement?.toggleAttribute("hidden", !isWaiting);
  if (!isWaiting) return;
  isWorthOffering ??= prepareOffer(form, "turns").catch(() => false);
  form.hidden = !(await isWorthOffering);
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
