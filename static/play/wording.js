/** A game in play, put into words. Each sentence is written whole, so that it can be translated. */

import { capitals, labels, plural, sentences } from "../site/words.js";
import { ending, SECRET, whatEnded } from "./endings.js";
import { canMove, hasMoved, lengthsAllowed, markOf, nameOf, opponentOf, playerAt, shortNameOf, topWord } from "./state.js";

/** @import { Hint, State } from "./state.js" */

const LETTER_HINTS = [
  ...["Change the first letter.", "Change the second letter.", "Change the third letter.", "Change the fourth letter."],
  ...["Change the fifth letter.", "Change the sixth letter.", "Change the seventh letter.", "Change the eighth letter."],
];

/**
 * @param {State} state
 * @param {{title?: string, place?: string, retry?: string}} page The puzzle's title; its place in a pack; whether this is a second try.
 * @returns {[string, string | Node]} A heading and the line under it.
 */
export function headline(state, { title, place, retry }) {
  if (state.outcome) return [ending(state, retry !== undefined).heading, state.players.length > 1 ? "" : whatEnded(state, title)];
  if (state.status === "waiting") {
    if (state.you && state.public) return ["Waiting for a player", "Your game is in the lobby while this page is open."];
    if (state.you) return ["Invite a friend", "Send this link. The game begins when they join."];
    const { seat, account } = state.players[0];
    const who = account ? `They are @${account}.` : "They are playing as a guest.";
    const order = seat === 1 ? "They move first." : "You move first.";
    return [`${nameOf(state, seat)} invites you to play`, sentences(who, state.start ? order : "You both start at the same moment.")];
  }
  if (state.players.length === 1 && state.you) {
    const aim = state.clue ? !state.stretch && "Change one letter to answer each clue" : shortest(state);
    return [title || `${capitals(state.start)} to ${capitals(state.target)}`, labels(place, state.stretch && "Stretch", aim)];
  }
  return [whoseTurn(state), ""];
}

/**
 * It has to fit between the two players, whose names are there in full.
 * @param {State} state
 */
function whoseTurn(state) {
  if (state.turn === null) return "The race is on";
  if (canMove(state)) return "Your turn";
  const name = shortNameOf(state, state.turn);
  if (name) return `${name}'s turn`;
  return state.you ? "Their turn" : `${markOf(state.turn)} to move`;
}

/**
 * The game's terms, such as "Duel · 30 s a move".
 * @param {State} state
 * @param {{mode?: string, clock?: string, matched?: string}} names
 */
export function terms(state, { mode, clock, matched }) {
  const kind = state.rated ? `Rated ${mode}` : mode;
  return labels(kind, matched && !state.rated && "not rated", state.stretch && "Stretch", state.family && "family game", clock);
}

/** @param {State} state */
function shortest(state) {
  const { par, everyday_par } = state;
  if (needsRareWords(state)) return `Shortest ladder: ${par} steps, or ${everyday_par} in everyday words`;
  return plural(par, "Shortest ladder: 1 step (2 words)", `Shortest ladder: ${par} steps (${par + 1} words)`);
}

/** @param {State} state */
function needsRareWords({ par, everyday_par }) {
  return everyday_par !== null && everyday_par > par;
}

/** @param {State} state */
export function clueNumber(state) {
  const steps = { change: "Change one letter", add: "Add one letter", drop: "Drop one letter" };
  return labels(`Clue ${state.moves.length + 1} of ${state.par}`, state.clue_kind && steps[state.clue_kind]);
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
    change: `Not quite. Change just one letter of ${top}.`,
    add: `Not quite. Add just one letter to ${top}.`,
    drop: `Not quite. Drop just one letter from ${top}.`,
  }[state.clue_kind ?? "change"];
  /** @type {Record<string, string>} */
  const answers = {
    wrong_length: step,
    not_one_letter: step,
    not_a_word: `Not quite. We don't know ${tried}. Try another letter.`,
    already_used: `You have used ${tried} already. Try another letter.`,
    not_the_clue: `Good try! ${tried} is a word, but does not fit the clue.`,
  };
  return answers[code ?? ""] ?? "";
}

/**
 * The line between the ladder and its target. In a game for one, par is under the heading.
 * @param {State} state
 */
