/** The menu that a narrow screen folds behind a button. */

import { find } from "./dom.js";

const button = find("#menu-button");
const isOpen = () => button.getAttribute("aria-expanded") === "true";

/** @param {boolean} open */
function show(open) {
  button.setAttribute("aria-expanded", String(open));
}

button.addEventListener("click", () => show(!isOpen()));
// Not "click", which iOS does not send for a tap on plain text.
for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    if (target instanceof Element && !target.closest("#menu, #menu-button")) show(false);
  });
}
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !isOpen()) return;
  show(false);
  button.focus();
});
addEventListener("pagehide", () => show(false));
