/** A game that waits for its second player. */

import { onSubmit, post } from "../site/api.js";
import { copyFrom } from "../site/clipboard.js";
import { find, make } from "../site/dom.js";
import { confirmed } from "./confirm.js";
import { endRung } from "./rungs.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function setUpInvitation(game) {
  const { state } = game;
  const preview = find("#preview");
  preview.style.setProperty("--letters", String([...state.start].length));
  preview.append(
    endRung("Start", state.start),
    make("div", { class: "rung" }, make("p", { class: "gap" }, `Par ${state.par}`)),
    endRung("Target", state.target),
  );

  if (!state.you) {
    onSubmit(find("#join", HTMLFormElement), async ({ name }) => {
      game.show(await post(`/api/games/${state.id}/join`, { name }));
    });
    return;
  }
  const link = find("#link", HTMLInputElement);
  link.addEventListener("focus", () => link.select());
  find("#copy-link").addEventListener("click", () => copyFrom(find("#copy-link"), link.value));
  find("#cancel").addEventListener("click", async () => {
    const sure = await confirmed("Cancel the invitation", "Its link will no longer start a game.");
    if (sure && game.state.status === "waiting") game.ask({ type: "resign" });
  });
}
