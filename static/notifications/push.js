/** Turning push messages on and off in this browser. */

import { get, post } from "../site/api.js";
import { recall, remember } from "../site/storage.js";
import { gettext } from "../site/translation.js";

const DECLINED_FOR_MS = 30 * 24 * 60 * 60 * 1000;
const WORKER_WITHIN_MS = 10_000;

/** @typedef {"needs-install" | "insecure" | "unsupported" | "blocked"} Obstacle */
/** @typedef {"turns" | "daily"} Offer */

/** @returns {Obstacle | null} */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  // An iPad calls itself a Mac.
  const isIos = /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  if (isIos && !matchMedia("(display-mode: standalone)").matches) return "needs-install";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) return "unsupported";
  // eslint-disable-next-line compat/compat -- the line above makes sure of it
  return Notification.permission === "denied" ? "blocked" : null;
}

export async function currentSubscription() {
  if (obstacle()) return null;
  return (await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription()) ?? null;
}

/** @returns {Promise<{subscribed: boolean, daily_at: string | null}>} What the site holds for this browser. */
export async function choice() {
  await renewIfNeeded();
  return (await currentSubscription()) ? get("/api/push/subscription") : { subscribed: false, daily_at: null };
}

/**
 * Call it straight from a tap, or the browser will not ask.
 * @param {string | null} [dailyAt] Left out, any reminder stays as it is.
 */
export async function turnOn(dailyAt) {
  if ((await Notification.requestPermission()) !== "granted") throw new Error(gettext("Your browser has not allowed notifications from this site."));
  if (dailyAt === undefined) dailyAt = (await choice()).daily_at;
  const { key } = await get("/api/push");
  const subscription = await subscribe(key).catch(() => {
    throw new Error(gettext("Your browser could not reach its push service. A private window has none."));
  });
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  await post("/api/push/subscribe", { ...subscription.toJSON(), daily_at: dailyAt, time_zone: dailyAt ? time_zone : null });
}

/** @type {Promise<void> | undefined} */
let renewal;

/** Replaces a subscription that has expired, or that the browser has changed or lost. Once a page. */
export function renewIfNeeded() {
  return (renewal ??= renew().catch(() => {})); // the next page tries again
}

async function renew() {
  if (obstacle() || Notification.permission !== "granted") return;
  const { endpoint, expired, key } = await get("/api/push/renewal");
  if (!endpoint) return;
  const current = await currentSubscription();
  if (expired && current?.endpoint === endpoint) await current?.unsubscribe();
  const subscription = await subscribe(key);
  if (expired || subscription.endpoint !== endpoint) await post("/api/push/renewal", subscription.toJSON());
}

export async function turnOff() {
  const subscription = await currentSubscription();
  if (!subscription) return;
  await post("/api/push/unsubscribe", { endpoint: subscription.endpoint });
  await subscription.unsubscribe();
}

/** @param {Offer[]} offers */
export function decline(...offers) {
  for (const offer of offers) remember(`declined-${offer}`, String(Date.now()));
}

/** @param {Offer} offer */
export function wasDeclined(offer) {
  return Date.now() - Number(recall(`declined-${offer}`)) < DECLINED_FOR_MS;
}

/** @param {string} applicationServerKey */
async function subscribe(applicationServerKey) {
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, reject) => setTimeout(reject, WORKER_WITHIN_MS));
  const { pushManager } = await Promise.race([navigator.serviceWorker.ready, tooLate]);
  const options = { userVisibleOnly: true, applicationServerKey };
  try {
    return await pushManager.subscribe(options);
  } catch (error) {
    // The site's key has changed since an earlier subscription.
    if (/** @type {Error} */ (error).name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  }
}
