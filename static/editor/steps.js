/** The rows of a set ladder: a word and its clue each. */

import { capitals, fold } from "../site/alphabet.js";
import { post } from "../site/api.js";
import { find, make } from "../site/dom.js";
import { gettext } from "../site/translation.js";
import { AS_WORDS, wordList } from "../site/word-list.js";
import { faultAt } from "./contents.js";
import { move, tool } from "./tools.js";
import { stepFault } from "./wording.js";

/** @import { Findings } from "./draft.js" */
/** @typedef {{words: string[], clues: string[]}} Ladder */

const MOST_WORDS = 15;

/** @type {Map<string, Promise<string[][]>>} */
const suggestions = new Map();

export class Steps {
  list = make("ol", { class: "steps" });
  /** @type {Map<string, string>} The site's clue for each step that it has seen. */
  #siteClues = new Map();
  #unlisted = new Set();
  /** @type {Set<string>} */
  #given = new Set();

  /**
   * @param {Ladder} ladder
   * @param {{changed(): void, willRemove(what: string): void}} page
   */
  constructor(ladder, page) {
    this.ladder = ladder;
    this.page = page;
    this.#build();
  }

  /**
   * @param {Findings | undefined} findings
   * @param {Set<string>} given The words of the author's own list.
   */
  show(findings, given) {
    this.#given = given;
    if (findings) {
      this.#unlisted = new Set(findings.unlisted);
      findings.site_clues.forEach((clue, at) => this.#siteClues.set(this.#stepTo(at), clue));
    }
    this.#mark();
  }

  /** @param {number} at */
  #stepTo(at) {
    return `${this.ladder.words[at - 1]} ${this.ladder.words[at]}`;
  }

  #build() {
    this.list.replaceChildren(...this.ladder.words.map((_, at) => this.#row(at)));
    this.#mark();
  }

  /**
   * Changes the rows, and puts the focus on a part of one.
   * @param {() => void} change
   * @param {number} row
   * @param {string} part
   */
  #rearrange(change, row, part) {
    change();
    this.#build();
    this.page.changed();
    const focused = this.list.children[Math.min(row, this.list.children.length - 1)]?.querySelector(part);
    if (focused instanceof HTMLElement) focused.focus();
  }

  /**
   * @param {number} at
   * @param {string[]} added
   * @param {number} [replaced]
   */
  #insert(at, added, replaced = 0) {
    const { words, clues } = this.ladder;
    const splice = () => {
      words.splice(at, replaced, ...added);
      clues.splice(at, replaced, ...added.map(() => ""));
    };
    this.#rearrange(splice, at, ".word");
  }

  /** @param {number} at */
  #row(at) {
    const { words, clues } = this.ladder;
    const number = at + 1;
    const labelling = { "aria-label": gettext("Word %(number)s", { number }), "aria-describedby": `about-${at}` };
    const word = /** @type {HTMLInputElement} */ (
      make("input", { class: "word", ...AS_WORDS, ...labelling, value: words[at], autocomplete: "off", autocapitalize: "none", spellcheck: "false" })
    );
    const clue = /** @type {HTMLInputElement} */ (make("input", { class: "clue", value: clues[at], "aria-label": gettext("Clue for word %(number)s", { number }), maxlength: 120, autocomplete: "off" }));
    word.addEventListener("input", () => {
      words[at] = fold(word.value);
      this.page.changed();
    });
    clue.addEventListener("input", () => {
      clues[at] = clue.value;
      this.page.changed();
    });

    /** @type {(to: number, sign: string) => () => void} */
    const moveTo = (to, sign) => () => this.#rearrange(() => [words, clues].forEach((list) => move(list, at, to)), to, `[data-tool="${sign}"]`);
    const addBelow = words.length < MOST_WORDS && (() => this.#insert(at + 1, [""]));
    const remove = () => {
      if (words[at]) this.page.willRemove(capitals(words[at]));
      this.#insert(at, [], 1);
    };
    word.addEventListener("keydown", ({ key }) => key === "Enter" && word.value && addBelow && addBelow());
    const tools = [
      tool("↑", gettext("Move word %(number)s up", { number }), at > 0 && moveTo(at - 1, "↑")),
      tool("↓", gettext("Move word %(number)s down", { number }), number < words.length && moveTo(at + 1, "↓")),
      tool("+", gettext("Add a word after word %(number)s", { number }), addBelow),
      tool("×", gettext("Remove word %(number)s", { number }), words.length > 1 && remove),
    ];
    const about = make("div", { id: `about-${at}`, class: "about" });
    return make("li", {}, word, at ? clue : make("span", { class: "clue soft" }, gettext("The start")), make("span", { class: "tools" }, ...tools), about);
  }

  #mark() {
    const { words } = this.ladder;
    [...this.list.children].forEach((row, at) => {
      const [word, fault] = [words[at], faultAt(words, at)];
      find(".word", HTMLElement, row).setAttribute("aria-invalid", String(fault !== null && fault !== "empty"));
      find(".word", HTMLElement, row).classList.toggle("given", this.#given.has(word));
      row.querySelector("input.clue")?.setAttribute("placeholder", this.#siteClues.get(this.#stepTo(at)) ?? "");

      const about = find(".about", HTMLElement, row);
      const gap = fault === "empty" ? [words[at - 1], words[at + 1]] : fault === "step" ? [words[at - 1], word] : null;
      const text = fault ? stepFault(fault, word, words[at - 1] ?? "") : this.#unlisted.has(word) ? gettext("This is not in our word list. That is fine if you mean it.") : "";
      const shown = JSON.stringify([text, gap]);
      if (about.dataset.shown === shown) return;
      about.dataset.shown = shown;
      about.replaceChildren(...(text ? [make("span", { class: fault && fault !== "empty" ? "error" : "soft" }, text)] : []));
      if (gap) this.#suggest(about, gap, at);
    });
  }

  /**
   * @param {HTMLElement} about
   * @param {(string | undefined)[]} gap The words on each side.
   * @param {number} at
   */
  async #suggest(about, [before = "", after = ""], at) {
    const [{ shown }, { words }] = [about.dataset, this.ladder];
    await new Promise((resolve) => setTimeout(resolve, words[at] ? 400 : 0)); // they may still be typing
    if (about.dataset.shown !== shown || !(before || after)) return;
    const asked = JSON.stringify([before, after, words]);
    if (!suggestions.has(asked)) suggestions.set(asked, post("/api/pack-editor/between", { before, after, used: words, language: wordList.code }).then(({ ways }) => ways));
    const found = await suggestions.get(asked)?.catch(() => void suggestions.delete(asked));
    const replaced = Number(!words[at]);
    const ways = found?.filter((way) => words.length + way.length - replaced <= MOST_WORDS) ?? [];
    if (about.dataset.shown !== shown || !ways.length) return;
    const buttons = ways.map((way) => {
      const button = make("button", { type: "button", ...AS_WORDS }, capitals(way.join(", ")));
      button.addEventListener("click", () => this.#insert(at, way, replaced));
      return button;
    });
    about.append(make("span", { class: "soft" }, replaced ? gettext("These fit:") : gettext("Put between them:")), ...buttons);
  }
}
