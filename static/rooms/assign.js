/** Giving a pack to a class, from the pack's page or its editor. */

import { leaveFor, post } from "../site/api.js";
import { openDialog } from "../site/dialogs.js";
import { gettext } from "../site/translation.js";
import { wordList } from "../site/word-list.js";

let isBusy = false;
/** A room that was made for a pack that it then refused. It serves the next try. */
let unused = "";

/**
 * Someone with no class yet is asked nothing.
 * @param {string} pack
 * @param {"host" | "own"} pace
 */
export async function assign(pack, pace) {
  if (isBusy) return;
  isBusy = true;
  try {
    const chosen = document.querySelector("#assign form > button") ? await openDialog("assign") : "new";
    if (!chosen) return;
    if (chosen === "new") unused ||= (await post("/api/rooms", { title: gettext("Our class"), host_plays: false, language: wordList.code })).code;
    const code = chosen === "new" ? unused : chosen;
    await post(`/api/rooms/${code}/assign`, { pack, pace });
    await leaveFor(pace === "host" ? `/rooms/${code}/screen` : `/rooms/${code}`);
  } finally {
    isBusy = false;
  }
}

// Going back would show the classes as they were before this one was made.
addEventListener("pageshow", ({ persisted }) => persisted && unused && location.reload());
