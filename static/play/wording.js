/** A game in play, put into words. */

import { capitals } from "../site/alphabet.js";
import { gettext, ngettext, pgettext } from "../site/translation.js";
import { labels, sentences } from "../site/words.js";
import { ending, SECRET, whatEnded } from "./endings.js";
import { canMove, hasMoved, lengthsAllowed, markOf, nameOf, opponentOf, playerAt, shortNameOf, topWord } from "./state.js";

/** @import { Hint, State } from "./state.js" */

const ENDS_A_SENTENCE = /[.?!…]\s?[\x22»“”]?$/;
const LETTER_HINTS = [
  gettext("Change the first letter."),
  gettext("Change the second letter."),
  gettext("Change the third letter."),
  gettext("Change the fourth letter."),
  gettext("Change the fifth letter."),
  gettext("Change the sixth letter."),
  gettext("Change the seventh letter."),
  gettext("Change the eighth letter."),
];

/**
 * @param {State} state
 * @param {{title?: string, place?: string, retry?: string}} page The puzzle's title; its place in a pack; whether this is a second try.
 * @returns {[string, string | Node]} A heading and the line under it.
 */
export function headline(state, { title, place, retry }) {
  if (state.outcome) return [ending(state, retry !== undefined).heading, state.players.length > 1 ? "" : whatEnded(state, title)];
  if (state.status === "waiting") {
    if (state.you && state.public) return [gettext("Waiting for a player"), gettext("Your game is in the lobby while this page is open.")];
    if (state.you) return [gettext("Invite a friend"), gettext("Send this link. The game begins when they join.")];
    const { seat, account } = state.players[0];
    const who = account ? gettext("They are @%(account)s.", { account }) : gettext("They are playing as a guest.");
    const order = seat === 1 ? gettext("They move first.") : gettext("You move first.");
    return [gettext("%(name)s invites you to play", { name: nameOf(state, seat) }), sentences(who, state.start ? order : gettext("You both start at the same moment."))];
  }
  if (state.players.length === 1 && state.you) {
    const aim = state.clue ? !state.stretch && gettext("Change one letter to answer each clue") : shortest(state);
    return [title || gettext("%(start)s to %(target)s", { start: capitals(state.start), target: capitals(state.target) }), labels(place, state.stretch && gettext("Stretch"), aim)];
  }
  return [whoseTurn(state), ""];
}

/**
 * It has to fit between the two players, whose names are there in full.
 * @param {State} state
 */
function whoseTurn(state) {
  if (state.turn === null) return gettext("The race is on");
  if (canMove(state)) return gettext("Your turn");
  const name = shortNameOf(state, state.turn);
  // Translators: this heading and the next two have room for about 16 letters.
  if (name) return gettext("%(name)s's turn", { name });
  return state.you ? gettext("Their turn") : gettext("%(mark)s to move", { mark: markOf(state.turn) });
}

/**
 * The game's terms, such as "Duel · 30 s a move".
 * @param {State} state
 * @param {{mode?: string, clock?: string, matched?: string}} names
 */
export function terms(state, { mode, clock, matched }) {
  // Translators: the mode is a name such as Duel or Race, so use no word that has to agree with it.
  const kind = state.rated ? gettext("Rated %(mode)s", { mode }) : mode;
  return labels(kind, matched && !state.rated && gettext("not rated"), state.stretch && gettext("Stretch"), state.family && gettext("family game"), clock);
}

/** @param {State} state */
function shortest(state) {
  const { par, everyday_par } = state;
  if (needsRareWords(state)) {
    return ngettext("Shortest ladder: %(count)s step, or %(everyday_par)s in everyday words", "Shortest ladder: %(count)s steps, or %(everyday_par)s in everyday words", par, { everyday_par });
  }
  return ngettext("Shortest ladder: %(count)s step (%(words)s words)", "Shortest ladder: %(count)s steps (%(words)s words)", par, { words: par + 1 });
}

/** @param {State} state */
function needsRareWords({ par, everyday_par }) {
  return everyday_par !== null && everyday_par > par;
}

/** @param {State} state */
export function clueNumber(state) {
  const steps = { change: gettext("Change one letter"), add: gettext("Add one letter"), drop: gettext("Drop one letter") };
  return labels(gettext("Clue %(number)s of %(par)s", { number: state.moves.length + 1, par: state.par }), state.clue_kind && steps[state.clue_kind]);
}

/**
 * For a wrong answer to a clue. Empty if the move was refused for some other reason.
 * @param {string | undefined} code
 * @param {string} word
 * @param {State} state
 */
