/** Keeps the lobby's lists fresh while the page is in view. */

import { find } from "../site/dom.js";

const REFRESH_MS = 2000;
const holder = find("#games");
let shown = "";

async function refresh() {
  const response = await fetch(holder.dataset.url ?? "");
  const html = await response.text();
  if (!response.ok || html === shown) return;
  const focused = holder.querySelector(":focus")?.getAttribute("href");
  holder.innerHTML = shown = html; // rendered, and escaped, by Django
  [...holder.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
}

// A failure leaves the last lists standing until the next try.
setInterval(() => document.hidden || refresh().catch(() => {}), REFRESH_MS);
