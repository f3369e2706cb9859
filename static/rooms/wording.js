/** A room, put into words. Each sentence is written whole, so that it can be translated. */

import { fenced, labels, plural, sentences } from "../site/words.js";
import { doneOf, homeworkProgress } from "./lesson-wording.js";
import { allHaveFinished, homeworkOf, isClimbing, ownResult, presentIn } from "./state.js";

/** @import { Member, Result, Room, Round } from "./state.js" */

const [MOST_NAMED, MOST_LISTED] = [3, 12];
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const LISTS = new Intl.ListFormat("en-GB");
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @param {number} rank */
export function ordinal(rank) {
  return `${rank}${ENDINGS[ORDINALS.select(rank)] ?? "th"}`;
}

/** @param {number} points */
export function score(points) {
  return plural(points, "1 point", `${points} points`);
}

/** @param {Member} member */
const nameOf = ({ name }) => fenced(name);

/** @param {Member[]} members */
export function names(members, most = MOST_LISTED) {
  const [named, rest] = [members.slice(0, most).map(nameOf), members.length - most];
  return LISTS.format(rest > 0 ? [...named, plural(rest, "1 other", `${rest} others`)] : named);
}

/** @param {Round} round */
export function pair({ start, target }) {
  return `${start} to ${target}`;
}

/**
 * Such as "Round 2 · Feed the fire · par 4".
 * @param {Room} room
 */
export function terms(room) {
  const { round } = room;
  if (!round) return "";
  const isSet = round.place !== null && round.mode === "clued";
  return labels(whichRound(room, round), round.title, !isSet && labels(round.stretch && "Stretch", round.mode === "clued" && "with clues", `par ${round.par}`));
}

/**
 * @param {Room} room
 * @param {Round} round
 */
function whichRound({ challenge, daily, assignment }, { number, place }) {
  if (place && assignment) return `Ladder ${place} of ${assignment.total}`;
  return challenge ? "A challenge" : daily ? `Daily ${number}` : `Round ${number}`;
}

/**
 * The line under the board's heading.
 * @param {Room} room
 * @param {string} [toBeat] The challenger's result, in the server's words.
 */
export function boardTerms(room, toBeat) {
  return room.round ? labels(toBeat || whichRound(room, room.round), `par ${room.round.par}`) : "";
}

/**
 * @param {boolean} isClued
 * @param {boolean} stretch
 */
export function howToMove(isClued, stretch) {
  if (stretch) return isClued ? "" : "Stretch: change, add or drop one letter a step.";
  return isClued ? "Answer the clue by changing one letter." : "Change one letter a step. Type each word and press Enter.";
}

/** @param {Room} room */
export function progress(room) {
  const { round } = room;
  const size = presentIn(room).length;
  const homework = homeworkOf(room);
  if (!round && homework) return homeworkProgress(room, homework);
  if (!round) return size ? `${size} here` : "Nobody is here yet";
  if (room.daily) return `${round.finished} of ${size} finished today`;
  if (round.status === "playing") return `${round.finished} of ${size} finished`;
  if (round.results.some(({ reached }) => reached === null)) return `${round.finished} of ${size} played`;
  return `${round.results.filter(({ reached }) => reached).length} of ${size} reached the target`;
}

/** @param {Room} room */
export function standings(room) {
  if (!room.round) return progress(room);
  if (room.podium) return room.hide_scores ? "Who played" : "Final standings";
  return labels(room.daily ? "This week" : room.hide_scores ? "The scores are hidden" : "Standings", progress(room));
}

/** @param {Room} room */
export function showAll({ members }) {
  return `Show all ${members.length}`;
}

/**
 * Those after the first `shown` of the standings. Whoever is level with the last of those is named.
 * @param {Room} room
 * @param {number} shown
 * @param {number} mostNamed
 */
export function leftOut({ members }, shown, mostNamed) {
  const rest = members.slice(shown);
  const level = rest.filter(({ rank, points }) => points && rank === members[shown - 1].rank);
  const below = rest.length - level.length;
  return sentences(
    level.length > 0 && `Also ${ordinal(level[0].rank ?? 0)}: ${names(level, mostNamed)}.`,
    below > 0 && plural(below, "1 more player is not shown.", `${below} more players are not shown.`),
  );
}

