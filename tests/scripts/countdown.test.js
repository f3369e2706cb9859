import assert from "node:assert/strict";
import { test } from "node:test";

import { countdown, stopwatch } from "../../static/play/countdown.js";

test("it shows minutes and seconds, counted from its start", () => {
  const read = countdown(3600, true, 5000);

  const texts = [5000, 6000, 3_540_000].map((now) => read(now).text);

  assert.deepEqual(texts, ["60:00", "59:59", "1:05"]);
});

test("it shows zero only once time is up, and stays there", () => {
  const read = countdown(1.5, true, 0);

  const texts = [0, 1499, 1500, 60_000].map((now) => read(now).text);

  assert.deepEqual(texts, ["0:02", "0:01", "0:00", "0:00"]);
});

test("it turns low at ten seconds, and warns once", () => {
  const read = countdown(30, true, 0);

  assert.deepEqual(read(19_999), { text: "0:11", low: false, warning: "" });
  assert.deepEqual(read(20_000), { text: "0:10", low: true, warning: "10 seconds left." });
  assert.deepEqual(read(20_200), { text: "0:10", low: true, warning: "" });
});

test("a tab that slept past ten seconds is warned of what is really left", () => {
  assert.equal(countdown(30, true, 0)(26_000).warning, "4 seconds left.");
});

test("someone who cannot move sees it turn low, with no warning", () => {
  assert.deepEqual(countdown(30, false, 0)(25_000), { text: "0:05", low: true, warning: "" });
});

test("one that starts low gives no warning, or each new state would repeat it", () => {
  assert.deepEqual(countdown(10, true, 0)(0), { text: "0:10", low: true, warning: "" });
});

test("the stopwatch counts a sleep, and passes over a date that is set back", () => {
  let [awake, date] = [500, 1_000_000];
  const elapsed = stopwatch({ now: () => awake }, { now: () => date });

  [awake, date] = [1500, 1_021_000];
  assert.equal(elapsed(), 21_000);

  [awake, date] = [30_500, 0];
  assert.equal(elapsed(), 30_000);
});
