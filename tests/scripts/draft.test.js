import assert from "node:assert/strict";
import { test } from "node:test";

import { isTyping, lettersOf, tilesOf } from "../../static/play/draft.js";

test("pasted text loses its capitals and all that is no letter", () => {
  assert.deepEqual(lettersOf(" C-o1L d!\n", 4), [..."cold"]);
  assert.deepEqual(lettersOf("12 🎲", 4), []);
});

test("letters past the puzzle's length are dropped", () => {
  assert.deepEqual(lettersOf("ladder", 3), [..."lad"]);
});

test("letters of any alphabet count as one each, however they are encoded", () => {
  assert.deepEqual(lettersOf("AN\u0303O", 3), ["a", "\u00f1", "o"]);
  assert.deepEqual(lettersOf("КОТ", 3), [..."кот"]);
  assert.deepEqual(lettersOf("𠮷田家", 2), ["𠮷", "田"]);
});

test("tiles show capitals, with the caret on the first empty one", () => {
  assert.deepEqual(tilesOf("c", 3, 1, 1), [
    { letter: "C", classes: "tile" },
    { letter: undefined, classes: "tile caret" },
    { letter: undefined, classes: "tile" },
  ]);
});

test("ß keeps to one tile, and a full word shows no caret", () => {
  assert.deepEqual(
    tilesOf("maße", 4, 4, 4),
    [..."MAßE"].map((letter) => ({ letter, classes: "tile" })),
  );
});

test("a selection is shown in place of the caret", () => {
  const classes = tilesOf("cold", 4, 1, 3).map((tile) => tile.classes);

  assert.deepEqual(classes, ["tile", "tile selected", "tile selected", "tile"]);
});

test("letters, Backspace and the start of a composed letter are typing, and other keys are not", () => {
  const typing = ["a", "Q", "ñ", "я", "Backspace", "Dead", "Process"];
  const others = ["1", " ", "/", "Tab", "Enter", "ArrowLeft", "F5"];

  assert.deepEqual([...typing, ...others].filter((key) => isTyping({ key })), typing);
});

test("of the shortcuts, only paste is typing", () => {
  for (const held of [{ ctrlKey: true }, { metaKey: true }]) {
    assert.deepEqual([..."cvr"].filter((key) => isTyping({ key, ...held })), ["v"]);
  }
});

test("a letter made with AltGr is typing", () => {
  assert.equal(isTyping({ key: "ł", ctrlKey: true, altKey: true }), true);
});
