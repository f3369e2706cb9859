/** The buttons beside the board. */

import { shareFrom } from "../site/clipboard.js";
import { find } from "../site/dom.js";
import { DOUBLE_TAP_MS } from "../site/taps.js";
import { gettext } from "../site/translation.js";
import { sentences } from "../site/words.js";
import { confirmed } from "./confirm.js";
import { announce, showNotice } from "./notice.js";
import { canMove, mayNudge, opponentOf, playerAt } from "./state.js";
import { hintText, rematchNote } from "./wording.js";

/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */

/** @type {Set<string>} Buttons whose last press is unanswered, or could be half of a double tap. */
const busy = new Set();
let rematchRefusal = { version: 0, message: "" };

/** @param {Game} game */
export function setUpActions(game) {
  /**
   * @param {string} id
   * @param {(button: HTMLElement) => Promise<unknown>} act
   */
  const on = (id, act) => {
    const button = document.getElementById(id);
    button?.addEventListener("click", async (event) => {
      if (event.detail) game.entry.focus(); // after a pointer's click, Enter should play the word
      if (busy.has(id)) return;
      busy.add(id);
      drawActions(game.state);
      await Promise.all([act(button), new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))]);
      busy.delete(id);
      drawActions(game.state);
    });
  };

  on("hint", async () => {
    const hint = (await game.askAtTop("hint"))?.hint;
    if (!hint) return;
    showNotice(hintText(hint, game.state));
    announce(hintText(hint, game.state));
  });
  on("undo", () => game.askAtTop("undo"));
  on("tie", () => game.ask({ type: game.state.tie_offer === game.state.you ? "decline_tie" : "offer_tie" }));
  on("decline", () => game.ask({ type: "decline_tie" }));
  on("nudge", async (button) => {
    await shareFrom(button, sentences(gettext("Your move!"), button.dataset.link));
    showNotice(gettext("Send them the link: it leads back to this game."));
  });
  on("rematch", async () => {
    if (game.state.rematch) return location.assign(`/games/${game.state.rematch}`);
    const { message = "" } = await game.ask({ type: "rematch", ask_again: true });
    rematchRefusal = { version: game.state.version, message };
  });
  on("abandon", async () => {
    if (await confirmed(gettext("End the game"), gettext("Nobody wins it."))) game.ask({ type: "abandon" });
  });
  on("resign", async (button) => {
    if (await confirmed(button.textContent ?? "", button.dataset.detail ?? "")) game.ask({ type: "resign" });
  });
}

/**
 * Buttons that cannot be used stay focusable, and say why when pressed.
 * @param {State} state
 */
export function drawActions(state) {
  /**
   * @param {string} id
   * @param {boolean} usable
   * @param {string} [label]
   */
  const draw = (id, usable, label) => {
    const button = document.getElementById(id);
    button?.setAttribute("aria-disabled", String(!usable || busy.has(id)));
    if (button && label) button.textContent = label;
  };
  const hintsLeft = playerAt(state, state.you)?.hints_used !== state.hint_limit;
  const other = opponentOf(state);
  const offered = state.tie_offer === state.you;
  const mayAccept = Boolean(state.tie_offer) && !offered;

  find("#actions").hidden = state.status !== "playing" || state.you === null;
  find("#resign").hidden = mayAccept; // the answers need its room
  find("#hint").hidden = state.hint_limit === 0;
  document.getElementById("nudge")?.toggleAttribute("hidden", !mayNudge(state));
  document.getElementById("tie")?.toggleAttribute("hidden", Boolean(other?.bot));
  if (other || state.rematch) {
    find("#rematch").hidden = false;
    find("#rematch-note").textContent = (rematchRefusal.version === state.version && rematchRefusal.message) || rematchNote(state);
  }
  const asked = state.you !== null && state.rematch_offer === state.you;
  const onward = state.you ? gettext("Go to the rematch") : gettext("Watch the rematch");
  draw("rematch", !asked, state.rematch ? onward : asked ? gettext("Rematch offered") : state.rematch_offer ? gettext("Accept the rematch") : gettext("Rematch"));
  draw("play-word", canMove(state));
  draw("hint", canMove(state) && (hintsLeft || state.hint !== null), state.hint && !state.hint.word ? gettext("Show word") : gettext("Hint"));
  draw("undo", state.moves.length > 0);
  draw("tie", true, offered ? gettext("Withdraw tie") : mayAccept ? gettext("Accept tie") : gettext("Offer a tie"));
  document.getElementById("tie")?.classList.toggle("main", mayAccept);
  draw("decline", mayAccept);
  document.getElementById("decline")?.toggleAttribute("hidden", !mayAccept);
  draw("abandon", true);
  draw("resign", true);
}
