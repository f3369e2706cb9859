/** The theme workbench: titling a pair ticks it, and only the fields that apply are shown. */

import "../site/submit-once.js";

import { find } from "../site/dom.js";

const form = document.getElementById("theme-pairs");
const countTicked = () => document.querySelectorAll("[name$=ticked]:checked").length;

function draw() {
  const place = find("#id_place", HTMLSelectElement).value;
  const places = { first: ["calendar"], replace: ["calendar"], repeat: ["calendar", "reserve"], pack_title: ["new"] };
  for (const [name, needed] of Object.entries(places)) find(`#id_${name}`).closest(".field")?.toggleAttribute("hidden", !needed.includes(place));
  for (const row of document.querySelectorAll(".theme-pairs li")) {
    const way = row.querySelector("[name$=reversed]:checked") ? "reversed" : "forward";
    for (const selector of [".ends span", ".steps"]) {
      const text = find(selector, HTMLElement, row);
      text.textContent = text.dataset[way] ?? "";
    }
    const trial = row.querySelector("a");
    const title = find("[name$=title]", HTMLInputElement, row).value;
    if (trial) {
      const address = new URL(trial.dataset[way] ?? "", location.href);
      address.searchParams.set("title", title);
      trial.href = address.href;
    }
    row.classList.toggle("dated", place === "calendar" && row.querySelector("[name$=ticked]:checked") !== null);
  }
  find("#add").textContent = countTicked() === 1 ? "Add 1 ticked pair" : `Add ${countTicked()} ticked pairs`;
}

if (form) {
  form.addEventListener("input", ({ target }) => {
    const row = target instanceof HTMLInputElement && target.type === "text" && target.value && target.closest("li");
    if (row) find("[name$=ticked]", HTMLInputElement, row).checked = true;
    draw();
  });
  find("#theme-words button").addEventListener("click", (event) => {
    if (countTicked() && !confirm("The ticked pairs have not been added, and will be lost. Go on?")) event.preventDefault();
  });
  addEventListener("pageshow", draw);
  draw();
}
