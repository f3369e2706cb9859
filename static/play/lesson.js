/** A newcomer's lesson: CAT to DOG, with the same taps and keys as the ladder above it. */

import { find, make } from "../site/dom.js";
import { recall, remember } from "../site/storage.js";
import { capitals } from "../site/words.js";

/** @import { Entry } from "./entry.js" */

const LADDER = ["cat", "cot", "dot", "dog"];
const BY_TOUCH = ["New here? Turn CAT into DOG. Tap the\u00a0A.", "COT is a word, and its O fits DOG. Tap the\u00a0C.", "One more step. Tap the\u00a0T."];
const BY_KEYS = ["New here? Turn CAT into DOG. Type COT, then Enter.", "One letter changed, and it fits DOG. Now type DOT.", "One more step: type DOG."];
const DONE = "That's a word ladder! Now climb the one here.";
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
    if (!this.#panel || recall(SEEN)) return;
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
    if (letter === this.#change().letter) return this.#advance();
    this.putAside(); // they may have turned to the real ladder
    this.entry.type(letter);
  }

  #change() {
    const [word, next = word] = LADDER.slice(this.#step);
    const position = [...word].findIndex((letter, at) => letter !== next[at]);
    return { position, letter: next[position] };
  }

  #draw() {
    const [{ position, letter }, isPicked] = [this.#change(), this.entry.borrower !== null];
    const tiles = [...LADDER[this.#step]].map((each, at) => {
      const look = each === LADDER[LADDER.length - 1][at] ? "tile match" : "tile";
      if (at !== position) return make("span", { class: look }, capitals(each));
      const tile = make("button", { class: `${look} ${isPicked ? "picked" : "wanted"}` }, capitals(each));
      tile.addEventListener("click", () => this.#pick());
      return tile;
    });
    find("#lesson-word").replaceChildren(...tiles);
    const prompts = matchMedia("(pointer: coarse)").matches ? BY_TOUCH : BY_KEYS;
    find("#lesson-step").textContent = isPicked ? `Now press ${capitals(letter)}.` : (prompts[this.#step] ?? DONE);
    find("#skip-lesson").textContent = position < 0 ? "Close" : "Skip";
    for (const key of document.querySelectorAll("#keys button")) key.classList.toggle("wanted", isPicked && key.textContent === capitals(letter));
  }
}
