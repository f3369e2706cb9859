/** The ladder of a game in play. */

import { find, make } from "../site/dom.js";
import { endRung, tiles } from "./rungs.js";
import { markOf, nameOf, topWord } from "./state.js";
import { progress } from "./wording.js";

/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @param {State | null} before
 */
export function drawBoard(state, before) {
  const rungs = [
    endRung("Start", state.start, { tag: "li", target: state.target }),
    ...state.moves.map((_, step) => moveRung(state, step)),
  ];
  const top = rungs[rungs.length - 1];
  if (state.hint) top.querySelectorAll(".tile")[state.hint.position].classList.add("hinted");
  top.classList.toggle("fresh", before !== null && state.moves.length > before.moves.length);

  find("#ladder").style.setProperty("--letters", String([...state.start].length));
  find("#rungs").replaceChildren(...rungs);
  find("#gap").textContent = progress(state);
  find("#target").replaceChildren(endRung("Target", state.target));
  find("#entry").hidden = state.you === null;
  find("#entry").dataset.seat = String(state.players.length > 1 && state.you);
  find("#word").ariaLabel = `Your word, after ${topWord(state)}, towards ${state.target}`;
  if (!before || topWord(before) !== topWord(state)) find("#scroller").scrollTop = 0;
}

/**
 * Calls back when a letter of the top word is tapped.
 * @param {(position: number) => void} picked
 */
export function onLetterPicked(picked) {
  find("#rungs").addEventListener("click", ({ target }) => {
    const position = [...document.querySelectorAll("#rungs li:last-child .tile")].findIndex((tile) => tile === target);
    if (position >= 0) picked(position);
  });
}

/**
 * @param {State} state
 * @param {number} step
 */
function moveRung(state, step) {
  const { seat, word } = state.moves[step];
  const name = nameOf(state, seat);
  const shared = state.players.length > 1;
  return make(
    "li",
    { class: "rung", "data-seat": shared ? seat : null },
    make("span", { class: "spoken" }, shared ? `${name}: ${word}` : word),
    shared && make("span", { class: "who", "aria-hidden": "true" }, markOf(seat), make("span", { class: "wide-only" }, ` ${name}`)),
    tiles(word, { before: state.ladder[step], target: state.target }),
  );
}
