import { leaveFor, onSubmit, post } from "../site/api.js";

const form = document.querySelector("#join");
if (form instanceof HTMLFormElement) {
  onSubmit(form, async ({ name }) => {
    await post(`/api/rooms/${form.dataset.code}/join`, { name });
    await leaveFor(`/rooms/${form.dataset.code}`);
  });
}
