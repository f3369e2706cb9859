/** A game that waits for its second player. */

import { onSubmit, post } from "../site/api.js";
import { copyFrom } from "../site/clipboard.js";
import { find, make } from "../site/dom.js";
import { gettext } from "../site/translation.js";
import { longest } from "../site/words.js";
import { confirmed } from "./confirm.js";
import { bareRungs, endRung } from "./rungs.js";
import { nameOf } from "./state.js";

/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */

/** @param {Game} game */
export function setUpInvitation(game) {
  const { state } = game;
  if (!state.you) {
    onSubmit(find("#join", HTMLFormElement), async ({ name }) => {
      if (makerIsMissed(game.state)) return;
      game.show(await post(`/api/games/${state.id}/join`, { name }));
    });
    return;
  }
  const link = find("#link", HTMLInputElement);
  link.addEventListener("focus", () => link.select());
  find("#copy-link").addEventListener("click", () => copyFrom(find("#copy-link"), link.value));
  find("#cancel").addEventListener("click", async () => {
    const sure = await confirmed(gettext("Cancel the invitation"), gettext("Its link will no longer start a game."));
    if (sure) game.ask({ type: "cancel" });
  });
}

/** @param {State} state */
export function drawInvitation(state) {
  const { length = "" } = find("#preview").dataset;
  const hidden = "?".repeat(Number(length)); // a Race keeps its words until both players are there
  find("#preview").style.setProperty("--letters", String(longest(state.start ?? hidden, state.target ?? hidden)));
  find("#preview").replaceChildren(
    endRung("start", state.start ?? hidden),
    make("div", { class: "ahead" }, make("div", { class: "bare-rungs" }, ...bareRungs(2)), make("p", { class: "gap" }, state.par ? gettext("Par %(par)s", { par: state.par }) : gettext("Secret until the start"))),
    endRung("target", state.target ?? hidden),
  );
  if (state.you) return;
  const missed = makerIsMissed(state);
  find("#join button", HTMLButtonElement).disabled = missed;
  const why = gettext("Waiting for %(name)s to open the game, since time counts from the moment you join.", { name: nameOf(state, state.players[0].seat) });
  find("#join-wait").textContent = missed ? why : "";
}

/** @param {State} state */
function makerIsMissed(state) {
  return "needsBoth" in find("#invitation").dataset && state.players[0].presence !== "here";
}