export function encouragement(code, word, state) {
  const [tried, top] = [capitals(word), capitals(topWord(state))];
  const step = {
    change: gettext("Not quite. Change just one letter of %(word)s.", { word: top }),
    add: gettext("Not quite. Add just one letter to %(word)s.", { word: top }),
    drop: gettext("Not quite. Drop just one letter from %(word)s.", { word: top }),
  }[state.clue_kind ?? "change"];
  /** @type {Record<string, string>} */
  const answers = {
    wrong_length: step,
    not_one_letter: step,
    not_a_word: gettext("Not quite. We don't know %(word)s. Try another letter.", { word: tried }),
    already_used: gettext("You have used %(word)s already. Try another letter.", { word: tried }),
    not_the_clue: gettext("Good try! %(word)s is a word, but does not fit the clue.", { word: tried }),
  };
  return answers[code ?? ""] ?? "";
}

/**
 * The line between the ladder and its target. In a game for one, par is under the heading.
 * @param {State} state
 */
export function progress(state) {
  const { steps_left: left, shortcut } = state;
  if (left && shortcut) return ngettext("%(count)s step to go (%(shortcut)s by rare words)", "%(count)s steps to go (%(shortcut)s by rare words)", left, { shortcut });
  if (left) return ngettext("%(count)s step to go", "%(count)s steps to go", left);
  if (state.players.length === 1 && state.you) return "";
  return needsRareWords(state) ? gettext("Par %(par)s (%(everyday_par)s in everyday words)", { par: state.par, everyday_par: state.everyday_par }) : gettext("Par %(par)s", { par: state.par });
}

/**
 * An offer, an undo, a dead end, a hint or a danger.
 * @param {State} state
 */
export function pressingNotice(state) {
  return sentences(
    tieOffer(state),
    state.undone && state.undone.seat !== state.you && undoing(state),
    state.dead_end && state.you ? deadEnd(state) : state.hint && hintText(state.hint, state),
  ) || standoff(state);
}

/**
 * What the player should have in view while nothing else is being said.
 * @param {State} state
 * @param {string} [rule]
 */
export function standingNotice(state, rule) {
  if (state.ladder_is_secret) return SECRET;
  const urgent = pressingNotice(state);
  if (urgent) return urgent;
  if (!state.you) return sentences(gettext("You are watching this game."), state.moves[state.moves.length - 1]?.why);
  // A quick reply must not sweep away the reason for the player's own lost life.
  const [earlier, latest] = [2, 1].map((back) => state.moves[state.moves.length - back]);
  const costly = earlier?.seat === state.you && ["life_lost", "forgiven"].includes(earlier?.verdict ?? "");
  const verdicts = hasMoved(state) && sentences(costly && earlier?.why, latest?.why);
  return verdicts || (state.clue ? "" : ruleOf(state, rule));
}

/**
 * @param {State} state
 * @param {string} [rule] The mode's, with a gap for the target.
 */
export function ruleOf(state, rule = "") {
  return rule.replace("{target}", capitals(state.target));
}

/**
 * A Duel is decided two steps from the target, where getting closer loses.
 * @param {State} state
 * @param {boolean} [isSpoken] A screen reader would not call ♥ a life.
 */
function standoff(state, isSpoken = false) {
  const [own, other] = [playerAt(state, state.you)?.lives, opponentOf(state)];
  if (!own || !other?.lives || !canMove(state) || state.steps_left !== 2) return "";
  const [name, target] = [nameOf(state, other.seat), capitals(state.target)];
  const danger = gettext("Get closer, and %(name)s can play %(target)s.", { name, target });
  if (own === 1) return sentences(danger, gettext("But a wait would cost your last life."));
  const hasMore = own > other.lives;
  if (isSpoken && hasMore) return sentences(danger, gettext("Or spend a life to wait, with a word that is no closer: you have more to spend."));
  if (isSpoken) return sentences(danger, gettext("Or spend a life to wait, with a word that is no closer."));
  if (hasMore) return sentences(danger, gettext("Or spend a ♥ to wait, with a word that is no closer: you have more to spend."));
  return sentences(danger, gettext("Or spend a ♥ to wait, with a word that is no closer."));
}

/**
 * Why not all that has been typed is on the tiles, if it is not.
 * @param {string} word
 * @param {State} state
 */
export function tooLong(word, state) {
  return [...word].length > lengthsAllowed(state).most ? gettext("%(word)s is too long for this ladder.", { word: capitals(word) }) : "";
}

/**
 * @param {State | null} before
 * @param {State} state
 */
export function tieCalledOff(before, state) {
  return before?.tie_offer && !state.tie_offer && !state.outcome ? gettext("The offer of a tie is off.") : "";
}

/**
 * For a command that another tab or player has overtaken.
 * @param {State} state
 */
export function tooLate(state) {
  return gettext("Too late: the ladder had just moved to %(word)s.", { word: capitals(topWord(state)) });
}

