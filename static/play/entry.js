/** The word being typed: a real text field, so paste and composed input work, drawn as tiles. */

import { oneSigma } from "../site/alphabet.js";
import { find, make } from "../site/dom.js";
import { AS_WORDS, wordList } from "../site/word-list.js";
import { afterRefusal, isTyping, lettersOf, tilesOf } from "./draft.js";

/**
 * A place in the top word, where the next key plays a word: in place of its letter, or added before it.
 * @typedef {{top: string, position: number, adds: boolean}} Pick
 */

export class Entry {
  #form = find("#entry", HTMLFormElement);
  #field = find("#word", HTMLInputElement);
  #tiles = find("#draft");
  #lengths = { usual: 0, most: 0 };
  #stretch = false;
  #pending = "";
  /** @type {Pick | null} */
  #pick = null;
  /** @type {{pick: Pick, word: string} | null} The last word to be made with one key. */
  #madeByPick = null;
  /** The word in the field, from its refusal until it is corrected or typed past. */
  #refused = "";
  /** @type {((letter: string) => void) | null} Takes what is typed, in place of the field. */
  borrower = null;

  /** @param {{onWord(word: string): void, onEdit(word: string): void}} listener */
  constructor(listener) {
    this.listener = listener;
    for (const part of [this.#field, this.#tiles]) Object.assign(part, { lang: AS_WORDS.lang, dir: AS_WORDS.dir });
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
      const boxes = [...this.#tiles.children].map((tile) => tile.getBoundingClientRect());
      const position = boxes.findIndex(({ left, right }) => (wordList.right_to_left ? clientX > left : clientX < right));
      this.#select(position < 0 ? this.#lengths.most : position);
    });
    document.addEventListener("keydown", (event) => this.#catchKey(event));
    find("#add-before").addEventListener("click", () => this.#openGap(0));
    find("#add-after").addEventListener("click", () => this.#openGap(1));
    find("#drop-letter").addEventListener("click", () => {
      this.erase();
      this.focus();
    });
  }

  /**
   * @param {{usual: number, most: number}} lengths
   * @param {boolean} stretch
   */
  resize(lengths, stretch) {
    [this.#lengths, this.#stretch] = [lengths, stretch];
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
    const pick = this.#pick;
    if (this.#field.value === top && pick?.position === position && !pick.adds) return this.clear();
    this.#markRefused("");
    this.#field.value = top;
    this.#pick = { top, position, adds: false };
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
   * After a wrong replacement or addition, the next key tries the same place again.
   * @param {string} word
   * @param {string} top
   */
  showRefused(word, top) {
    this.#field.value = word;
    this.#markRefused(word);
    this.showPending("");
    const made = this.#madeByPick;
    if (made?.word !== word || made.pick.top !== top) return;
    this.#pick = made.pick;
    this.#select(made.pick.position);
  }

  clear() {
    this.#field.value = "";
    this.#pick = null;
    this.#markRefused("");
    this.#draw();
  }

  /** @param {0 | 1} side Before or after the picked letter. */
  #openGap(side) {
    if (!this.#pick) return;
    const [top, position] = [this.#pick.top, this.#pick.position + side];
    this.#pick = { top, position, adds: true };
    this.#field.value = top;
    this.focus();
    this.#field.setSelectionRange(position, position);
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
    const word = afterRefusal(typed, this.#refused, this.#lengths.most);
    if (word !== this.#field.value) this.#rewrite(word);
    if (word !== typed || !oneSigma(word).startsWith(oneSigma(this.#refused))) this.#refused = "";
    this.#form.classList.remove("refused");
    this.listener.onEdit(word);

    const pick = this.#pick;
    const grown = pick ? [...word].length - [...pick.top].length : NaN;
    const isFilled = pick !== null && grown === Number(pick.adds);
    this.#madeByPick = isFilled ? { pick, word } : null;
    if (isFilled || (this.#stretch && grown === -1 && !pick?.adds)) return this.submit();
    this.#pick = null;
    this.#draw();
  }

  /**
   * Keeps the caret before the same letters, so that É can be typed in the middle of a word.
   * @param {string} word
   */
  #rewrite(word) {
    const { value, selectionEnd } = this.#field;
    const caret = word.length - lettersOf(value.slice(selectionEnd ?? value.length)).join("").length;
    this.#field.value = word;
    this.#field.setSelectionRange(caret, caret);
  }

  /** @param {number} position */
  #select(position) {
    if (this.#pick) this.#pick.position = position;
    this.#field.setSelectionRange(position, position + 1);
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
    const [word, { usual, most }] = [this.#pending || this.#word(), this.#lengths];
    const isUntouched = !this.#pending && this.#pick?.top === word;
    const hasGap = isUntouched && Boolean(this.#pick?.adds);
    const letters = [...word].length + Number(hasGap);
    // A Stretch word that has been sent is drawn at its own length.
    const length = this.#stretch && this.#pending ? Math.min(letters, most) : Math.min(Math.max(usual, letters), most);
    const tiles = tilesOf(word, length, this.#field.selectionStart ?? 0, this.#field.selectionEnd ?? 0, hasGap);
    this.#tiles.replaceChildren(...tiles.map(({ letter, classes }) => make("span", { class: classes }, letter)));
    find("#letter-tools").hidden = !(this.#stretch && isUntouched && !hasGap);
  }
}
