/** The line about an opponent who is not here. Without a clock, that is how games are played. */

import { find } from "../site/dom.js";
import { gettext } from "../site/translation.js";
import { lastMoved } from "./ago.js";
import { absentOpponent, nameOf } from "./state.js";

/** @import { State } from "./state.js" */

const line = find("#absence");
// The device's clock may be wrong.
const serverIsAhead = 1000 * Number(line.dataset.now) - Date.now();
let timer = 0;

/** @param {State} state */
export function drawAbsence(state) {
  clearTimeout(timer);
  const text = absence(state);
  line.hidden = !text;
  find("#absence span").textContent = text;
  find("#abandon").hidden = absentOpponent(state)?.presence !== "gone";
  if (text) timer = setTimeout(() => drawAbsence(state), 20_000);
}

/** @param {State} state */
function absence(state) {
  const other = absentOpponent(state);
  if (!other) return "";
  const name = nameOf(state, other.seat);
  if (state.clock) return other.presence === "gone" ? gettext("%(name)s has been away for five minutes.", { name }) : "";
  if (!other.moved_at) return gettext("%(name)s has not moved yet.", { name });
  return lastMoved(name, Date.now() + serverIsAhead - Date.parse(other.moved_at));
}
