/** The theme workbench: titling a pair ticks it, and only the fields that apply are shown. */

import "../site/submit-once.js";

import { find } from "../site/dom.js";

const form = document.getElementById("theme-pairs");

function draw() {
  const place = find("#id_place", HTMLSelectElement).value;
  find("#id_first").parentElement?.toggleAttribute("hidden", place !== "calendar");
  find("#id_pack_title").parentElement?.toggleAttribute("hidden", place !== "new");
  for (const row of document.querySelectorAll(".theme-pairs li")) {
    const ends = find(".ends span", HTMLElement, row);
    ends.textContent = ends.dataset[row.querySelector("[name$=reversed]:checked") ? "reversed" : "forward"] ?? "";
  }
  const ticked = document.querySelectorAll("[name$=ticked]:checked").length;
  find("#add").textContent = `Add ${ticked} ticked pair${ticked === 1 ? "" : "s"}`;
}

if (form) {
  form.addEventListener("input", ({ target }) => {
    const row = target instanceof HTMLInputElement && target.type === "text" && target.value && target.closest("li");
    if (row) find("[name$=ticked]", HTMLInputElement, row).checked = true;
    draw();
  });
  addEventListener("pageshow", draw);
  draw();
}
