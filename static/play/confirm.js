import { openDialog } from "../site/dialogs.js";
import { find } from "../site/dom.js";
import { gettext } from "../site/translation.js";

/**
 * Asks before something that cannot be taken back.
 * @param {string} action The button's label, such as "Resign".
 * @param {string} detail
 * @returns {Promise<boolean>}
 */
export async function confirmed(action, detail) {
  // Translators: a button's label, such as "Resign" or "Leave the room", asked as a question.
  find("#confirm-question").textContent = gettext("%(action)s?", { action });
  find("#confirm-detail").textContent = detail;
  find("#confirm-yes").textContent = action;
  return (await openDialog("confirm")) === "yes";
}
