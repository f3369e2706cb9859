import { find } from "../site/dom.js";

/**
 * Asks before something that cannot be taken back.
 * @param {string} action The button's label, such as "Resign".
 * @param {string} detail
 * @returns {Promise<boolean>}
 */
export function confirmed(action, detail) {
  const dialog = find("#confirm", HTMLDialogElement);
  find("#confirm-question").textContent = `${action}?`;
  find("#confirm-detail").textContent = detail;
  find("#confirm-yes").textContent = action;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
