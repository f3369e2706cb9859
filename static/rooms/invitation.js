import { leaveFor, onSubmit, post } from "../site/api.js";

const form = document.querySelector("#join");
if (form instanceof HTMLFormElement) {
  form.querySelector("input")?.select(); // so that typing replaces a name given elsewhere
  onSubmit(form, async ({ name }) => {
    await post(`/api/rooms/${form.dataset.code}/join`, { name });
    await leaveFor(`/rooms/${form.dataset.code}`);
  });
}
