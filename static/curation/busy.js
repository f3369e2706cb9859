/** A long table takes a while to solve: say so on the button, and send the form only once. */

for (const form of document.forms) {
  const button = form.querySelector("button");
  const busyLabel = form.dataset.busy;
  if (!button || !busyLabel) continue;
  const label = button.textContent;

  /** @param {boolean} busy */
  const show = (busy) => {
    button.disabled = busy;
    button.textContent = busy ? busyLabel : label;
  };
  form.addEventListener("submit", () => show(true));
  window.addEventListener("pageshow", () => show(false)); // Back restores the page as it was left
}
