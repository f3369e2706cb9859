import assert from "node:assert/strict";
import { test } from "node:test";

import { copyOf, EMPTY, faultAt, merge, puzzleOf } from "../../static/editor/contents.js";

const ladder = (key, words) => puzzleOf({ key, words: words.split(" ") });
const BASE = { ...EMPTY, puzzles: [ladder("a", "cat cot dot"), ladder("b", "cap clap clip")] };

/** Each function changes a copy of BASE. */
function merged(...changes) {
  const [mine, theirs] = changes.map((change) => {
    const copy = copyOf(BASE);
    change(copy.puzzles, copy);
    return copy;
  });
  return merge(BASE, mine, theirs);
}

const keys = ({ puzzles }) => puzzles.map(({ key }) => key).join("");

test("changes to different things are all kept", () => {
  const both = merged(
    ([first], pack) => ([first.clues[1], pack.title] = ["Mine", "Week 2"]),
    ([first], pack) => ([first.clues[2], pack.picture] = ["Theirs", "tree"]),
  );
  assert.deepEqual([both.title, both.picture, keys(both), both.puzzles[0].clues], ["Week 2", "tree", "ab", ["", "Mine", "Theirs"]]);
});

test("a clue follows its word when the other side moves it", () => {
  const [first] = merged(([own]) => (own.clues[1] = "Bed"), (puzzles) => (puzzles[0] = ladder("a", "bat cat cot dot"))).puzzles;
  assert.equal(first.clues[first.words.indexOf("cot")], "Bed");
});

test("two clues for one word, or a clue for a word that has gone, keep both ladders", () => {
  for (const theirs of [([first]) => (first.clues[1] = "Theirs"), (puzzles) => (puzzles[0] = ladder("a", "cat cut hut"))]) {
    const { puzzles } = merged(([first]) => (first.clues[1] = "Mine"), theirs);
    assert.equal(puzzles.length, 3);
    assert.equal(puzzles[1].clues[1], "Mine");
  }
});

test("additions, removals and a new order are kept, and a change outlives a removal", () => {
  assert.equal(keys(merged((own) => own.reverse(), (other) => other.push(ladder("c", "at it in")))), "bac");
  assert.equal(keys(merged((own) => own.shift(), () => {})), "b");
  assert.equal(keys(merged((own) => own.shift(), ([first]) => (first.title = "Kept"))), "ab");
});

test("a step's fault is told without the site", () => {
  const words = ["cap", "clap", "cap", "dog", "", "x1"];
  assert.deepEqual(words.map((_, at) => faultAt(words, at)), [null, null, "twice", "step", "empty", "letters"]);
});
