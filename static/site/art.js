/** Pictures, and confetti. */

import { make } from "./dom.js";

const SCRAPS = 60;
const FALL_MS = 3000;

/**
 * A picture that adds nothing to the text beside it.
 * @param {string} name
 * @param {string} [classes]
 */
export function art(name, classes = "") {
  return make("img", { class: `art ${classes}`, src: artSource(name), alt: "" });
}

/** @param {string} name */
export function artSource(name) {
  // This is the bundle's address, in the same folder as this file.
  return new URL(`art/${name}.svg`, import.meta.url).href;
}

export function throwConfetti() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || document.querySelector(".confetti")) return;
  const scraps = Array.from({ length: SCRAPS }, () => {
    const scrap = make("i");
    for (const name of ["--across", "--chance", "--late"]) scrap.style.setProperty(name, String(Math.random()));
    return scrap;
  });
  const layer = make("div", { class: "confetti", "aria-hidden": "true" }, ...scraps);
  document.body.append(layer);
  setTimeout(() => layer.remove(), FALL_MS);
}
