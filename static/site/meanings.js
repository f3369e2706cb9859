/** Shows what a word means when anything with `data-word` is chosen. */

import { get } from "./api.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { find } from "./dom.js";
import { pauseTaps } from "./taps.js";
import { capitals, definitionLink } from "./words.js";

const [dialog, card, heading, text] = ["", " > *", "-word", "-text"].map((part) => find(`#meaning${part}`));
let latest = "";

/** @param {string} word */
async function show(word) {
  latest = word;
  heading.textContent = capitals(word);
  text.textContent = "Looking it up…";
  find("#meaning-more", HTMLAnchorElement).href = definitionLink(word);
  pauseTaps(card);
  openDialog("meaning");
  const said = await get(`/api/words/${encodeURIComponent(word)}`).then(wording, (error) => error.message);
  if (word === latest) text.textContent = said;
}

/** @param {{word: string, base: string, meaning: string | null}} found */
function wording({ word, base, meaning }) {
  if (!meaning) return "It is in the word list, but we have no meaning for it.";
  return base === word ? meaning : `A form of “${base}”: ${meaning}`;
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target === dialog && !card.matches(".taps-paused")) return closeDialog("meaning");
  const word = target instanceof Element && !event.defaultPrevented && target.closest("[data-word]")?.getAttribute("data-word");
  if (!word) return;
  event.preventDefault();
  show(word);
});

// The focus stays where it was, so that Enter still plays the word that is being typed.
document.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest(".rung [data-word]")) event.preventDefault();
});
