import assert from "node:assert/strict";
import { test } from "node:test";

import { gettext, listOf, locale, ngettext, pgettext } from "../../static/site/translation.js";

/** Stands in for a French page, with the functions that Django's catalogue defines. */
function inFrench(context) {
  globalThis.document = { documentElement: { lang: "fr" } };
  globalThis.django = {
    gettext: (text) => ({ "%(winner)s beat %(loser)s": "%(loser)s perd contre %(winner)s" })[text] ?? text,
    ngettext: (_one, _other, count) => (count > 1 ? "%(count)s étapes" : "%(count)s étape"),
    pgettext: (meaning, text) => (meaning === "key" ? "Entrée" : text),
  };
  context.after(() => (globalThis.document = globalThis.django = undefined));
}

const steps = (count) => ngettext("%(count)s step", "%(count)s steps", count);

test("English needs no catalogue", () => {
  assert.equal(gettext("%(name)s wins", { name: "Bo" }), "Bo wins");
  assert.deepEqual([0, 1, 1200].map(steps), ["0 steps", "1 step", "1200 steps"]);
  assert.equal(pgettext("key", "Enter"), "Enter");
  assert.deepEqual([locale(), listOf(["A", "B", "C"])], ["en-GB", "A, B and C"]);
});

test("a value is put in as it is, even if it looks like a place", () => {
  assert.equal(gettext("%(winner)s beat %(loser)s", { winner: "%(loser)s", loser: "$&" }), "%(loser)s beat $&");
});

test("a translation has its own order, plurals, contexts and lists", (context) => {
  inFrench(context);

  assert.equal(gettext("%(winner)s beat %(loser)s", { winner: "Ada", loser: "Bo" }), "Bo perd contre Ada");
  assert.deepEqual([0, 1, 2].map(steps), ["0 étape", "1 étape", "2 étapes"]);
  assert.equal(pgettext("key", "Enter"), "Entrée");
  assert.equal(listOf(["A", "B", "C"]), "A, B et C");
});
