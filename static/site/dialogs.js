/** Modal dialogs. Safari before 15.4 takes `<dialog>` for a plain element, so every browser is driven as one. */

import { find } from "./dom.js";

const CONTROLS = "input:not([type=hidden]), select, button, a[href]";

/** @type {{dialog: HTMLElement, opener: Element | null, resolve: (value: string) => void} | null} */
let shown = null;

/**
 * @param {string} id
 * @returns {Promise<string>} The value of the button that closed it, or "".
 */
export function openDialog(id) {
  close("");
  const [dialog, opener] = [find(`#${id}`), document.activeElement];
  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  dialog.setAttribute("open", "");
  dialog.tabIndex = -1; // a click beside its controls keeps the focus, and so the keys, inside
  controlsOf(dialog)[0].focus();
  return new Promise((resolve) => (shown = { dialog, opener, resolve }));
}

/** @param {string} id */
export function closeDialog(id) {
  if (shown?.dialog.id === id) close("");
}

/** @param {string} value */
function close(value) {
  if (!shown) return;
  shown.dialog.removeAttribute("open");
  if (shown.opener instanceof HTMLElement || shown.opener instanceof SVGElement) shown.opener.focus();
  // A narrow screen's menu has folded meanwhile, and what is in it cannot take the focus.
  if (shown.opener?.matches("#menu :not(:focus)")) find("#menu-button").focus();
  shown.resolve(value);
  shown = null;
}

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const id = event.target.closest("[data-opens]")?.getAttribute("data-opens");
  if (id) openDialog(id);
  const closer = event.target.closest("[data-closes], form[method=dialog] button");
  if (!closer) return;
  event.preventDefault();
  close(closer.getAttribute("value") ?? "");
});

addEventListener("keydown", keepKeys, { capture: true });

/** @param {KeyboardEvent} event */
function keepKeys(event) {
  if (!shown) return;
  event.stopPropagation(); // or Escape would also clear the word being typed
  if (event.key === "Escape") return close("");
  if (event.key !== "Tab") return;
  event.preventDefault();
  const controls = controlsOf(shown.dialog);
  if (event.shiftKey) controls.reverse();
  const focused = controls.findIndex((control) => control === event.target);
  controls[(focused + 1) % controls.length].focus();
}

/**
 * Those that Tab stops at. Of a group of radios, that is the chosen one, or else the first.
 * @param {HTMLElement} dialog
 */
function controlsOf(dialog) {
  const all = /** @type {HTMLInputElement[]} */ ([...dialog.querySelectorAll(CONTROLS)]).filter((control) => control.offsetParent);
  /** @param {string} name */
  const stopOf = (name) => all.find((each) => each.name === name && each.checked) ?? all.find((each) => each.name === name);
  return all.filter((control) => control.type !== "radio" || control === stopOf(control.name));
}
