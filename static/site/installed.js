/** Starts the service worker, and keeps an installed site's home page fresh. */

const STALE_AFTER_MS = 60_000;

addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register("/service-worker.js");
  } catch {
    // Plain HTTP and some private windows have no service workers, and the site needs none.
  }
});

// A phone wakes an installed site as it was left, perhaps days ago, and gives it no reload button.
if (location.pathname === "/" && matchMedia("(display-mode: standalone)").matches) {
  let leftAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) leftAt = Date.now();
    else if (Date.now() - leftAt > STALE_AFTER_MS) location.reload();
  });
}
