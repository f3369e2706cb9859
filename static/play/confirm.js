import { openDialog } from "../site/dialogs.js";
import { find } from "../site/dom.js";

/**
 * Asks before something that cannot be taken back.
 * @param {string} action The button's label, such as "Resign".
 * @param {string} detail
 * @returns {Promise<boolean>}
 */
export async function confirmed(action, detail) {
  find("#confirm-question").textContent = `${action}?`;
  find("#confirm-detail").textContent = detail;
  find("#confirm-yes").textContent = action;
  return (await openDialog("confirm")) === "yes";
}
