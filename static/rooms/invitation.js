/** A room's page for someone outside it. */

import { get, leaveFor, onSubmit, post } from "../site/api.js";

const LOOK_EVERY_MS = 5000;

const form = document.querySelector("#join");
if (form instanceof HTMLFormElement) {
  form.querySelector("input")?.select(); // so that typing replaces a name given elsewhere
  onSubmit(form, async ({ name }) => {
    await post(`/api/rooms/${form.dataset.code}/join`, { name });
    await leaveFor(`/rooms/${form.dataset.code}`);
  });
}

// Whoever is kept out is let in as soon as the host allows it.
const closed = document.getElementById("closed");
if (closed) {
  setInterval(async () => {
    const room = document.hidden ? null : await get(`/api/rooms/${closed.dataset.code}`).catch(() => null);
    if (room && (room.you || room.locked !== "locked" in closed.dataset)) location.reload();
  }, LOOK_EVERY_MS);
}
