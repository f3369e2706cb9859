/** Where new ladders come from: a list, a file, a sound, a pair or a chain. */

import { fold } from "../site/alphabet.js";
import { onSubmit, post } from "../site/api.js";
import { find } from "../site/dom.js";
import { forget, recall, remember } from "../site/storage.js";
import { gettext } from "../site/translation.js";
import { wordList } from "../site/word-list.js";
import { puzzleOf } from "./contents.js";
import { added, madeFromList } from "./wording.js";

/** @import { Contents, Puzzle } from "./contents.js" */

const LARGEST_FILE = 180_000; // in base64, it has to fit a request
const IS_A_TITLE = /^(?!name\b|date\b)[^_]{0,79}[^_:]$/i; // and not a line for a name
const UNUSED = "pack-words"; // what was typed for a pack that has no ladders yet
const BUTTONS = { list: gettext("Make ladders"), sound: gettext("Make ladders"), pair: gettext("Add the pair"), chain: gettext("Add the chain") };

const language = wordList.code;
const form = find("#source", HTMLFormElement);
const [list, chain] = ["list", "chain"].map((name) => find(`[name=${name}]`, HTMLTextAreaElement, form));
const [made, file] = [find("#made"), find("#file", HTMLInputElement)];

/** The words of the author's list. */
export const givenWords = () => new Set(list.value.normalize().match(/\p{L}+/gu)?.map(fold));

/** @param {{add(puzzles: Puzzle[], about?: Partial<Contents>): number, has(word: string): boolean}} page `add` says how many were new. */
export function setUpSource(page) {
  const typed = history.state?.typed ?? JSON.parse((isNewPack() && recall(UNUSED)) || '["", ""]');
  // They may have begun before this script came.
  [list, chain].forEach((field, at) => (field.value ||= typed[at]));
  form.addEventListener("input", keepTyped);
  form.addEventListener("change", showKind);
  addEventListener("pageshow", showKind); // a reload restores a choice with no "change"
  showKind();
  find("#open-file").addEventListener("click", () => file.click());
  file.addEventListener("change", () => file.files?.length && find("#make").click());
  file.addEventListener("click", (event) => event.stopPropagation());
  form.noValidate = true;

  onSubmit(form, async ({ kind, pattern, start = "", target = "", stretch }) => {
    made.textContent = "";
    list.removeAttribute("aria-invalid");
    const [chosen] = file.files ?? [];
    const bytes = chosen && (await base64Of(chosen).finally(() => (file.value = "")));
    if (bytes !== undefined || kind === "list") return fromList(bytes, Boolean(stretch));
    if (kind === "sound") {
      const { ladders } = await post("/api/chains", { pattern, stretch: Boolean(stretch), language });
      made.textContent = added(page.add(ladders.map(withoutClues)));
    } else if (kind === "pair") {
      const [from, to] = [start, target].map(fold);
      const pair = puzzleOf({ start: from, target: to, stretch: Boolean(stretch) || null });
      const { puzzles } = await post("/api/pack-editor/check", { puzzles: [pair], language });
      if (puzzles[0].fault) throw new Error(puzzles[0].fault);
      made.textContent = added(page.add([pair]));
    } else {
      const words = chain.value.split(/[\s,;.>→›\d]+|(?:^|\s)-+/u).map((word) => fold(word.replace(/^-+|-+$/g, ""))).filter(Boolean);
      if (!words.length) throw new Error(gettext("Type the chain's words first."));
      made.textContent = added(page.add([puzzleOf({ words })]));
    }
  });

  /**
   * @param {string | undefined} bytes
   * @param {boolean} stretch
   */
  async function fromList(bytes, stretch) {
    const { words, typed, skipped, faults, pack } = await post("/api/pack-editor/read", bytes === undefined ? { text: list.value, language } : { file: bytes, language });
    if (pack) return void (made.textContent = added(page.add(pack.puzzles.map(puzzleOf), pack)));
    const asTyped = (/** @type {string} */ word) => typed[word];
    if (bytes !== undefined) {
      list.value = `${list.value.trim()}\n${words.map(asTyped).join(" ")}`.trim();
      find("[value=list]", HTMLInputElement, form).click();
      keepTyped();
    }
    try {
      if (!words.length) throw new Error(bytes === undefined ? gettext("Paste or type some words first.") : gettext("There are no words in that file."));
      const whyNot = Object.values(faults);
      if (whyNot.length === words.length) throw new Error(whyNot.join(" "));
      // So a word that she had forgotten does not bring the whole list again.
      const wanted = words.filter((/** @type {string} */ word) => !Object.keys(faults).includes(word) && !page.has(word));
      const { ladders, left_out } = wanted.length ? await post("/api/chains", { words: wanted, stretch, language }) : { ladders: [], left_out: [] };
      page.add(ladders.map(withoutClues), { title: skipped.find((/** @type {string} */ heading) => IS_A_TITLE.test(heading)) });
      made.textContent = madeFromList(words.length, left_out.map(asTyped), whyNot, skipped);
    } catch (error) {
      if (/** @type {Error} */ (error).cause === "bad_request") list.setAttribute("aria-invalid", "true");
      throw error;
    }
  }
}

/** Ours are shown faintly until the author writes their own, so they are not stored. */
const withoutClues = (/** @type {{words: string[]}} */ { words }) => puzzleOf({ words });

function keepTyped() {
  history.replaceState({ typed: [list.value, chain.value] }, "");
  if (isNewPack()) remember(UNUSED, JSON.stringify(history.state.typed));
}

const isNewPack = () => location.pathname === "/packs/new";

export const forgetTyped = () => isNewPack() && forget(UNUSED);

function showKind() {
  const kind = /** @type {keyof typeof BUTTONS} */ (new FormData(form).get("kind"));
  for (const fields of form.querySelectorAll("[data-kinds]")) {
    const isOther = !fields.matches(`[data-kinds~=${kind}]`);
    fields.toggleAttribute("hidden", isOther);
    fields.toggleAttribute("disabled", isOther);
  }
  find("#make").textContent = BUTTONS[kind];
}

/** @param {File} chosen */
async function base64Of(chosen) {
  if (chosen.size > LARGEST_FILE) throw new Error(gettext("%(file)s is too large: the limit is 180 KB. Copy its words, and paste them.", { file: chosen.name }));
  return btoa(Array.from(new Uint8Array(await chosen.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}