/** @param {State} state */
export function rematchNote(state) {
  const other = opponentOf(state);
  if (!other || state.rematch) return "";
  const name = nameOf(state, other.seat);
  if (!state.rematch_offer) return "";
  if (state.rematch_offer === other.seat) return gettext("%(name)s would like a rematch.", { name });
  if (other.presence === "here") return gettext("Waiting for %(name)s to accept.", { name });
  const mayBeFinishing = other.ladder && other.ladder[other.ladder.length - 1] !== state.target;
  const left = mayBeFinishing ? gettext("%(name)s has left, perhaps to finish their ladder.", { name }) : gettext("%(name)s has left.", { name });
  return sentences(left, gettext("The rematch starts if they come back and accept."));
}

/**
 * @param {Hint} hint
 * @param {State} state
 */
export function hintText(hint, state) {
  const { clue, word, note } = hint;
  const change = whereToLook(hint, [...capitals(topWord(state))]);
  const clued = !word && clue && !state.clue && gettext("Clue – %(clue)s", { clue: ENDS_A_SENTENCE.test(clue) ? clue : `${clue}.` });
  return sentences(word ? gettext("Try %(word)s.", { word: capitals(word) }) : change, clued, note);
}

/**
 * @param {Hint} hint
 * @param {string[]} top
 */
function whereToLook({ kind, position }, top) {
  if (kind === "change") return LETTER_HINTS[position] ?? gettext("Change letter %(number)s.", { number: position + 1 });
  if (kind === "drop") return gettext("Drop letter %(number)s, the %(letter)s.", { number: position + 1, letter: top[position] });
  if (position === 0) return gettext("Add a letter at the start.");
  if (position === top.length) return gettext("Add a letter at the end.");
  const [before, after] = top.slice(position - 1);
  return gettext("Add a letter between the %(before)s and the %(after)s.", { before, after });
}

/**
 * What has happened between two states, for a screen reader.
 * @param {State} before
 * @param {State} state
 */
export function news(before, state) {
  const lines = state.moves.slice(before.moves.length).map(({ seat, word, why }) => sentences(played(state, seat, word), why));
  if (state.moves.length < before.moves.length) lines.push(undoing(state), gettext("Back to %(word)s.", { word: topWord(state) }));
  if (state.clue && state.clue !== before.clue) {
    const clue = state.clue.replace("___", pgettext("a gap in a clue, read aloud", "blank"));
    lines.push(gettext("Next clue: %(clue)s", { clue }));
  }
  if (state.dead_end && !before.dead_end) lines.push(deadEnd(state));
  if (before.status === "waiting" && state.status === "playing") {
    lines.push(gettext("The game has begun: %(start)s to %(target)s.", { start: state.start, target: state.target }));
  }
  lines.push(before.tie_offer ? tieCalledOff(before, state) : tieOffer(state));
  for (const player of state.players) {
    const [was, name] = [playerAt(before, player.seat), nameOf(state, player.seat)];
    if (!was || player.seat === state.you || state.outcome) continue;
    if (player.presence !== was.presence) lines.push(player.presence === "here" ? gettext("%(name)s is back.", { name }) : gettext("%(name)s is away.", { name }));
    const { steps = 0, matched } = player;
    if (player.steps !== was.steps) lines.push(ngettext("%(name)s: %(count)s step, %(matched)s matching.", "%(name)s: %(count)s steps, %(matched)s matching.", steps, { name, matched }));
  }
  if (state.rematch_offer && rematchNote(state) !== rematchNote(before)) lines.push(rematchNote(state));
  if (canMove(state) && !canMove(before)) lines.push(gettext("Your turn."), standoff(state, true));
  return sentences(...lines);
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {string} word
 */
export function played(state, seat, word) {
  return seat === state.you ? gettext("You played %(word)s.", { word }) : gettext("%(name)s played %(word)s.", { name: nameOf(state, seat), word });
}

/** @param {State} state */
function tieOffer(state) {
  if (!state.tie_offer) return "";
  return state.tie_offer === state.you ? gettext("You have offered a tie.") : gettext("%(name)s offers a tie.", { name: nameOf(state, state.tie_offer) });
}

/** @param {State} state */
function undoing(state) {
  const { undone } = state;
  if (!undone) return pgettext("of a move", "Undone.");
  const word = capitals(undone.word);
  return undone.seat === state.you ? gettext("You took back %(word)s.", { word }) : gettext("%(name)s took back %(word)s.", { name: nameOf(state, undone.seat), word });
}

/** @param {State} state */
function deadEnd(state) {
  return gettext("A dead end: %(target)s cannot be reached from here. Undo to go back.", { target: capitals(state.target) });
}
