/** Shows what a word means when anything with `data-word` is chosen. */

import { capitals } from "./alphabet.js";
import { get } from "./api.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { find, make } from "./dom.js";
import { pauseTaps } from "./taps.js";
import { gettext } from "./translation.js";
import { AS_WORDS, wordList } from "./word-list.js";
import { definitionLink, labels } from "./words.js";

const [dialog, card, heading, text] = ["", " > *", "-word", "-text"].map((part) => find(`#meaning${part}`));
const more = find("#meaning-more", HTMLAnchorElement);
let latest = "";

/** @param {string} word */
async function show(word) {
  latest = word;
  showSpellings([word]);
  text.textContent = gettext("Looking it up…");
  more.href = definitionLink(word);
  pauseTaps(card);
  openDialog("meaning");
  try {
    const found = await get(`/api/words/${encodeURIComponent(word)}?language=${wordList.code}`);
    if (word !== latest) return;
    showSpellings(found.spellings);
    text.replaceChildren(wording(found));
    more.href = found.link;
  } catch (error) {
    if (word === latest) text.textContent = /** @type {Error} */ (error).message;
  }
}

/** @param {string[]} spellings With the accents that the game leaves out. */
function showSpellings(spellings) {
  heading.replaceChildren(make("span", AS_WORDS, labels(...new Set(spellings.map(capitals)))));
}

/** @param {{word: string, base: string, meaning: string | null}} found */
function wording({ word, base, meaning }) {
  if (!meaning) return gettext("It is in the word list, but we have no meaning for it.");
  return base === word ? make("span", { lang: wordList.lang }, meaning) : gettext("A form of “%(base)s”: %(meaning)s", { base, meaning });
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
