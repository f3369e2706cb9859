import assert from "node:assert/strict";
import { test } from "node:test";

import { afterRefusal, isTyping, lettersOf, tilesOf } from "../../static/play/draft.js";

test("pasted text loses its capitals and all that is no letter", () => {
  assert.deepEqual(lettersOf(" C-o1L d!\n"), [..."cold"]);
  assert.deepEqual(lettersOf("12 🎲"), []);
});

test("a long word is kept whole, to be refused, and only a long paste is cut", () => {
  assert.deepEqual(lettersOf("ladder"), [..."ladder"]);
  assert.equal(lettersOf("a".repeat(5000)).length, 64);
});

test("full-width letters are the ordinary ones", () => {
  assert.deepEqual(lettersOf("ＣＯｒｄ"), [..."cord"]);
});

test("typing after a refused word begins a new one, and any other edit corrects it", () => {
  assert.equal(afterRefusal("cxtc", "cxt", 3), "c");
  assert.equal(afterRefusal("cotscot", "cots", 3), "cot");
  assert.equal(afterRefusal("cucu", "cu", 3), "cu");
  for (const [edited, refused] of [["cx", "cxt"], ["cot", "cxt"], ["cot", "co"], ["cxt", "cxt"], ["cots", ""]]) {
    assert.equal(afterRefusal(edited, refused, 3), edited);
  }
});

test("letters of any alphabet count as one each, however they are encoded", () => {
  assert.deepEqual(lettersOf("AN\u0303O"), ["a", "\u00f1", "o"]);
  assert.deepEqual(lettersOf("КОТ"), [..."кот"]);
  assert.deepEqual(lettersOf("𠮷田家"), ["𠮷", "田", "家"]);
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
    [..."MAẞE"].map((letter) => ({ letter, classes: "tile" })),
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
