import assert from "node:assert/strict";
import { test } from "node:test";

import { afterRefusal, lettersOf } from "../../static/play/draft.js";
import { capitals, fold } from "../../static/site/alphabet.js";
import { wordList } from "../../static/site/word-list.js";
import { changeBetween } from "../../static/site/words.js";

const use = (alphabet) => Object.assign(wordList, { accented: null, turkish_capitals: false }, alphabet);

test("Spanish loses its accents and keeps ñ, however they are encoded", () => {
  use({ accented: "ñ" });

  assert.deepEqual([" CAFÉ ", "cafe\u0301", "AÑO", "AN\u0303O", "pingüino"].map(fold), ["cafe", "cafe", "año", "año", "pinguino"]);
});

test("French loses its cedilla, and œ is two letters", () => {
  use({ accented: "" });

  assert.equal(fold("Reçu"), "recu");
  assert.deepEqual(lettersOf("CŒUR"), [..."coeur"]);
});

test("a dead key that is waiting for its letter is not one", () => {
  use({ accented: "" });

  assert.deepEqual(["tˆ", "t´", "t¨"].map(lettersOf), [["t"], ["t"], ["t"]]);
});

test("German keeps its four letters, and ß stays one in capitals", () => {
  use({ accented: "äöüß" });

  assert.deepEqual(["BÄR", "FUẞ", "FUß", "Café"].map(fold), ["bär", "fuß", "fuß", "cafe"]);
  assert.equal(capitals("süß"), "SÜẞ");
});

test("a site's own list keeps every accent", () => {
  use({});

  assert.equal(fold("MÈRE"), "mère");
});

test("Turkish has its own capitals, and no other list does", () => {
  use({ turkish_capitals: true });
  assert.deepEqual(["KIZ", "DİL", "DI\u0307L"].map(fold), ["kız", "dil", "dil"]);
  assert.deepEqual(["kız", "dil"].map(capitals), ["KIZ", "DİL"]);

  use({});
  assert.deepEqual([fold("KIZ"), capitals("dil")], ["kiz", "DIL"]);
});

test("Greek has ς only at the end of a word, and it is the same letter as σ", () => {
  use({});

  assert.deepEqual(["ΛΌΓΟΣ", "λόγοσ", "μέςα"].map(fold), ["λόγος", "λόγος", "μέσα"]);
  assert.deepEqual(lettersOf("φωσ!"), [..."φως"]);
  assert.deepEqual(changeBetween("πως", "πωσα"), { kind: "add", position: 3 });
  assert.equal(afterRefusal("φωσπ", "φως", 3), "π");
});
