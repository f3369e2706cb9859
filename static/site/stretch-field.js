/** Two words of different lengths are a Stretch puzzle, so their form ticks that box, and says so. */

import { fold } from "./alphabet.js";
import { gettext } from "./translation.js";

const NOTE = gettext("Your words differ in length, so this is a Stretch puzzle.");

for (const form of document.forms) {
  const [box, note] = [form.querySelector("[type=checkbox][name=stretch]"), form.querySelector(".stretch-note")];
  if (!(box instanceof HTMLInputElement && note)) continue;
  let wasTicked = false;
  const follow = () => {
    const [start, target] = ["start", "target"].map((name) => [...fold(String(new FormData(form).get(name) ?? ""))].length);
    const differ = start > 0 && target > 0 && start !== target;
    if (differ && !note.textContent) wasTicked = box.checked;
    if (differ || note.textContent) box.checked = differ || wasTicked;
    note.textContent = differ ? NOTE : "";
  };
  form.addEventListener("input", follow);
  addEventListener("pageshow", follow);
  follow();
}
