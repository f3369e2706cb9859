/** A pack's contents as values, and merging two people's changes to them. */

import { gettext } from "../site/translation.js";
import { changeBetween } from "../site/words.js";

/**
 * A set ladder if it has `words`, and otherwise a pair.
 * @typedef {{key: string, title: string, words?: string[], clues?: string[], start?: string, target?: string, stretch?: boolean}} Puzzle
 */
/** @typedef {{title: string, description: string, picture: string, puzzles: Puzzle[]}} Contents */

/** @type {Contents} */
export const EMPTY = { title: gettext("My ladders"), description: "", picture: "puzzle-piece", puzzles: [] };

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {<T>(value: T) => T} */
export const copyOf = (value) => JSON.parse(JSON.stringify(value));

export const newKey = () => Math.random().toString(36).slice(2, 12);

/**
 * From the API's form of it.
 * @param {Record<string, any>} given
 * @returns {Puzzle}
 */
export function puzzleOf({ key, title, words, clues, start, target, stretch }) {
  const shared = { key: key || newKey(), title: title ?? "" };
  if (!words) return { ...shared, start, target, stretch: stretch ?? [...start].length !== [...target].length };
  return { ...shared, words, clues: words.map((/** @type {string} */ _, /** @type {number} */ at) => clues?.[at] ?? "") };
}

/**
 * @param {Record<string, any>} pack As the API gives it.
 * @returns {Contents}
 */
export function contentsOf({ title, description, picture, puzzles }) {
  return { title, description, picture, puzzles: puzzles.map(puzzleOf) };
}

/**
 * What is wrong with the step to one word of a ladder, which the page can tell by itself.
 * @param {string[]} words
 * @param {number} at
 * @returns {"empty" | "letters" | "twice" | "step" | null}
 */
export function faultAt(words, at) {
  const [before, word] = [words[at - 1], words[at]];
  if (!word) return "empty";
  if (!/^\p{L}{2,12}$/u.test(word)) return "letters";
  if (words.indexOf(word) < at) return "twice";
  return before && !changeBetween(before, word) ? "step" : null;
}

/**
 * Both sides' changes to `base`. Where both have changed one ladder past telling, both are kept.
 * @param {Contents} base
 * @param {Contents} mine
 * @param {Contents} theirs
 * @returns {Contents}
 */
export function merge(base, mine, theirs) {
  const [was, own, other] = [base, mine, theirs].map(({ puzzles }) => new Map(puzzles.map((puzzle) => [puzzle.key, puzzle])));
  const hasReordered = !isSame([...own.keys()].filter((key) => was.has(key)), [...was.keys()].filter((key) => own.has(key)));
  const order = new Set(hasReordered ? [...own.keys(), ...other.keys()] : [...other.keys(), ...own.keys()]);
  return {
    title: newer(base.title, mine.title, theirs.title),
    description: newer(base.description, mine.description, theirs.description),
    picture: newer(base.picture, mine.picture, theirs.picture),
    puzzles: [...order].flatMap((key) => mergePuzzle(was.get(key), own.get(key), other.get(key))),
  };
}

/** @type {<T>(base: T, mine: T, theirs: T) => T} */
const newer = (base, mine, theirs) => (isSame(base, mine) ? theirs : mine);

/** @type {(base: unknown, mine: unknown, theirs: unknown) => boolean} */
const clash = (base, mine, theirs) => !isSame(base, mine) && !isSame(base, theirs) && !isSame(mine, theirs);

/**
 * @param {Puzzle | undefined} base
 * @param {Puzzle | undefined} mine
 * @param {Puzzle | undefined} theirs
 * @returns {Puzzle[]}
 */
function mergePuzzle(base, mine, theirs) {
  if (!clash(base, mine, theirs)) return [newer(base, mine, theirs) ?? []].flat();
  if (!mine || !theirs) return [mine ?? theirs ?? []].flat(); // a change outlives a removal
  const sides = /** @type {[Puzzle, Puzzle, Puzzle]} */ ([base ?? { key: mine.key, title: "" }, mine, theirs]);
  /** @type {(part: (puzzle: Puzzle) => any) => [any, any, any]} */
  const each = (part) => [part(sides[0]), part(sides[1]), part(sides[2])];
  const [titles, ladders] = [each(({ title }) => title), each(({ words, start, target, stretch }) => ({ words, start, target, stretch }))];
  const ladder = newer(...ladders);
  /** @type {[string, string, string][] | undefined} A clue belongs to its word, wherever that has moved. */
  const clues = ladder.words?.map((/** @type {string} */ word) => each((puzzle) => puzzle.clues?.[puzzle.words?.indexOf(word) ?? -1] ?? ""));
  const losesClue = [mine, theirs].some(({ words, clues: own }) =>
    words?.some((word, at) => !ladder.words?.includes(word) && own?.[at] && own[at] !== base?.clues?.[base.words?.indexOf(word) ?? -1]),
  );
  if (losesClue || [titles, ladders, ...(clues ?? [])].some((three) => clash(...three))) return [theirs, { ...mine, key: newKey() }];
  return [puzzleOf({ ...ladder, key: mine.key, title: newer(...titles), clues: clues?.map((three) => newer(...three)) })];
}
