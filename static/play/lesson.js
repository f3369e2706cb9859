/** A newcomer's lesson: a short ladder such as CAT to DOG, with the same taps and keys as the ladder above it. */

import { capitals } from "../site/alphabet.js";
import { find, make } from "../site/dom.js";
import { recall, remember } from "../site/storage.js";
import { gettext, pgettext } from "../site/translation.js";
import { AS_WORDS, wordList } from "../site/word-list.js";

/** @import { Entry } from "./entry.js" */

const LADDER = wordList.example;
const SEEN = "lesson-seen";

export class Lesson {
  #panel = document.getElementById("lesson");
  #step = 0;

  /**
   * @param {Entry} entry
   * @param {() => void} onClose
   */
  constructor(entry, onClose) {
    this.entry = entry;
    if (!this.#panel || !LADDER.length || recall(SEEN)) return;
    this.#panel.hidden = false;
    find("#skip-lesson").addEventListener("click", () => {
      this.close();
      entry.focus();
      onClose();
    });
    this.#draw();
  }

  get isOpen() {
    return this.#panel?.hidden === false;
  }

  close() {
    if (!this.#panel || this.#panel.hidden) return;
    this.putAside();
    this.#panel.hidden = true;
    remember(SEEN, "true");
  }

  /** Gives the keys back to the real ladder. */
  putAside() {
    if (!this.isOpen || !this.entry.borrower) return;
    this.entry.borrower = null;
    this.#draw();
  }

  /**
   * Takes a typed word if it is the lesson's next, and could not be meant for the real ladder.
   * @param {string} word
   * @param {string} top
   */
  takes(word, top) {
    const fitsLadder = word.length === top.length && [...word].filter((letter, at) => letter !== top[at]).length === 1;
    if (!this.isOpen || word !== LADDER[this.#step + 1] || fitsLadder) return false;
    this.#advance();
    return true;
  }

  #advance() {
    if (++this.#step === LADDER.length - 1) remember(SEEN, "true");
    this.entry.borrower = null;
    this.#draw();
  }

  #pick() {
    this.entry.clear();
    this.entry.borrower = (letter) => this.#press(letter);
    this.entry.focus();
    this.#draw();
  }

  /** @param {string} letter */
  #press(letter) {
    if (letter === changeAt(this.#step).letter) return this.#advance();
    this.putAside(); // they may have turned to the real ladder
    this.entry.type(letter);
  }

  #draw() {
    const [{ position, letter }, isPicked] = [changeAt(this.#step), this.entry.borrower !== null];
    const tiles = [...LADDER[this.#step]].map((each, at) => {
      const look = each === LADDER[LADDER.length - 1][at] ? "tile match" : "tile";
      if (at !== position) return make("span", { class: look }, capitals(each));
      const tile = make("button", { class: `${look} ${isPicked ? "picked" : "wanted"}` }, capitals(each));
      tile.addEventListener("click", () => this.#pick());
      return tile;
    });
    find("#lesson-word").replaceChildren(...tiles);
    Object.assign(find("#lesson-word"), { lang: AS_WORDS.lang, dir: AS_WORDS.dir });
    find("#lesson-step").textContent = isPicked ? gettext("Now press %(letter)s.", { letter: capitals(letter) }) : promptAt(this.#step);
    find("#skip-lesson").textContent = position < 0 ? pgettext("close a panel", "Close") : pgettext("skip the lesson", "Skip");
    for (const key of document.querySelectorAll("#keys button")) key.classList.toggle("wanted", isPicked && key.textContent === capitals(letter));
  }
}

/**
 * The letter that the next word brings, and where. After the last word the position is -1.
 * @param {number} step
 */
function changeAt(step) {
  const [word, next = word] = LADDER.slice(step);
  const position = [...word].findIndex((letter, at) => letter !== next[at]);
  return { position, letter: next[position] };
}

/** @param {number} step */
function promptAt(step) {
  const shown = LADDER.map(capitals);
  const [word, next, target] = [shown[step], shown[step + 1], shown[shown.length - 1]];
  if (!next) return gettext("That's a word ladder! Now climb the one here.");
  if (!matchMedia("(pointer: coarse)").matches) {
    if (step === 0) return gettext("New here? Turn %(word)s into %(target)s. Type %(next)s, then Enter.", { word, target, next });
    return next === target ? gettext("One more step: type %(target)s.", { target }) : gettext("One letter changed, and it fits %(target)s. Now type %(next)s.", { target, next });
  }
  const letter = word[changeAt(step).position];
  if (step === 0) return gettext("New here? Turn %(word)s into %(target)s. Tap the\u00a0%(letter)s.", { word, target, letter });
  if (next === target) return gettext("One more step. Tap the\u00a0%(letter)s.", { letter });
  const fitting = word[changeAt(step - 1).position];
  return gettext("%(word)s is a word, and its %(fitting)s fits %(target)s. Tap the\u00a0%(letter)s.", { word, fitting, target, letter });
}
