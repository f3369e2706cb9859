/** The game's clock. It runs from the server's `time_left`, whatever the device thinks the time is. */

import { countdown, stopwatch } from "./countdown.js";
import { announce } from "./notice.js";
import { canMove } from "./state.js";

/** @import { State } from "./state.js" */

let timer = 0;

/** @param {State} state */
export function setClock(state) {
  clearInterval(timer);
  const clock = document.getElementById("clock"); // a room shows its round's instead
  clock?.toggleAttribute("hidden", state.time_left === null);
  if (!clock || state.time_left === null) return;
  const read = countdown(state.time_left, canMove(state), 0);
  const elapsed = stopwatch(performance, Date);

  const tick = () => {
    const { text, low, warning } = read(elapsed());
    clock.textContent = text;
    clock.classList.toggle("low", low);
    announce(warning);
  };
  tick();
  timer = setInterval(tick, 200);
}
