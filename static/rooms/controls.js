/** The host's controls for rounds, on the room's page and on the wall. */

import { confirmed } from "../play/confirm.js";
import { onSubmit } from "../site/api.js";
import { closeDialog } from "../site/dialogs.js";
import { find } from "../site/dom.js";
import { pauseTaps } from "../site/taps.js";
import { allHaveFinished, hasLaddersLeft, homeworkOf, phaseOf } from "./state.js";
import { startLadder } from "./lesson-wording.js";
import { askToEnd, startRound } from "./wording.js";

/** @import { RoomConnection } from "./connection.js" */
/** @import { Room } from "./state.js" */

const form = document.querySelector("#round-form");
/** The round's form is a link away while the room has a lesson or homework to get on with. */
let wantsForm = false;

/**
 * @param {RoomConnection} connection
 * @param {"next" | "end" | "podium"} step
 */
export async function takeStep(connection, step) {
  const next = { next: true, after: connection.room.assignment?.begun, clock: Number(find("#lesson-clock", HTMLSelectElement).value) || null };
  find("#trouble").textContent = "";
  await (step === "next" ? connection.ask("rounds", next) : connection.ask(step, { homework: false })).catch((error) => {
    if (error.cause !== "stale") find("#trouble").textContent = error.message;
  });
}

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
  showSource();

  onSubmit(form, async ({ pair, start, target, length, difficulty, mode, clock, stretch }) => {
    if (pair) [start, target, stretch] = pair.split(" ");
    await connection.ask("rounds", { start, target, difficulty, mode, stretch: Boolean(stretch), length: Number(length) || null, clock: Number(clock) || null });
    closeDialog("new-round");
    const pack = find("[name=pair]", HTMLSelectElement, form);
    if (pair) pack.selectedIndex = (pack.selectedIndex + 1) % pack.length;
    for (const word of form.querySelectorAll("input")) if (word.type === "text") word.value = "";
    form.dispatchEvent(new Event("input"));
  });

  /** @param {"end" | "podium"} action */
  const end = async (action) => {
    const round = connection.room.round;
    const climbing = round?.status === "playing" ? round.results.length - round.finished : 0;
    if (climbing && !(await confirmed(...askToEnd(climbing)))) return;
    await takeStep(connection, action);
  };
  find("#end-round").addEventListener("click", () => end("end"));
  find("#show-podium").addEventListener("click", () => end("podium"));
  find("#next-ladder").addEventListener("click", () => takeStep(connection, "next"));
  document.getElementById("other-round")?.addEventListener("click", () => {
    wantsForm = true;
    drawControls(connection.room, null);
    find("#controls").focus();
  });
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
  const hasOtherWork = hasLaddersLeft(room) || Boolean(homeworkOf(room)?.open);
  const offer = document.getElementById("other-round");
  if (offer) offer.hidden = phase === "playing" || !hasOtherWork || wantsForm;
  form.hidden = phase === "playing" || offer?.hidden === false;
  find("#next-ladder-controls").hidden = phase === "playing" || !hasLaddersLeft(room);
  find("#next-ladder").textContent = startLadder(room);
  find("#show-podium").classList.toggle("main", room.assignment?.pace === "host" && !hasOtherWork);
  document.getElementById("next-round")?.classList.toggle("main", !room.assignment);
  find("#end-round").hidden = phase !== "playing";
  find("#show-podium").hidden = phase !== "over";
  find("#round-form-heading").textContent = startRound(room);
  if (!before || (phase === phaseOf(before) && room.round?.number === before.round?.number)) return;
  pauseTaps(find("#controls"));
  for (const id of ["confirm", "meaning", "new-round"]) closeDialog(id); // they were about what has just ended
  if (hadFocus) find("#controls").focus({ preventScroll: true }); // not a button, which a held Enter would press
}
