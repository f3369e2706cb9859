/** Taking one's place in a room from another device. */

import { leaveFor, onSubmit, post } from "../site/api.js";

/** @param {(body: object) => Promise<unknown>} [join] */
export function setUpPassForm(join) {
  const form = document.querySelector("#by-pass");
  if (!(form instanceof HTMLFormElement)) return;
  const { code } = form.dataset;
  onSubmit(form, async ({ name, pass }) => {
    await (join ? join({ name, pass, new_member: !pass }) : post(`/api/rooms/${code}/join`, { name, pass }));
    await leaveFor(`/rooms/${code}`);
  });
}
