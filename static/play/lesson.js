/** A newcomer's lesson: CAT to DOG, with the same taps and keys as the ladder above it. */

import { find, make } from "../site/dom.js";
import { recall, remember } from "../site/storage.js";
import { capitals } from "../site/words.js";

/** @import { Entry } from "./entry.js" */

const LADDER = ["cat", "cot", "dot", "dog"];
const PROMPTS = [
  ["New here? Turn CAT into DOG. Pick the\u00a0A.", "Now press O."],
  ["COT is a word, and its O fits DOG. Pick the C.", "Now press D."],
  ["One more step. Pick the T.", "Now press G."],
];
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
    this.#panel.addEventListener("animationend", () => this.#panel?.classList.remove("refused"));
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

  #pick() {
    this.entry.clear();
    this.entry.borrower = (letter) => this.#press(letter);
    this.entry.focus();
    this.#draw();
  }

  /** @param {string} letter */
  #press(letter) {
    if (letter !== this.#change().letter) return this.#panel?.classList.add("refused");
    this.#step++;
    if (this.#step === PROMPTS.length) remember(SEEN, "true");
    this.putAside();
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
    find("#lesson-step").textContent = PROMPTS[this.#step]?.[Number(isPicked)] ?? DONE;
    find("#skip-lesson").textContent = position < 0 ? "Close" : "Skip";
    for (const key of document.querySelectorAll("#keys button")) key.classList.toggle("wanted", isPicked && key.textContent === capitals(letter));
  }
}
