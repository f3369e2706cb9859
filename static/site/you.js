/** The player's own name and face: the dialog that changes them, and the places that show them. */

import { onSubmit, post } from "./api.js";
import { artSource } from "./art.js";
import { closeDialog } from "./dialogs.js";
import { embedded, find, make } from "./dom.js";

const form = find("#you form", HTMLFormElement);
const choices = find("#faces");
const faces = choices.dataset.faces?.split(" ") ?? [];
/** @type {Record<string, string>} */
const faceNames = embedded("face-names");
let chosen = "";

for (const face of faces) {
  const radio = make("input", { type: "radio", name: "face", value: face, "aria-label": faceNames[face] });
  choices.append(make("label", {}, radio, make("img", { loading: "lazy", class: "art face", alt: "", src: artSource(face) })));
}
choose(choices.dataset.own || faces[Math.floor(Math.random() * faces.length)]);

// A name such as Jolly Otter follows its face: one word, with the face's name before or after it.
choices.addEventListener("change", () => {
  const [field, face] = [find("[name=name]", HTMLInputElement, form), String(new FormData(form).get("face"))];
  const [name, animal] = [field.value, faceNames[chosen]];
  if (/^(\S+ | \S+)$/.test(name.split(animal).join(""))) field.value = name.replace(animal, faceNames[face]);
  chosen = face;
});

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
  chosen = String(new FormData(form).get("face")); // a choice that is not saved yet stays
}
