/** Laying out many players' routes as one map. */

const MOST_ROUTES = 8;
/** The columns in the order of their use. */
const COLUMNS = [0, 1, -1, 2, -2];
const MOST_EXTRA_ROWS = 4;

/** @typedef {{word: string, row: number, column: number, players: number, isShortest: boolean}} Node */
/** @typedef {{upper: Node, lower: Node, players: number}} Edge */

/**
 * Draws a shortest ladder, then the most taken routes that fit.
 * @param {string[]} solution
 * @param {string[][]} ladders Each runs from the start to the target.
 * @returns {{nodes: Node[], edges: Edge[], leftOut: number}} `leftOut` counts players.
 */
export function layOut(solution, ladders) {
  const takers = tally(ladders.map((ladder) => ladder.join(" ")));
  const routes = [...takers].sort(([a, m], [b, n]) => n - m || a.length - b.length || (a < b ? -1 : 1)).map(([route]) => route.split(" "));
  let drawn = [routes.find((route) => route.length === solution.length) ?? solution];
  for (const route of routes.slice(0, MOST_ROUTES)) {
    if (placed([...drawn, route])) drawn = [...drawn, route];
  }

  const [onWord, onStep] = [tally(ladders.flat()), tally(ladders.flatMap(stepsOf))];
  const shortest = new Set([solution, ...routes].filter((route) => route.length <= solution.length).flat());
  const nodes = [...(placed(drawn) ?? [])].map(([word, place]) => ({ word, ...place, players: onWord.get(word) ?? 0, isShortest: shortest.has(word) }));
  const steps = new Set(drawn.flatMap(stepsOf));
  const edges = [...steps].map((step) => {
    const [upper, lower] = step.split(" ").flatMap((word) => nodes.filter((node) => node.word === word));
    return { upper, lower, players: onStep.get(step) ?? 0 };
  });
  return { nodes, edges, leftOut: ladders.filter((ladder) => !stepsOf(ladder).every((step) => steps.has(step))).length };
}

/**
 * Each word goes below all that lead to it. A run of new words takes the first column that is free.
 * @param {string[][]} routes
 * @returns {Map<string, {row: number, column: number}> | null} Null if they do not fit.
 */
function placed(routes) {
  const rows = rowsOf(routes, routes[0].length + MOST_EXTRA_ROWS);
  if (!rows) return null;
  const rowOf = (/** @type {string} */ word) => rows.get(word) ?? 0;
  const places = new Map();
  /** @type {{column: number, top: number, bottom: number}[]} */
  const used = [];
  for (const route of routes) {
    for (const run of route.map((word) => (places.has(word) ? "|" : word)).join(" ").split("|")) {
      const words = run.split(" ").filter(Boolean);
      if (!words.length) continue;
      const [top, bottom] = [rowOf(words[0]), rowOf(words[words.length - 1])];
      const column = COLUMNS.find((free) => used.every((other) => other.column !== free || other.bottom < top || other.top > bottom));
      if (column === undefined) return null;
      used.push({ column, top, bottom });
      for (const word of words) places.set(word, { row: rowOf(word), column });
    }
  }
  return places;
}

/**
 * @param {string[][]} routes
 * @param {number} most Two routes that take the same words in opposite orders pass any such limit.
 */
function rowsOf(routes, most) {
  /** @type {Map<string, number>} */
  const rows = new Map();
  for (let moved = true; moved; ) {
    moved = false;
    for (const route of routes) {
      let row = -1;
      for (const word of route) {
        row = Math.max(row + 1, rows.get(word) ?? 0);
        if (row >= most) return null;
        moved ||= rows.get(word) !== row;
        rows.set(word, row);
      }
    }
  }
  return rows;
}

/** @param {string[]} route */
function stepsOf(route) {
  return route.slice(1).map((word, step) => `${route[step]} ${word}`);
}

/** @param {string[]} keys */
function tally(keys) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
