/** Fitting worksheets to their paper, printing them, and keeping them as a pack. */

import { leaveFor, onSubmit, post } from "../site/api.js";
import { embedded, find } from "../site/dom.js";
import { gettext } from "../site/translation.js";
import { wordList } from "../site/word-list.js";

const PAPER_HEIGHT_PX = (244 / 25.4) * 96; // Letter within its margins, less 3 mm to spare
const SMALLEST = 0.3;

/**
 * Shrinks a sheet's printed boxes and clues until it takes one page.
 * @param {Element} sheet
 */
function fit(sheet) {
  const copy = /** @type {HTMLElement} */ (sheet.cloneNode(true));
  copy.classList.add("on-paper");
  document.body.append(copy);
  let scale = 1;
  while (copy.offsetHeight > PAPER_HEIGHT_PX && scale > SMALLEST) copy.style.setProperty("--fit", String((scale -= 0.04)));
  /** @type {HTMLElement} */ (sheet).style.setProperty("--fit", String(scale));
  copy.remove();
}

// A picked set gets an address of its own, or a reload would pick another.
history.replaceState(null, "", find("#main").dataset.address || null);
document.fonts.ready.then(() => document.querySelectorAll(".sheet:not(.key)").forEach(fit));
find("#print").addEventListener("click", () => print());

const layout = find("#layout", HTMLFormElement);
layout.addEventListener("change", () => layout.submit());

const keep = document.getElementById("keep");
if (keep instanceof HTMLFormElement) {
  onSubmit(keep, async () => {
    const { slug } = keep.dataset;
    const about = { title: gettext("My worksheets"), language: wordList.code };
    const kept = await (slug ? post(`/api/packs/${slug}/copy`) : post("/api/packs", { ...about, puzzles: embedded("as-pack") }));
    await leaveFor(`/packs/${kept.slug}/edit`);
  });
}
