/** The fields of a pair, which players join in their own way. */

import { fold } from "../site/alphabet.js";
import { make } from "../site/dom.js";
import { gettext, pgettext } from "../site/translation.js";
import { AS_WORDS } from "../site/word-list.js";
import { pairFacts } from "./wording.js";

/** @import { Puzzle } from "./contents.js" */
/** @import { Findings } from "./draft.js" */

export class Pair {
  #facts = make("p", { class: "soft" });
  #convert = make("button", { type: "button", hidden: "" }, gettext("Set its words, and write clues"));
  #stretch = /** @type {HTMLInputElement} */ (make("input", { type: "checkbox" }));
  /** @type {string[]} */
  #clued = [];

  /**
   * @param {Puzzle} pair
   * @param {{changed(): void, setWords(words: string[]): void}} page
   */
  constructor(pair, page) {
    const differ = () => [...(pair.start ?? "")].length !== [...(pair.target ?? "")].length;
    let wantsStretch = Boolean(pair.stretch) && !differ();
    const change = () => {
      this.#stretch.checked = pair.stretch = wantsStretch || differ();
      page.changed();
    };
    /** @type {(end: "start" | "target", label: string) => HTMLElement} */
    const field = (end, label) => {
      const input = /** @type {HTMLInputElement} */ (make("input", { class: "word", ...AS_WORDS, value: pair[end], autocomplete: "off", autocapitalize: "none", spellcheck: "false" }));
      input.addEventListener("input", () => {
        pair[end] = fold(input.value);
        change();
      });
      return make("label", {}, label, input);
    };
    this.#stretch.checked = Boolean(pair.stretch);
    this.#stretch.addEventListener("change", () => {
      wantsStretch = this.#stretch.checked;
      change();
    });
    this.#convert.addEventListener("click", () => page.setWords(this.#clued));
    this.list = make(
      "div",
      { class: "stack" },
      make("div", { class: "fields" }, field("start", pgettext("a ladder's first word", "From")), field("target", pgettext("a ladder's last word", "To"))),
      make("label", { class: "check" }, this.#stretch, gettext("Stretch: a step may also add or drop a letter")),
      this.#facts,
      this.#convert,
    );
  }

  /** @param {Findings | undefined} findings */
  show(findings) {
    this.#clued = findings?.clued_ladder ?? [];
    this.#convert.hidden = this.#clued.length < 3;
    this.#facts.textContent = findings?.par ? pairFacts(findings) : "";
  }
}
