/** The forms that make a room. `data-new-room` is the address that each is sent to. */

import { leaveFor, onSubmit, post } from "./api.js";
import { wordList } from "./word-list.js";

/** @param {ParentNode} within */
export function setUpRoomForms(within) {
  for (const form of within.querySelectorAll("form")) {
    const path = form.dataset.newRoom;
    if (!path) continue;
    onSubmit(form, async ({ name, title, daily, spectates, rude, language = wordList.code }) => {
      const room = await post(path, { name, title, language, daily: Boolean(daily), host_plays: !spectates, family: !rude });
      await leaveFor(`/rooms/${room.code}`);
    });
  }
}
