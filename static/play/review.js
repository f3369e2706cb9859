/** The review page: stepping through a finished game. */

import { capitals } from "../site/alphabet.js";
import { embedded, find, make } from "../site/dom.js";
import { gettext, pgettext } from "../site/translation.js";
import { AS_WORDS } from "../site/word-list.js";
import { longest, sentences } from "../site/words.js";
import { chart } from "./chart.js";
import { ending } from "./endings.js";
import { edge, lastChance } from "./last-chance.js";
import { lookUpButton, tiles } from "./rungs.js";
import { labelOf, markOf } from "./state.js";
import { played } from "./wording.js";

/** @import { LastChance } from "./last-chance.js" */
/** @import { State } from "./state.js" */
/** @typedef {{word: string, seat: number | null, steps_left: number | null, mistake: boolean, better: string | null, comment: string}} Step */
/** @typedef {{seat: number | null, steps: Step[], turning_point: number | null, last_chance: LastChance | null}} LadderReview */

const RUNGS_SHOWN = matchMedia("(min-width: 760px)").matches ? 7 : 2;

/** @type {State} */
const state = embedded("state");
/** @type {LadderReview[]} */
const ladders = embedded("ladders");
let ladder = ladders.find(({ seat }) => seat === state.you) ?? ladders[0];
let current = 0;

/** @param {number} wanted */
function show(wanted) {
  const { steps, turning_point } = ladder;
  current = Math.min(Math.max(wanted, 0), steps.length - 1);
  const { seat, word, comment, mistake, better } = steps[current];
  const verdict = current === turning_point ? gettext("The turning point.") : mistake && gettext("A mistake.");
  const title = seat ? sentences(`${current}.`, played(state, seat, capitals(word)), verdict) : capitals(word);

  find("#chart").replaceChildren(chart(ladder, current, show));
  find("#comment").replaceChildren(make("p", { "data-seat": seat }, make("b", {}, title)), make("p", {}, comment));
  find("#rungs").replaceChildren(...steps.slice(0, current + 1).map(rung).slice(-RUNGS_SHOWN));
  const instead = better ? [[make("p", { class: "gap" }, pgettext("a better word", "Better:"))], [tiles(better, { before: steps[current - 1].word }), lookUpButton(better)]] : [];
  find("#better").replaceChildren(...instead.map((parts) => make("div", { class: "rung" }, ...parts)));
  find("#previous").setAttribute("aria-disabled", String(current === 0));
  find("#next").setAttribute("aria-disabled", String(current === steps.length - 1));
  find("#turning-point").hidden = turning_point === null;
  climbers.forEach((button, index) => button.setAttribute("aria-pressed", String(ladders[index] === ladder)));
}

/**
 * @param {Step} step
 * @param {number} index
 */
function rung({ word, seat, mistake }, index) {
  return make(
    "li",
    { class: "rung", "data-seat": seat },
    make("span", { class: "spoken" }, mistake ? gettext("%(word)s, a mistake", { word }) : make("span", AS_WORDS, word)),
    make("span", { class: "who", "aria-hidden": "true" }, seat ? markOf(seat) : ""),
    tiles(word, { before: ladder.steps[index - 1]?.word, target: state.target }),
    lookUpButton(word),
    mistake && make("span", { class: "remark", "aria-hidden": "true" }, "?"),
  );
}

function drawLastChance() {
  const { last_chance: chance, turning_point: turn } = ladder;
  if (!chance) return;
  find("#last-chance").hidden = false;
  find("#last-chance").replaceChildren(make("b", {}, lastChance(state, chance, turn)), " ", edge(state));
}

const climbers = ladders.map((one) => {
  const button = make("button", { "data-seat": one.seat }, `${markOf(one.seat ?? 1)} ${labelOf(state, one.seat)}`);
  button.addEventListener("click", () => {
    ladder = one;
    show(0);
  });
  return button;
});
if (ladders.length > 1) find("#climbers").append(...climbers);
find("#climbers").hidden = ladders.length < 2;
find("#ending").textContent = ending(state).summary;
drawLastChance();
find("#ladder").style.setProperty("--letters", String(longest(state.target, ...ladders.flatMap(({ steps }) => steps.flatMap(({ word, better }) => [word, better ?? ""])))));
find("#previous").addEventListener("click", () => show(current - 1));
find("#next").addEventListener("click", () => show(current + 1));
find("#turning-point").addEventListener("click", () => show(ladder.turning_point ?? 0));
document.addEventListener("keydown", ({ key, altKey }) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (move && !altKey && !document.querySelector("dialog[open]")) show(current + move);
});
// With no turning point, a Duel's loser can still see what else their last move could have been.
show(ladder.turning_point ?? ladder.steps.map(({ seat }) => seat).lastIndexOf(ladder.last_chance?.seat ?? 0));
