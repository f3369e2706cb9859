import { post } from "../site/api.js";
import { make } from "../site/dom.js";
import { gettext } from "../site/translation.js";
import { wordList } from "../site/word-list.js";
import { announce, showNotice } from "./notice.js";

/** @import { Entry } from "./entry.js" */

/**
 * Offers to suggest a refused word to the admins.
 * @param {string} word
 * @param {Entry} entry
 */
export function suggestButton(word, entry) {
  const button = make("button", { class: "link" }, gettext("Suggest it"));
  button.addEventListener("click", async () => {
    entry.focus();
    button.setAttribute("disabled", "");
    const { message } = await post("/api/words/suggest", { word, language: wordList.code }).catch((error) => error);
    showNotice(message);
    announce(message);
  });
  return button;
}