/** Beside the viewer's own name. */
export function ownMark() {
  return "(you)";
}

/**
 * How one member stands in the round.
 * @param {Member} member
 * @param {Result | undefined} result
 * @param {Room} room
 */
export function outcome(member, result, room) {
  if (member.removed) return "Removed";
  const homework = homeworkOf(room);
  const done = homework && room.round?.status !== "playing" && member.done !== null && doneOf(member.done, homework.total);
  return labels(done, !(done && !result?.finished) && roundOutcome(result, room));
}

/**
 * @param {Result | undefined} result
 * @param {Room} room
 */
function roundOutcome(result, room) {
  if (!result || result.steps === null) return "";
  const { reached, finished, steps, hints, points, wrong_tries: tries = 0 } = result;
  const wrong = room.host && tries > 0 && plural(tries, "1 wrong try", `${tries} wrong tries`);
  if (reached) return labels(plural(steps, "✓ 1 step", `✓ ${steps} steps`), hints ? plural(hints, "1 hint", `${hints} hints`) : "", wrong, `+${points}`);
  if (finished) return labels(room.daily || room.challenge ? "Gave up" : "Did not finish", wrong);
  if (room.round?.status === "over") return "Did not play";
  return labels(steps ? plural(steps, "1 step so far", `${steps} steps so far`) : room.round?.clock ? "At the start" : "Not yet", wrong);
}

/** @param {Room} room */
export function winners(room) {
  const first = room.members.filter(({ rank, points }) => rank === 1 && points);
  if (!first.length || room.hide_scores) return "Well played, everyone!";
  if (first.length > MOST_NAMED) return `${first.length} share first place!`;
  return plural(first.length, `${names(first)} wins!`, `${names(first)} win!`);
}

/** @param {Member[]} best */
export function lastWeek(best) {
  if (!best.length) return "";
  const [who, points] = [names(best), best[0].points ?? 0];
  if (best.length > 1) return plural(points, `Last week: ${who} won with 1 point each.`, `Last week: ${who} won with ${points} points each.`);
  return plural(points, `Last week: ${who} won with 1 point.`, `Last week: ${who} won with ${points} points.`);
}

/**
 * What the room's page tells its viewer.
 * @param {Room} room
 * @param {number} [challenger] In a challenge, the id of the member who made it.
 * @returns {[string, string]} A heading and the line under it.
 */
export function verdict(room, challenger) {
  const { round } = room;
  const [own, you] = [ownResult(room), room.members.find(({ id }) => id === room.you)];
  if (room.podium) return [winners(room), ownStanding(room)];
  if (!round && room.daily) return ["There is no puzzle today", ownStanding(room)];
  if (!round && you && !room.host) return [`You're in, ${nameOf(you)}`, "The first round will appear here when the host starts it."];
  if (!round) return ["Your room is ready", "Share the code or the link, then start a round. Latecomers can join at any time."];
  if (!own) return [progress(room), whatFollows(room) || (room.daily ? "Play too, to see the routes." : "You see the words once the round is over.")];
  if (isClimbing(room)) {
    const seesRoutes = room.host || !room.hide_scores;
    return [room.daily ? "Today's puzzle is waiting" : "The round is under way", sentences(ownStanding(room), seesRoutes && "Finish yours to see everyone's routes.")];
  }
  const [steps, points] = [own.steps, own.points ?? 0];
  const success = labels(plural(steps ?? 0, "You did it in 1 step", `You did it in ${steps} steps`), score(points));
  const heading = own.reached ? success : round.status === "over" ? "The round is over" : "No points this time";
  const withheld = !round.solution && !room.daily && "The routes are kept back, since they would give away today's puzzle or a round that you have yet to finish.";
  return [heading, sentences(against(room, challenger), ownStanding(room), whatFollows(room), withheld)];
}

/** @param {Room} room */
function ownStanding(room) {
  const you = room.members.find(({ id }) => id === room.you);
  if (!you?.points) return "";
  const { points, rank } = you;
  const size = presentIn(room).length;
  const total = room.daily
    ? plural(points, "You have 1 point this week.", `You have ${points} points this week.`)
    : (room.podium || room.round?.number !== 1) && plural(points, "You have 1 point in all.", `You have ${points} points in all.`);
  if (!rank || size < 2) return sentences(total);
  const isJoint = room.members.some((other) => other !== you && other.rank === rank);
  return sentences(isJoint ? `You are joint ${ordinal(rank)} of ${size}.` : `You are ${ordinal(rank)} of ${size}.`, total);
}

