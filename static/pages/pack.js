/** Copying a pack, or giving it to a class. */

import { assign } from "../rooms/assign.js";
import { leaveFor, onSubmit, post } from "../site/api.js";
import { find } from "../site/dom.js";

const form = find("#copy", HTMLFormElement);
onSubmit(form, async () => {
  await leaveFor(`/packs/${(await post(`/api/packs/${form.dataset.slug}/copy`)).slug}/edit`);
});

for (const pace of /** @type {const} */ (["host", "own"])) {
  document.querySelector(`[data-pace=${pace}]`)?.addEventListener("click", () => {
    assign(form.dataset.slug ?? "", pace).catch((error) => (find("#assign-trouble").textContent = error.message));
  });
}
