/** A second tap would cancel the first one's answer, which may carry the browser's new cookie. */

const PATIENCE_MS = 10_000;

for (const form of document.querySelectorAll("main form")) {
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
  addEventListener("pageshow", ({ persisted }) => persisted && (sentAt = -Infinity));
}
