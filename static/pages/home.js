/** An installed site is resumed, not reloaded, and has no button to reload it. So it asks again. */

const REFRESHED = ["news", "todays-puzzle", "practice-offer", "pack-offer"];

document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh); // a phone may wake before its network does
addEventListener("pageshow", ({ persisted }) => persisted && refresh());

async function refresh() {
  if (document.hidden) return;
  try {
    const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    for (const id of REFRESHED) {
      const [shown, fresh] = [document.getElementById(id), page.getElementById(id)];
      if (fresh && !isSame(shown, fresh)) shown?.replaceWith(fresh);
    }
  } catch {
    // With no network, what is shown is the latest there is.
  }
}

/**
 * @param {HTMLElement | null} shown
 * @param {HTMLElement} fresh
 */
function isSame(shown, fresh) {
  const facts = (/** @type {HTMLElement} */ part) => [part.textContent, part.querySelector("polyline")?.getAttribute("points"), ...[...part.querySelectorAll("progress")].map(({ value }) => value)].join();
  return shown !== null && facts(shown) === facts(fresh);
}
