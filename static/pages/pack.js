/** Copying a pack, to change it in the editor. */

import { leaveFor, onSubmit, post } from "../site/api.js";
import { find } from "../site/dom.js";

const form = find("#copy", HTMLFormElement);
onSubmit(form, async () => {
  await leaveFor(`/packs/${(await post(`/api/packs/${form.dataset.slug}/copy`)).slug}/edit`);
});
