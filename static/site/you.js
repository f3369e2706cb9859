/** The player's own name and face: the dialog that changes them, and the places that show them. */

import { onSubmit, post } from "./api.js";
import { artSource } from "./art.js";
import { closeDialog } from "./dialogs.js";
import { find, make } from "./dom.js";

const form = find("#you form", HTMLFormElement);
const choices = find("#faces");
const faces = choices.dataset.faces?.split(" ") ?? [];

for (const face of faces) {
  const radio = make("input", { type: "radio", name: "face", value: face, "aria-label": face });
  choices.append(make("label", {}, radio, make("img", { loading: "lazy", class: "art face", alt: "", src: artSource(face) })));
}
choose(choices.dataset.own || faces[Math.floor(Math.random() * faces.length)]);

onSubmit(form, async ({ name, face }) => {
  showOwn({ ...(await post("/api/me", { name, face })), face });
  closeDialog("you");
});

/** @param {{name: string, face: string}} player */
export function showOwn({ name, face }) {
  for (const place of document.querySelectorAll("[data-own-name]")) place.textContent = name;
  for (const place of document.querySelectorAll(".own-face")) place.setAttribute("src", artSource(face));
  find("[name=name]", HTMLInputElement, form).defaultValue = name;
  choose(face);
}

/** @param {string} face */
function choose(face) {
  for (const radio of choices.querySelectorAll("input")) radio.defaultChecked = radio.value === face;
}
