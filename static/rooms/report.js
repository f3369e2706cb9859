/** The buttons of a report, and of the passes' page. */

import { confirmed } from "../play/confirm.js";
import { leaveFor, onSubmit, post } from "../site/api.js";
import { find } from "../site/dom.js";
import { askToDeleteResults } from "./lesson-wording.js";

const path = document.getElementById("exits")?.dataset.path;

document.getElementById("print")?.addEventListener("click", () => print());
document.getElementById("delete")?.addEventListener("click", async () => {
  if (!(await confirmed(...askToDeleteResults()))) return;
  await post(`${path}/delete`).then(({ code }) => leaveFor(`/rooms/${code}`), (error) => (find("#trouble").textContent = error.message));
});
const again = document.getElementById("again");
if (again instanceof HTMLFormElement) {
  onSubmit(again, async () => {
    await leaveFor(`/packs/${(await post(`${path}/pack`)).slug}/edit`);
  });
}
