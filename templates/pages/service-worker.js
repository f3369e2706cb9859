/**
 * Shows push messages, and a page that says so when there is no network.
 *
 * It stores nothing, so it has nothing stale to serve. Django fills in the constants below.
 */

const SITE_NAME = "{{ site_name|escapejs }}";
const ICON = "{{ icon|escapejs }}";
const BADGE = "{{ badge|escapejs }}";
const DAILY_PATH = "{% url 'daily' %}";
const OFFLINE_PAGE = "{{ offline_page|escapejs }}";
const SOMETHING_NEW = "{% translate 'There is something new for you.' as news %}{{ news|escapejs }}";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  // Where a browser has routes, scripts, API calls and forms need not wait for this worker to wake.
  const routes = [{ requestMode: "cors" }, { requestMode: "no-cors" }, { requestMethod: "POST" }];
  /** @type {any} */ (event).addRoutes?.(routes.map((condition) => ({ condition, source: "network" })));
});

worker.addEventListener("activate", (event) => {
  // With preloading, a page is asked for while this worker wakes, and not after.
  event.waitUntil(Promise.all([worker.registration.navigationPreload?.enable(), worker.clients.claim()]));
});

worker.addEventListener("fetch", (event) => {
  // A form that could not be sent is left to the browser, which can send it again.
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(pageFor(event));
});

worker.addEventListener("push", (event) => {
  const { title, body, url } = messageIn(event);
  const options = { body, icon: ICON, badge: BADGE, data: { url }, tag: url, renotify: true };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data.url));
});

worker.addEventListener("pushsubscriptionchange", (event) => {
  /** @type {ExtendableEvent} */ (event).waitUntil(renewSubscription());
});

/** Not every browser says that its subscription has changed, so pages check too: see notifications/push.js. */
async function renewSubscription() {
  const { endpoint, key, csrf_token } = await (await fetch("/api/push/renewal")).json();
  if (!endpoint) return;
  const subscription = await worker.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrf_token };
  await fetch("/api/push/renewal", { method: "POST", headers, body: JSON.stringify(subscription) });
}

/** @param {FetchEvent} event */
async function pageFor(event) {
  try {
    // When a preload fails, Firefox gives an error as its answer, where others throw.
    const preloaded = await event.preloadResponse;
    return preloaded && preloaded.type !== "error" ? preloaded : await fetch(event.request);
  } catch {
    const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
    return new Response(OFFLINE_PAGE, { status: 503, headers });
  }
}

/**
 * Browsers end the subscription of a site that shows nothing, so every push makes a message.
 * @param {PushEvent} event
 */
function messageIn(event) {
  try {
    const { title, body, url } = event.data?.json() ?? {};
    if (text(title) || text(body)) return { title: text(title) || SITE_NAME, body: text(body), url: ownAddress(text(url)) };
  } catch {
    // It is not JSON, or its address is malformed.
  }
  return { title: SITE_NAME, body: SOMETHING_NEW, url: ownAddress("/") };
}

/** @param {unknown} value */
function text(value) {
  return typeof value === "string" ? value : "";
}

/**
 * A site may answer to several names, and the player's cookies are under this one.
 * @param {string} url
 */
function ownAddress(url) {
  const { pathname, search, hash } = new URL(url, location.origin);
  return Object.assign(new URL(location.origin), { pathname, search, hash }).href;
}

/** @param {string} url */
async function show(url) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = windows.find((each) => new URL(each.url).pathname === new URL(url).pathname);
  if (!there) return worker.clients.openWindow(url);
  await there.focus();
  // A game or a room catches up over its socket, but this page stays on the day when it was opened.
  // Only a window that this worker controls can be reloaded.
  return new URL(url).pathname === DAILY_PATH ? there.navigate(url).catch(() => worker.clients.openWindow(url)) : there;
}
