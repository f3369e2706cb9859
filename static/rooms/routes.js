/** The map of the routes that reached the target, once the viewer may see them. */

import { capitals } from "../site/alphabet.js";
import { find, makeSvg } from "../site/dom.js";
import { wordList } from "../site/word-list.js";
import { definitionLink, longest } from "../site/words.js";
import { layOut } from "./route-layout.js";
import { mapCaptions, mapWord } from "./wording.js";

/** @import { Edge, Node } from "./route-layout.js" */
/** @import { Room } from "./state.js" */

const [ROW, MARGIN, LETTER, PADDING, GAP] = [42, 24, 10, 20, 30];

let drawnFrom = "";

/** @param {Room} room */
export function drawRoutes(room) {
  const round = room.podium ? null : room.round;
  find("#routes").hidden = !round?.solution;
  const ladders = round?.results.flatMap(({ reached, ladder }) => (reached && ladder ? [ladder] : [])) ?? [];
  const from = JSON.stringify([round?.solution, ladders]);
  if (from === drawnFrom) return;
  drawnFrom = from;
  if (!round?.solution) return find("#map").replaceChildren();

  const { nodes, edges, leftOut } = layOut(round.solution, ladders);
  const wide = LETTER * longest(...nodes.map((node) => node.word)) + PADDING;
  const columns = nodes.map((node) => node.column);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const [width, height] = [(right - left + 1) * (wide + GAP), 2 * MARGIN + ROW * Math.max(...nodes.map((node) => node.row))];
  /** @param {{column: number, row: number}} place */
  const at = ({ column, row }) => `${(column - left + 0.5) * (wide + GAP)} ${MARGIN + row * ROW}`;

  /** @param {Edge} edge */
  const line = ({ upper, lower, players }) => {
    const isBlocked = upper.column === lower.column && nodes.some(({ column, row }) => column === upper.column && row > upper.row && row < lower.row);
    const bend = at({ column: (upper.column + lower.column) / 2 - Number(isBlocked), row: (upper.row + lower.row) / 2 });
    return makeSvg("path", { d: `M${at(upper)}Q${bend} ${at(lower)}`, class: players ? "taken" : null, "stroke-width": players ? 1.5 + (6 * players) / ladders.length : 1 });
  };
  /** @param {Node} node */
  const label = (node) => {
    const { word, players, isShortest } = node;
    const kind = !players ? "other" : isShortest ? "route" : "detour";
    const link = { href: definitionLink(word), "data-word": word, "aria-haspopup": "dialog", "aria-label": mapWord(node) };
    const shape = makeSvg("rect", { x: -wide / 2, y: -13, width: wide, height: 26, rx: isShortest ? 13 : 3 });
    const takers = players > 0 && ladders.length > 1 && makeSvg("text", { class: "takers", x: wide / 2 + 3, y: 4.5 }, String(players));
    return makeSvg("a", { class: kind, ...link }, makeSvg("g", { transform: `translate(${at(node)})` }, shape, makeSvg("text", { y: 4.5, lang: wordList.lang }, capitals(word)), takers));
  };

  const captions = mapCaptions({ taken: ladders.length, hasDetours: nodes.some((node) => !node.isShortest), leftOut });
  const frame = { class: "route-map", viewBox: `0 0 ${width} ${height}`, width, height, role: "group", "aria-label": captions.label };
  find("#map").replaceChildren(makeSvg("svg", frame, ...edges.map(line), ...nodes.map(label)));
  find("#routes-heading").textContent = captions.heading;
  find("#map-note").textContent = captions.note;
}