/** @param {Room} room */
function whatFollows(room) {
  if (room.daily || room.challenge) return "";
  if (room.round?.status === "over") return room.host ? "Start the next round, or finish with the podium." : "The next round will appear here.";
  if (allHaveFinished(room)) return room.host ? "Everyone has finished. End the round when you are ready." : "Everyone has finished. Waiting for the host.";
  return room.you ? "The others are still climbing." : "";
}

/**
 * @param {Room} room
 * @param {number} [challenger]
 */
function against(room, challenger) {
  const [you, them] = [room.you, challenger].map((wanted) => room.members.find(({ id }) => id === wanted));
  if (you === them) return presentIn(room).length > 1 ? "" : "Send the link. Your friends' results will appear here.";
  if (!you || !them || you.points === null || them.points === null) return "";
  if (you.points === them.points) return `You matched ${nameOf(them)}.`;
  return you.points > them.points ? `You beat ${nameOf(them)}!` : `${nameOf(them)} wins this one.`;
}

/**
 * The words on the map of the routes.
 * @param {{taken: number, hasDetours: boolean, leftOut: number}} routes
 */
export function mapCaptions({ taken, hasDetours, leftOut }) {
  return {
    label: "Map of the routes",
    heading: taken ? "The routes taken" : "A shortest ladder",
    note: sentences(
      taken > 1 && "Numbers show how many went that way.",
      hasDetours && "Longer ways have square corners.",
      leftOut > 0 && plural(leftOut, "1 player went another way.", `${leftOut} players went another way.`),
    ),
  };
}

/** @param {{word: string, players: number}} node */
export function mapWord({ word, players }) {
  return plural(players, `${word}, 1 player`, `${word}, ${players} players`);
}

/** @param {Room} room */
export function startRound({ round }) {
  return `Start round ${(round?.number ?? 0) + 1}`;
}

/**
 * The host's buttons for one member.
 * @param {Member} member
 */
export function memberActions(member) {
  return { edit: "Edit", editLabel: `Edit ${nameOf(member)}`, remove: member.removed ? "Let back in" : "Remove" };
}

/** @typedef {[action: string, consequence: string]} Question */

/** @type {(climbing: number) => Question} */
export const askToEnd = (climbing) => [
  "End the round",
  plural(climbing, "1 has not finished, and will score nothing in it.", `${climbing} have not finished, and will score nothing in it.`),
];

/** @type {() => Question} */
export const askToStartAfresh = () => ["Start the scores afresh", "Everyone's points go back to nothing, and any round under way ends. The results and reports are kept."];

/** @type {(room: Room) => Question} */
export const askToClose = (room) => [
  "Close the room",
  sentences(
    "The room and everyone's results in it are deleted for good. Download the results first if you want to keep them.",
    !room.challenge && presentIn(room).some(({ id }) => id !== room.you) && "To hand the room over instead, press Edit beside a member.",
  ),
];

/** @type {(room: Room, member: Member) => Question} */
export const askToHandOver = (room, member) => [
  "Hand over the room",
  sentences(`${nameOf(member)} becomes the host, and can download everyone's results.`, room.you ? "You stay as a member." : "You will no longer be in the room."),
];

/** @type {(room: Room) => Question} */
export const askToLeave = (room) => ["Leave the room", leavingMeans(room)];

/** @param {Room} room */
function leavingMeans(room) {
  const isLast = presentIn(room).every(({ id }) => id === room.you);
  if (room.host && isLast) return "Nobody else is in it, so it will be deleted, with its results.";
  if (room.host && room.challenge) return "Your friends keep the challenge, without your result.";
  if (room.host) return "The others keep the table, with no host. To give it one, press Edit beside a member first.";
  if (isLast && (room.daily || room.challenge)) return "You are its last member. If its host has left too, it will be deleted.";
  return isClimbing(room) && !room.daily ? "That ends your climb in this round." : "You can come back by its link, unless it is locked.";
}
