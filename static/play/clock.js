/** The countdown. It runs from the server's `time_left`, whatever the device thinks the time is. */

import { announce } from "./notice.js";
import { canMove } from "./state.js";

/** @import { State } from "./state.js" */

const LOW_SECONDS = 10;
let timer = 0;

/** @param {State} state */
export function setClock(state) {
  clearInterval(timer);
  if (state.time_left === null) return;
  const endsAt = performance.now() + 1000 * state.time_left;
  let warned = !canMove(state) || state.time_left <= LOW_SECONDS;

  const tick = () => {
    const seconds = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
    for (const clock of document.querySelectorAll(".clock")) {
      clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      clock.classList.toggle("low", seconds <= LOW_SECONDS);
    }
    if (seconds > LOW_SECONDS || warned) return;
    warned = true;
    announce(`${seconds} seconds left.`);
  };
  tick();
  timer = setInterval(tick, 200);
}
