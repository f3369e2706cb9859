/** The host's controls for rounds, on the room's page and on the wall. */

import { confirmed } from "../play/confirm.js";
import { onSubmit } from "../site/api.js";
import { closeDialog } from "../site/dialogs.js";
import { find } from "../site/dom.js";
import { pauseTaps } from "../site/taps.js";
import { allHaveFinished, phaseOf } from "./state.js";
import { askToEnd, startRound } from "./wording.js";

/** @import { RoomConnection } from "./connection.js" */
/** @import { Room } from "./state.js" */

const form = document.querySelector("#round-form");

/** @param {RoomConnection} connection */
export function setUpControls(connection) {
  if (!(form instanceof HTMLFormElement)) return;
  const showSource = () => {
    for (const fields of form.querySelectorAll("[data-source]")) {
      const isOther = !fields.matches(`[data-source~=${new FormData(form).get("source")}]`);
      fields.toggleAttribute("hidden", isOther);
      fields.toggleAttribute("disabled", isOther);
    }
  };
  form.addEventListener("change", showSource);
  addEventListener("pageshow", showSource); // a reload restores a choice with no "change"

  onSubmit(form, async ({ pair, start, target, length, difficulty, mode, clock, stretch }) => {
    if (pair) [start, target, stretch] = pair.split(" ");
    await connection.ask("rounds", { start, target, difficulty, mode, stretch: Boolean(stretch), length: Number(length) || null, clock: Number(clock) || null });
    closeDialog("new-round");
    const pack = find("[name=pair]", HTMLSelectElement, form);
    if (pair) pack.selectedIndex = (pack.selectedIndex + 1) % pack.length;
    for (const word of form.querySelectorAll("input")) if (word.type === "text") word.value = "";
    form.dispatchEvent(new Event("input"));
  });

  /** @param {string} action */
  const end = async (action) => {
    const round = connection.room.round;
    const climbing = round?.status === "playing" ? round.results.length - round.finished : 0;
    if (climbing && !(await confirmed(...askToEnd(climbing)))) return;
    find("#trouble").textContent = "";
    await connection.ask(action).catch((error) => (find("#trouble").textContent = error.message));
  };
  find("#end-round").addEventListener("click", () => end("end"));
  find("#show-podium").addEventListener("click", () => end("podium"));
}

/**
 * @param {Room} room
 * @param {Room | null} before
 */
export function drawControls(room, before) {
  if (!(form instanceof HTMLFormElement)) return;
  const phase = phaseOf(room);
  const hadFocus = find("#controls").contains(document.activeElement);
  find("#trouble").textContent = "";
  find("#end-round").classList.toggle("main", allHaveFinished(room));
  form.hidden = phase === "playing";
  find("#end-round").hidden = phase !== "playing";
  find("#show-podium").hidden = phase !== "over";
  find("#round-form-heading").textContent = startRound(room);
  if (!before || (phase === phaseOf(before) && room.round?.number === before.round?.number)) return;
  pauseTaps(find("#controls"));
  for (const id of ["confirm", "meaning", "new-round"]) closeDialog(id); // they were about what has just ended
  if (hadFocus) find("#controls").focus({ preventScroll: true }); // not a button, which a held Enter would press
}
