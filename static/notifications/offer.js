/** Offering push messages, at a moment when they would help. */

import { onSubmit } from "../site/api.js";
import { find } from "../site/dom.js";
import { choice, decline, obstacle, turnOn, wasDeclined } from "./push.js";

const DONE_SHOWN_MS = 6000;

/**
 * @param {HTMLFormElement} form From templates/notifications/offer.html.
 * @param {import("./push.js").Offer} offer
 * @returns {Promise<boolean>} Whether it is worth showing.
 */
export async function prepareOffer(form, offer) {
  const hindrance = obstacle();
  if (wasDeclined(offer) || (hindrance && hindrance !== "needs-install")) return false;
  const chosen = await choice();
  if (offer === "daily" ? chosen.daily_at : chosen.subscribed) return false;

  for (const part of form.querySelectorAll("[data-needs-install]")) part.toggleAttribute("hidden", !hindrance);
  for (const part of form.querySelectorAll("[data-can-push]")) part.toggleAttribute("hidden", Boolean(hindrance));
  form.querySelector("[name=daily_at]")?.setAttribute("value", `${String(new Date().getHours()).padStart(2, "0")}:00`);
  find("[data-declines]", HTMLElement, form).addEventListener("click", () => {
    decline(offer);
    form.remove();
  });
  onSubmit(form, async ({ daily_at }) => {
    await turnOn(daily_at);
    const done = find("[data-done]", HTMLElement, form);
    form.replaceChildren(done);
    done.hidden = false;
    done.focus({ preventScroll: true });
    if (offer === "turns") setTimeout(() => form.remove(), DONE_SHOWN_MS); // it lies over the game
  });
  return true;
}
