import assert from "node:assert/strict";
import { test } from "node:test";

import { layOut } from "../../static/rooms/route-layout.js";

const [BEST, ALSO_BEST, LONG] = ["cat cot dot dog", "cat cot cog dog", "cat bat bot bog dog"].map((text) => text.split(" "));
const summary = ({ nodes }) => Object.fromEntries(nodes.map(({ word, players, isShortest }) => [word, [players, isShortest]]));

test("with no finisher it is the shortest ladder, taken by nobody", () => {
  const { nodes, edges, leftOut } = layOut(BEST, []);

  assert.deepEqual(nodes.map(({ word, row, column, players }) => [word, row, column, players]), BEST.map((word, row) => [word, row, 0, 0]));
  assert.deepEqual([edges.length, leftOut], [3, 0]);
});

test("it counts who went through each word, and tells a longer way from a shortest one", () => {
  const map = layOut(BEST, [LONG, ALSO_BEST, ALSO_BEST]);

  assert.deepEqual(summary(map), { cat: [3, true], cot: [2, true], cog: [2, true], dog: [3, true], bat: [1, false], bot: [1, false], bog: [1, false] });
  assert.equal(map.leftOut, 0);
});

test("a route that takes two words the other way round is counted, not drawn", () => {
  const map = layOut(BEST, [BEST, BEST, ["cat", "bat", "bot", "dot", "cot", "cog", "dog"]]);

  assert.deepEqual([map.nodes.map(({ word }) => word), map.leftOut], [BEST, 1]);
});

test("whatever the routes, no two words overlap and every step leads down", () => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const route = () => ["cat", ...new Set(Array.from({ length: 2 + below(8) }, () => `w${below(14)}`)), "dog"];
  for (let round = 0; round < 300; round++) {
    const { nodes, edges } = layOut(BEST, Array.from({ length: below(30) }, route));

    assert.equal(new Set(nodes.map(({ row, column }) => `${row} ${column}`)).size, nodes.length);
    assert.ok(edges.length >= 3 && edges.every(({ upper, lower }) => upper.row < lower.row));
  }
});
