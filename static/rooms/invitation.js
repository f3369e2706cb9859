/** A room's page for someone outside it. */

import { get, leaveFor, onSubmit, post } from "../site/api.js";
import { find } from "../site/dom.js";
import { gettext } from "../site/translation.js";
import { setUpPassForm } from "./pass-form.js";

const LOOK_EVERY_MS = 5000;

const form = document.querySelector("#join");
if (form instanceof HTMLFormElement) {
  form.querySelector("input")?.select(); // so that typing replaces a name given elsewhere
  onSubmit(form, async ({ name }) => {
    await post(`/api/rooms/${form.dataset.code}/join`, { name }).catch((error) => {
      const offer = document.querySelector("#has-pass");
      if (error.cause !== "name_taken" || !(offer instanceof HTMLDetailsElement)) throw error;
      [offer.open, find("[name=name]", HTMLInputElement, offer).value] = [true, name];
      throw new Error(gettext("Someone in this room has that name. If it is you, type your pass below. If not, add an initial."));
    });
    await leaveFor(`/rooms/${form.dataset.code}`);
  });
}

setUpPassForm();

// Whoever is kept out is let in as soon as the host allows it.
const closed = document.getElementById("closed");
if (closed) {
  setInterval(async () => {
    const room = document.hidden ? null : await get(`/api/rooms/${closed.dataset.code}`).catch(() => null);
    if (room && (room.you || room.locked !== "locked" in closed.dataset)) location.reload();
  }, LOOK_EVERY_MS);
}