export function progress(state) {
  const { steps_left: left, shortcut } = state;
  if (left) return shortcut ? `${left} steps to go (${shortcut} by rare words)` : plural(left, "1 step to go", `${left} steps to go`);
  if (state.players.length === 1 && state.you) return "";
  return needsRareWords(state) ? `Par ${state.par} (${state.everyday_par} in everyday words)` : `Par ${state.par}`;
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
  if (!state.you) return sentences("You are watching this game.", state.moves[state.moves.length - 1]?.why);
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
 */
function standoff(state) {
  const [own, other] = [playerAt(state, state.you)?.lives, opponentOf(state)];
  if (!own || !other?.lives || !canMove(state) || state.steps_left !== 2) return "";
  const [name, target] = [nameOf(state, other.seat), capitals(state.target)];
  const danger = `Get closer, and ${name} can play ${target}.`;
  if (own === 1) return sentences(danger, "But a wait would cost your last life.");
  if (own > other.lives) return sentences(danger, "Or spend a ♥ to wait, with a word that is no closer: you have more to spend.");
  return sentences(danger, "Or spend a ♥ to wait, with a word that is no closer.");
}

/**
 * Why not all that has been typed is on the tiles, if it is not.
 * @param {string} word
 * @param {State} state
 */
export function tooLong(word, state) {
  return [...word].length > lengthsAllowed(state).most ? `${capitals(word)} is too long for this ladder.` : "";
}

/**
 * @param {State | null} before
 * @param {State} state
 */
export function tieCalledOff(before, state) {
  return before?.tie_offer && !state.tie_offer && !state.outcome ? "The offer of a tie is off." : "";
}

/**
 * For a command that another tab or player has overtaken.
 * @param {State} state
 */
export function tooLate(state) {
  return `Too late: the ladder had just moved to ${capitals(topWord(state))}.`;
}

/** @param {State} state */
export function rematchNote(state) {
  const other = opponentOf(state);
  if (!other || state.rematch) return "";
  const name = nameOf(state, other.seat);
  if (!state.rematch_offer) return "";
  if (state.rematch_offer === other.seat) return `${name} would like a rematch.`;
  if (other.presence === "here") return `Waiting for ${name} to accept.`;
  const mayBeFinishing = other.ladder && other.ladder[other.ladder.length - 1] !== state.target;
  const left = mayBeFinishing ? `${name} has left, perhaps to finish their ladder.` : `${name} has left.`;
  return sentences(left, "The rematch starts if they come back and accept.");
}

/**
 * @param {Hint} hint
 * @param {State} state
 */
export function hintText(hint, state) {
  const { clue, word, note } = hint;
  const change = whereToLook(hint, [...capitals(topWord(state))]);
  const clued = !word && clue && !state.clue && `Clue: ${/[.?!]"?$/.test(clue) ? clue : `${clue}.`}`;
  return sentences(word ? `Try ${capitals(word)}.` : change, clued, note);
}

/**
 * @param {Hint} hint
 * @param {string[]} top
 */
function whereToLook({ kind, position }, top) {
  if (kind === "change") return LETTER_HINTS[position] ?? `Change letter ${position + 1}.`;
  if (kind === "drop") return `Drop letter ${position + 1}, the ${top[position]}.`;
  if (position === 0) return "Add a letter at the start.";
  return position === top.length ? "Add a letter at the end." : `Add a letter between the ${top[position - 1]} and the ${top[position]}.`;
}

/**
 * What has happened between two states, for a screen reader.
 * @param {State} before
 * @param {State} state
 */
export function news(before, state) {
  const lines = state.moves.slice(before.moves.length).map(({ seat, word, why }) => sentences(played(state, seat, word), why));
  if (state.moves.length < before.moves.length) lines.push(undoing(state), `Back to ${topWord(state)}.`);
  if (state.clue && state.clue !== before.clue) lines.push(`Next clue: ${state.clue.replace("___", "blank")}`);
  if (state.dead_end && !before.dead_end) lines.push(deadEnd(state));
  if (before.status === "waiting" && state.status === "playing") {
    lines.push(`The game has begun: ${state.start} to ${state.target}.`);
  }
  lines.push(before.tie_offer ? tieCalledOff(before, state) : tieOffer(state));
  for (const player of state.players) {
    const [was, name] = [playerAt(before, player.seat), nameOf(state, player.seat)];
    if (!was || player.seat === state.you || state.outcome) continue;
    if (player.presence !== was.presence) lines.push(player.presence === "here" ? `${name} is back.` : `${name} is away.`);
    const { steps = 0, matched } = player;
    if (player.steps !== was.steps) lines.push(plural(steps, `${name}: 1 step, ${matched} matching.`, `${name}: ${steps} steps, ${matched} matching.`));
  }
  if (state.rematch_offer && rematchNote(state) !== rematchNote(before)) lines.push(rematchNote(state));
  if (canMove(state) && !canMove(before)) lines.push("Your turn.", standoff(state).replace("♥", "life"));
  return sentences(...lines);
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {string} word
 */
export function played(state, seat, word) {
  return seat === state.you ? `You played ${word}.` : `${nameOf(state, seat)} played ${word}.`;
}

/** @param {State} state */
function tieOffer(state) {
  if (!state.tie_offer) return "";
  return state.tie_offer === state.you ? "You have offered a tie." : `${nameOf(state, state.tie_offer)} offers a tie.`;
}

/** @param {State} state */
function undoing(state) {
  const { undone } = state;
  if (!undone) return "Undone.";
  const word = capitals(undone.word);
  return undone.seat === state.you ? `You took back ${word}.` : `${nameOf(state, undone.seat)} took back ${word}.`;
}

/** @param {State} state */
function deadEnd(state) {
  return `A dead end: ${capitals(state.target)} cannot be reached from here. Undo to go back.`;
}
