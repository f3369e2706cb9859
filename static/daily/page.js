/** The daily's page: a Solo game under the day's own heading, and a watch on midnight. */

import { prepareOffer } from "../notifications/offer.js";
import { Game } from "../play/game.js";
import { announce, showNotice } from "../play/notice.js";
import { drawResult } from "../play/result.js";
import { embedded, find, make } from "../site/dom.js";
import { gettext } from "../site/translation.js";
import { inWordLanguage } from "../site/word-list.js";
import { sentences } from "../site/words.js";

/** @import { State } from "../play/state.js" */

const newDay = find("#new-day");
const heading = find("#headline").textContent ?? "";
const subline = make("span", {}, ...find("#subline").childNodes);
const wasReplaced = Boolean(history.state?.replaced);
history.replaceState(null, "");

class Daily extends Game {
  /** Whether this is today's puzzle, and had no move or hint before midnight. */
  #unbegun = "unbegun" in newDay.dataset;

  /** @param {State} state */
  show(state) {
    if (newDay.hidden && (state.moves.length || state.players[0].hints_used || state.outcome)) this.#unbegun = false;
    super.show(state);
  }

  standingNotice() {
    if (wasReplaced && this.#unbegun && newDay.hidden) return gettext("The puzzle was replaced before you began. This is the new one.");
    const missed = this.#unbegun && !newDay.hidden;
    return missed ? gettext("This is now yesterday's puzzle, so it won't add to your streak.") : super.standingNotice();
  }

  /** @param {boolean} isLive */
  async drawEnd(isLive) {
    await drawResult(this.state, isLive);
    const offer = document.getElementById("push-offer");
    if (!isLive || !(offer instanceof HTMLFormElement)) return;
    offer.hidden = !(await prepareOffer(offer, "daily").catch(() => false));
  }

  /** Until midnight, /daily finds the attempt again. After it, only the day's own address does. */
  stored() {
    if (!newDay.hidden) history.replaceState(null, "", inWordLanguage(newDay.dataset.dayUrl ?? ""));
  }

  /** @returns {[string, string | Node]} */
  headline() {
    return this.state.outcome ? super.headline() : [heading, subline];
  }
}

const game = new Daily(embedded("state"));
game.start();
if (wasReplaced) announce(game.standingNotice());

// Counted from the server's own figure, so the device's clock and zone may be wrong.
const turnsAt = Date.now() + 1000 * Number(newDay.dataset.secondsLeft);

/**
 * @param {number} hours
 * @param {number} minutes
 */
function nextPuzzleIn(hours, minutes) {
  return hours ? gettext("Next puzzle in %(hours)s h %(minutes)s min", { hours, minutes }) : gettext("Next puzzle in %(minutes)s min", { minutes });
}

function tick() {
  const minutes = Math.ceil((turnsAt - Date.now()) / 60_000);
  find("#countdown").textContent = minutes > 0 ? nextPuzzleIn(Math.floor(minutes / 60), minutes % 60) : "";
  if (minutes > 0 || !newDay.hidden) return;
  newDay.hidden = false;
  showNotice(game.standingNotice());
  announce(sentences(gettext("A new puzzle is ready."), game.standingNotice()));
  if (game.state.id && !game.state.outcome) game.stored();
}
tick();
setInterval(tick, 1000);
