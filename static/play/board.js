/** The ladder of a game, in play or as it ended. */

import { find, make } from "../site/dom.js";
import { gettext, pgettext } from "../site/translation.js";
import { AS_WORDS, wordList } from "../site/word-list.js";
import { longest } from "../site/words.js";
import { bareRungs, endRung, lookUpButton, tiles } from "./rungs.js";
import { labelOf, markOf, topWord } from "./state.js";
import { clueNumber, progress } from "./wording.js";

/** @import { State } from "./state.js" */

/** @type {Record<string, string>} A verdict beside its rung. */
const REMARKS = {
  closer: pgettext("beside a move", "closer"),
  shortcut: pgettext("beside a move", "closer"),
  forgiven: pgettext("beside a move that cost no life", "free"),
  life_lost: pgettext("beside a move that cost a life", "waited"),
};
const RUNGS_IN_A_WAVE = 12;

/**
 * @param {State} state
 * @param {State | null} before
 */
export function drawBoard(state, before) {
  const rungs = [
    endRung("start", state.start, { tag: "li", target: state.target }),
    ...state.moves.map((_, step) => moveRung(state, step)),
  ];
  const top = rungs[rungs.length - 1];
  if (state.hint && state.hint.kind !== "add") top.querySelectorAll(".tile")[state.hint.position].classList.add("hinted");
  top.classList.toggle("fresh", before !== null && state.moves.length > before.moves.length && !state.outcome);
  rungs.slice(-RUNGS_IN_A_WAVE).forEach((rung, order) => rung.style.setProperty("--order", String(order)));

  const main = find("#main");
  main.style.setProperty("--letters", String(widthOf(state)));
  main.style.setProperty("--rungs", String(rungs.length));
  main.style.setProperty("--planned", String(state.par + ("steps_left" in state ? 3 : 2))); // with both ends, and a wait
  main.classList.toggle("judged", "steps_left" in state);
  main.classList.toggle("clued", "clue" in state);
  find("#rungs").replaceChildren(...rungs);
  if (state.clue) {
    find("#clue-number").textContent = clueNumber(state);
    find("#clue").textContent = state.clue;
    find("#clue").lang = wordList.lang;
  }

  const isReached = topWord(state) === state.target;
  const stepsLeft = state.steps_left ?? state.par - state.moves.length;
  find("#bare-rungs").replaceChildren(...bareRungs(state.outcome ? 1 : stepsLeft - 2));
  find("#gap").textContent = state.outcome ? "" : progress(state);
  find("#ahead").hidden = find("#target").hidden = isReached;
  find("#target").replaceChildren(endRung("target", state.target));
  find("#entry").hidden = state.you === null || state.outcome !== null;
  find("#entry").dataset.seat = String(state.players.length > 1 && state.you);
  find("#word").setAttribute("aria-label", gettext("Your word, after %(word)s, towards %(target)s", { word: topWord(state), target: state.target }));
  if (!before || topWord(before) !== topWord(state)) find("#scroller").scrollTop = 0;
}

/**
 * In letters. A Stretch ladder has room for its next word to grow.
 * @param {State} state
 */
function widthOf(state) {
  const widest = longest(state.target, ...state.ladder);
  return state.stretch ? Math.max(widest, longest(state.start, state.target) + 1, state.outcome ? 0 : longest(topWord(state)) + 1) : widest;
}

/**
 * Calls back when a letter of the top word is tapped. If that is of no use, the word is looked up.
 * @param {(position: number) => boolean} picked
 */
export function onLetterPicked(picked) {
  find("#rungs").addEventListener("click", (event) => {
    const position = [...document.querySelectorAll("#rungs li:last-child .tile")].findIndex((tile) => tile === event.target);
    if (position >= 0 && picked(position)) event.preventDefault();
  });
}

/**
 * @param {State} state
 * @param {number} step
 */
function moveRung(state, step) {
  const { seat, word, verdict = "" } = state.moves[step];
  const remark = word !== state.target && REMARKS[verdict];
  const name = labelOf(state, seat);
  const shared = state.players.length > 1 && state.players[0].steps === undefined;
  return make(
    "li",
    { class: "rung", "data-seat": shared ? seat : null },
    make("span", { class: "spoken", translate: "no" }, shared && `${name}: `, make("span", AS_WORDS, word)),
    make("span", { class: "who", "aria-hidden": "true" }, shared ? markOf(seat) : String(step + 1)),
    tiles(word, { before: state.ladder[step], target: state.target }),
    lookUpButton(word),
    remark && make("span", { class: "remark" }, remark),
  );
}
