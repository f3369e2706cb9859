/** Changing a worksheet's title and clues. The changes outlive a reload, and Back. */

import { find } from "../site/dom.js";

const texts = [...document.querySelectorAll("[contenteditable]")];
/** @type {string[]} */
const earlier = history.state?.texts ?? [];

function keep() {
  for (const title of document.querySelectorAll("[data-title]")) {
    find(`[data-title-of="${title.getAttribute("data-title")}"]`).textContent = title.textContent;
  }
  // A picked set gets an address of its own, or a reload would pick another.
  history.replaceState({ texts: texts.map((text) => text.textContent) }, "", find("#main").dataset.address || null);
}

texts.forEach((text, index) => {
  if (earlier.length === texts.length && !find("#main").dataset.address) text.textContent = earlier[index];
  text.addEventListener("input", keep);
  text.addEventListener("keydown", (event) => /** @type {KeyboardEvent} */ (event).key === "Enter" && event.preventDefault());
  // `contenteditable="plaintext-only"` needs Firefox 136.
  text.addEventListener("paste", (event) => {
    event.preventDefault();
    const pasted = /** @type {ClipboardEvent} */ (event).clipboardData?.getData("text/plain") ?? "";
    document.execCommand("insertText", false, pasted.replace(/\s+/g, " "));
  });
});
keep();
find("#print").addEventListener("click", () => print());
