/**
 * The pack being edited. Every change is kept on this device at once, and then sent to the site.
 * A ladder with a fault stays here, and the site keeps its last sound version meanwhile.
 */

import { get, post } from "../site/api.js";
import { forget, recallAll, remember } from "../site/storage.js";
import { gettext } from "../site/translation.js";
import { wordList } from "../site/word-list.js";
import { contentsOf, copyOf, EMPTY, isSame, merge, newKey } from "./contents.js";

/** @import { Contents, Puzzle } from "./contents.js" */
/** @typedef {{fault: string, site_clues: string[], unlisted: string[], par: number | null, is_fair: boolean, clued_ladder: string[] | null}} Findings */
/** @typedef {{kind: "saved" | "saving" | "faulty" | "offline" | "refused" | "gone", message?: string}} Status */

const QUIET_MS = 400;
const RETRY_MS = 4000;
const MOST_CHECKED = 50;

export class Draft {
  /** @type {Status} */
  status = { kind: "saved" };
  faults = { title: "", description: "" };
  #tab = newKey();
  /** @type {Map<string, Findings>} */
  #findings = new Map();
  #timer = 0;
  /** @type {string[]} The names of other tabs' drafts that are shown, until this tab takes them over. */
  #borrowed = [];
  /** @type {Promise<void>} */
  #queue = Promise.resolve();

  /**
   * @param {Record<string, any> | null} saved
   * @param {{onStatus(): void, onMerge(): void}} listener
   */
  constructor(saved, listener) {
    this.listener = listener;
    /** @type {string} Empty until the site has it. */
    this.slug = saved?.slug ?? "";
    this.version = saved?.version ?? 0;
    /** What the site has. */
    this.base = saved ? contentsOf(saved) : EMPTY;
    this.mine = copyOf(this.base);
    this.isListed = Boolean(saved?.listed);
    this.#showUnsent();

    addEventListener("online", () => this.save());
    addEventListener("pageshow", ({ persisted }) => persisted && this.save(true));
    document.addEventListener("visibilitychange", () => this.save(!document.hidden));
    addEventListener("beforeunload", (event) => this.#keep() || event.preventDefault());
  }

  /** @param {Puzzle} puzzle */
  findingsOf(puzzle) {
    return this.#findings.get(JSON.stringify(puzzle));
  }

  /** Call it after changing `mine`. */
  changed() {
    this.#takeOver();
    this.#report({ kind: "saving" });
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.save(), QUIET_MS);
  }

  /** @param {boolean} [looksFirst] For what another tab or person has saved. */
  save(looksFirst = false) {
    clearTimeout(this.#timer);
    return (this.#queue = this.#queue.then(() => this.#send(looksFirst).catch((error) => this.#failed(error))));
  }

  /** For one that has been deleted, or whose owner has signed out. */
  saveAnew() {
    forget(this.#prefix() + this.#tab);
    [this.slug, this.base, this.#tab] = ["", EMPTY, newKey()];
    this.changed();
  }

  async delete() {
    await this.save();
    await post(`/api/packs/${this.slug}/delete`);
    this.mine = this.base;
    this.#keep();
  }

  /** @param {boolean} looksFirst */
  async #send(looksFirst) {
    if (looksFirst && this.slug) await this.#takeTheirs();
    const mine = copyOf(this.mine);
    await this.#check(mine);
    const sound = this.#soundPartOf(mine);
    if (!isSame(sound, this.base) && (this.slug || sound.puzzles.length)) {
      try {
        const body = { ...sound, version: this.version, request_id: this.#tab };
        const saved = await (this.slug ? post(`/api/packs/${this.slug}`, body) : post("/api/packs", { ...body, language: wordList.code }));
        forget(this.#prefix() + this.#tab);
        [this.slug, this.version, this.base, this.isListed] = [saved.slug, saved.version, sound, saved.listed];
        this.#takeOver();
      } catch (error) {
        if (/** @type {Error} */ (error).cause !== "stale") throw error;
        await this.#send(true);
        return;
      }
    }
    this.#keep();
    this.#report({ kind: !isSame(mine, this.mine) ? "saving" : isSame(sound, mine) ? "saved" : "faulty" });
  }

  async #takeTheirs() {
    const saved = await get(`/api/packs/${this.slug}`);
    if (!saved.mine) throw new Error(gettext("You can no longer change this pack."), { cause: "forbidden" });
    if (saved.version === this.version && !this.#borrowed.length) return;
    const theirs = contentsOf(saved);
    const mine = this.#borrowed.length ? theirs : merge(this.base, this.mine, theirs);
    [this.mine, this.base, this.version] = [copyOf(mine), theirs, saved.version];
    if (this.#borrowed.length) this.#showUnsent();
    this.listener.onMerge();
  }

  /** What any tab left unsent. That tab may still be open, and go on to mend it. */
  #showUnsent() {
    const left = recallAll(this.#prefix());
    for (const [, text] of left) {
      const { base, mine } = JSON.parse(text);
      this.mine = copyOf(merge(base, mine, this.mine));
    }
    this.#borrowed = left.map(([name]) => name);
  }

  #takeOver() {
    const names = this.#borrowed.splice(0);
    if (this.#keep()) names.forEach(forget);
  }

  /** @param {Contents} contents */
  async #check({ title, description, puzzles }) {
    const unchecked = puzzles.filter((puzzle) => !this.findingsOf(puzzle));
    do {
      const some = unchecked.splice(0, MOST_CHECKED);
      const found = await post("/api/pack-editor/check", { title, description, puzzles: some, language: wordList.code });
      some.forEach((puzzle, at) => this.#findings.set(JSON.stringify(puzzle), found.puzzles[at]));
      this.faults = { title: found.title_fault, description: found.description_fault };
    } while (unchecked.length);
  }

  /**
   * @param {Contents} contents
   * @returns {Contents}
   */
  #soundPartOf({ title, description, picture, puzzles }) {
    return {
      title: this.faults.title ? this.base.title : title,
      description: this.faults.description ? this.base.description : description,
      picture,
      puzzles: puzzles.flatMap((puzzle) => (this.findingsOf(puzzle)?.fault ? (this.base.puzzles.find(({ key }) => key === puzzle.key) ?? []) : puzzle)),
    };
  }

  /** @param {Error} error */
  #failed({ cause, message }) {
    if (cause === "not_found" || (cause === "forbidden" && this.slug)) return this.#report({ kind: "gone", message });
    if (cause && cause !== "unavailable" && cause !== "rate_limited") return this.#report({ kind: "refused", message });
    this.#report({ kind: "offline" });
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.save(), RETRY_MS);
  }

  /** @returns {boolean} Whether all of it is safe, on the site or on this device. */
  #keep() {
    const name = this.#prefix() + this.#tab;
    if (!isSame(this.mine, this.base)) return this.#borrowed.length > 0 || remember(name, JSON.stringify({ base: this.base, mine: this.mine }));
    [name, ...this.#borrowed.splice(0)].forEach(forget);
    return true;
  }

  /** Each language has its own unsaved pack. Drafts from when there was only English name none. */
  #prefix() {
    return this.slug || wordList.code === "en" ? `pack-draft:${this.slug}:` : `pack-draft-${wordList.code}::`;
  }

  /** @param {Status} status */
  #report(status) {
    this.status = status;
    this.listener.onStatus();
  }
}
