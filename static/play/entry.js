/** The word being typed: a real text field, so paste and composed input work, drawn as tiles. */

import { find, make } from "../site/dom.js";
import { afterRefusal, isTyping, lettersOf, tilesOf } from "./draft.js";

export class Entry {
  #form = find("#entry", HTMLFormElement);
  #field = find("#word", HTMLInputElement);
  #tiles = find("#draft");
  #length = 0;
  #pending = "";
  /** The top word, while one of its letters has been picked for replacing. */
  #replacing = "";
  #picked = 0;
  /** The word in the field, from its refusal until it is corrected or typed past. */
  #refused = "";
  /** The last word to be made by replacing a letter. */
  #replaced = { top: "", position: 0, word: "" };
  /** @type {((letter: string) => void) | null} Takes what is typed, in place of the field. */
  borrower = null;

  /** @param {{onWord(word: string): void, onEdit(word: string): void}} listener */
  constructor(listener) {
    this.listener = listener;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    this.#field.addEventListener("input", (event) =>
      /** @type {InputEvent} */ (event).isComposing ? this.#draw() : this.#edited(),
    );
    this.#field.addEventListener("compositionend", () => this.#edited());
    this.#field.addEventListener("keyup", () => this.#draw());
    this.#field.addEventListener("click", ({ clientX }) => {
      const position = [...this.#tiles.children].findIndex((tile) => clientX < tile.getBoundingClientRect().right);
      this.#select(position < 0 ? this.#length : position);
    });
    document.addEventListener("keydown", (event) => this.#catchKey(event));
  }

  /** @param {number} length */
  resize(length) {
    this.#length = length;
    this.#draw();
  }

  /** Keeps the device's keyboard away where the site's own is shown. */
  useSiteKeyboard() {
    this.#field.inputMode = "none";
  }

  focus() {
    this.#field.focus({ preventScroll: true });
  }

  /** @param {string} letter */
  type(letter) {
    const { selectionStart, selectionEnd, value } = this.#field;
    this.#field.setRangeText(letter, selectionStart ?? value.length, selectionEnd ?? value.length, "end");
    this.#edited();
  }

  erase() {
    const start = this.#field.selectionStart ?? 0;
    const end = this.#field.selectionEnd ?? 0;
    this.#field.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
    this.#edited();
  }

  submit() {
    const word = this.#word();
    if (!word) return;
    this.clear();
    this.listener.onWord(word);
  }

  /**
   * Picks a letter of the top word: the next letter typed replaces it and plays the word.
   * @param {string} top
   * @param {number} position
   */
  replace(top, position) {
    if (this.#field.value === this.#replacing && this.#replacing === top && this.#field.selectionStart === position) return this.clear();
    this.#markRefused("");
    this.#field.value = this.#replacing = top;
    this.focus();
    this.#select(position);
  }

  /**
   * Shows a word as sent but not confirmed, or none. Typing goes on underneath it.
   * @param {string} word
   */
  showPending(word) {
    this.#pending = word;
    this.#form.classList.toggle("pending", Boolean(word));
    find("#sending").hidden = !word;
    this.#draw();
  }

  /**
   * After a wrong replacement, the next key tries the same place again.
   * @param {string} word
   * @param {string} top
   */
  showRefused(word, top) {
    this.#field.value = word;
    this.#markRefused(word);
    this.showPending("");
    if (this.#replaced.word !== word || this.#replaced.top !== top) return;
    this.#replacing = top;
    this.#select(this.#replaced.position);
  }

  clear() {
    this.#field.value = this.#replacing = "";
    this.#markRefused("");
    this.#draw();
  }

  /** @param {string} word Empty for none. */
  #markRefused(word) {
    this.#refused = word;
    this.#form.classList.toggle("refused", Boolean(word));
  }

  #word() {
    return lettersOf(this.#field.value).join("");
  }

  #edited() {
    const typed = this.#word();
    if (this.borrower) {
      this.clear();
      return this.borrower(typed.slice(-1));
    }
    const word = afterRefusal(typed, this.#refused, this.#length);
    if (word !== this.#field.value) this.#field.value = word;
    if (word !== typed || !word.startsWith(this.#refused)) this.#refused = "";
    this.#form.classList.remove("refused");
    this.listener.onEdit(word);
    const [top, position] = [this.#replacing, this.#picked];
    const replaces = top && [...word].length === this.#length;
    this.#replaced = { top, position, word: replaces ? word : "" };
    if (replaces) return this.submit();
    this.#replacing = "";
    this.#draw();
  }

  /** @param {number} position */
  #select(position) {
    this.#field.setSelectionRange((this.#picked = position), position + 1);
    this.#draw();
  }

  /**
   * Sends typing to the field from anywhere on the page.
   * @param {KeyboardEvent} event
   */
  #catchKey(event) {
    const { key, target } = event;
    if (!this.#field.offsetParent || !(target instanceof Element) || target.closest("dialog[open]")) return;
    if (key === "Escape") {
      this.clear();
      return this.listener.onEdit("");
    }
    if (target.matches("input[type=text], select, textarea")) return;
    if (isTyping(event) || (key === "Enter" && !target.closest("a, button, summary"))) this.focus();
  }

  #draw() {
    const word = this.#pending || this.#word();
    const tiles = tilesOf(word, this.#length, this.#field.selectionStart ?? 0, this.#field.selectionEnd ?? 0);
    this.#tiles.replaceChildren(...tiles.map(({ letter, classes }) => make("span", { class: classes }, letter)));
  }
}
