/** A room, put into words. */

import { gettext, listOf, locale, ngettext, pgettext } from "../site/translation.js";
import { fenced, labels, sentences } from "../site/words.js";
import { doneOf, finishedOf, hereCount, homeworkProgress } from "./lesson-wording.js";
import { allHaveFinished, homeworkOf, isClimbing, ownResult, presentIn } from "./state.js";

/** @import { Member, Result, Room, Round } from "./state.js" */

const [MOST_NAMED, MOST_LISTED] = [3, 12];
const ORDINALS = new Intl.PluralRules(locale(), { type: "ordinal" });

/** @param {number} rank */
export function ordinal(rank) {
  switch (ORDINALS.select(rank)) {
    case "one":
      // Translators: a place in the standings. French uses this for 1. Where all places are written alike, only the form "other" is used.
      return pgettext("ordinal: one", "%(rank)sst", { rank });
    case "two":
      return pgettext("ordinal: two", "%(rank)snd", { rank });
    case "few":
      return pgettext("ordinal: few", "%(rank)srd", { rank });
    default:
      return pgettext("ordinal: other", "%(rank)sth", { rank });
  }
}

/** @param {number} points */
export function score(points) {
  return ngettext("%(count)s point", "%(count)s points", points);
}

/** @param {Member} member */
const nameOf = ({ name }) => fenced(name);

/** @param {Member[]} members */
export function names(members, most = MOST_LISTED) {
  const [named, rest] = [members.slice(0, most).map(nameOf), members.length - most];
  return listOf(rest > 0 ? [...named, ngettext("%(count)s other", "%(count)s others", rest)] : named);
}

/** @param {Round} round */
export function pair({ start, target }) {
  return gettext("%(start)s to %(target)s", { start, target });
}

/**
 * Such as "Round 2 · Feed the fire · par 4".
 * @param {Room} room
 */
export function terms(room) {
  const { round } = room;
  if (!round) return "";
  const isSet = round.place !== null && round.mode === "clued";
  return labels(whichRound(room, round), round.title, !isSet && labels(round.stretch && gettext("Stretch"), round.mode === "clued" && gettext("with clues"), gettext("par %(par)s", { par: round.par })));
}

/**
 * @param {Room} room
 * @param {Round} round
 */
function whichRound({ challenge, daily, assignment }, { number, place }) {
  if (place && assignment) return gettext("Ladder %(number)s of %(total)s", { number: place, total: assignment.total });
  return challenge ? gettext("A challenge") : daily ? pgettext("a daily puzzle's number", "Daily %(number)s", { number }) : gettext("Round %(number)s", { number });
}

/**
 * The line under the board's heading.
 * @param {Room} room
 * @param {string} [toBeat] The challenger's result, in the server's words.
 */
export function boardTerms(room, toBeat) {
  return room.round ? labels(toBeat || whichRound(room, room.round), gettext("par %(par)s", { par: room.round.par })) : "";
}

/**
 * @param {boolean} isClued
 * @param {boolean} stretch
 */
export function howToMove(isClued, stretch) {
  if (stretch) return isClued ? "" : gettext("Stretch: change, add or drop one letter a step.");
  return isClued ? gettext("Answer the clue by changing one letter.") : gettext("Change one letter a step. Type each word and press Enter.");
}

/** @param {Room} room */
export function progress(room) {
  const { round } = room;
  const total = presentIn(room).length;
  const homework = homeworkOf(room);
  if (!round && homework) return homeworkProgress(room, homework);
  if (!round) return total ? hereCount(total) : gettext("Nobody is here yet");
  const { finished, results } = round;
  if (room.daily) return ngettext("%(count)s of %(total)s finished today", "%(count)s of %(total)s finished today", finished, { total });
  if (round.status === "playing") return finishedOf(finished, total);
  if (results.some(({ reached }) => reached === null)) return ngettext("%(count)s of %(total)s played", "%(count)s of %(total)s played", finished, { total });
  const arrived = results.filter(({ reached }) => reached).length;
  return ngettext("%(count)s of %(total)s reached the target", "%(count)s of %(total)s reached the target", arrived, { total });
}

/** @param {Room} room */
export function standings(room) {
  if (!room.round) return progress(room);
  if (room.podium) return room.hide_scores ? gettext("Who played") : gettext("Final standings");
  return labels(room.daily ? gettext("This week") : room.hide_scores ? gettext("The scores are hidden") : gettext("Standings"), progress(room));
}

/** @param {Room} room */
export function showAll({ members }) {
  return gettext("Show all %(total)s", { total: members.length });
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
    level.length > 0 && gettext("Also %(place)s: %(names)s.", { place: ordinal(level[0].rank ?? 0), names: names(level, mostNamed) }),
    below > 0 && ngettext("%(count)s more player is not shown.", "%(count)s more players are not shown.", below),
  );
}

/** Beside the viewer's own name. */
export function ownMark() {
  return gettext("(you)");
}

/**
 * How one member stands in the round.
 * @param {Member} member
 * @param {Result | undefined} result
 * @param {Room} room
 */
export function outcome(member, result, room) {
  if (member.removed) return pgettext("of a member", "Removed");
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
  const wrong = room.host && tries > 0 && ngettext("%(count)s wrong try", "%(count)s wrong tries", tries);
  if (reached) return labels(ngettext("✓ %(count)s step", "✓ %(count)s steps", steps), hints ? ngettext("%(count)s hint", "%(count)s hints", hints) : "", wrong, `+${points}`);
  if (finished) return labels(room.daily || room.challenge ? gettext("Gave up") : gettext("Did not finish"), wrong);
  if (room.round?.status === "over") return gettext("Did not play");
  return labels(steps ? ngettext("%(count)s step so far", "%(count)s steps so far", steps) : room.round?.clock ? gettext("At the start") : pgettext("has not begun the round", "Not yet"), wrong);
}

/** @param {Room} room */
export function winners(room) {
  const first = room.members.filter(({ rank, points }) => rank === 1 && points);
  if (!first.length || room.hide_scores) return gettext("Well played, everyone!");
  if (first.length > MOST_NAMED) return ngettext("%(count)s shares first place!", "%(count)s share first place!", first.length);
  return ngettext("%(names)s wins!", "%(names)s win!", first.length, { names: names(first) });
}

/** @param {Member[]} best */
export function lastWeek(best) {
  if (!best.length) return "";
  const [who, points] = [names(best), best[0].points ?? 0];
  if (best.length === 1) return ngettext("Last week: %(name)s won with %(count)s point.", "Last week: %(name)s won with %(count)s points.", points, { name: who });
  return ngettext("Last week: %(names)s won with %(count)s point each.", "Last week: %(names)s won with %(count)s points each.", points, { names: who });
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
  if (!round && room.daily) return [gettext("There is no puzzle today"), ownStanding(room)];
  if (!round && you && !room.host) return [gettext("You're in, %(name)s", { name: nameOf(you) }), gettext("The first round will appear here when the host starts it.")];
  if (!round) return [gettext("Your room is ready"), gettext("Share the code or the link, then start a round. Latecomers can join at any time.")];
  if (!own) return [progress(room), whatFollows(room) || (room.daily ? gettext("Play too, to see the routes.") : gettext("You see the words once the round is over."))];
  if (isClimbing(room)) {
    const seesRoutes = room.host || !room.hide_scores;
    return [room.daily ? gettext("Today's puzzle is waiting") : gettext("The round is under way"), sentences(ownStanding(room), seesRoutes && gettext("Finish yours to see everyone's routes."))];
  }
  const [steps, points] = [own.steps, own.points ?? 0];
  const success = labels(ngettext("You did it in %(count)s step", "You did it in %(count)s steps", steps ?? 0), score(points));
  const heading = own.reached ? success : round.status === "over" ? gettext("The round is over") : gettext("No points this time");
  const withheld = !round.solution && !room.daily && gettext("The routes are kept back, since they would give away today's puzzle or a round that you have yet to finish.");
  return [heading, sentences(against(room, challenger), ownStanding(room), whatFollows(room), withheld)];
}

/** @param {Room} room */
function ownStanding(room) {
  const you = room.members.find(({ id }) => id === room.you);
  if (!you?.points) return "";
  const { points, rank } = you;
  const size = presentIn(room).length;
  const total = room.daily
    ? ngettext("You have %(count)s point this week.", "You have %(count)s points this week.", points)
    : (room.podium || room.round?.number !== 1) && ngettext("You have %(count)s point in all.", "You have %(count)s points in all.", points);
  if (!rank || size < 2) return sentences(total);
  const isJoint = room.members.some((other) => other !== you && other.rank === rank);
  // Translators: the place is an ordinal such as "2nd". Let it agree with a word for place, not with the player.
  return sentences(isJoint ? gettext("You are joint %(place)s of %(total)s.", { place: ordinal(rank), total: size }) : gettext("You are %(place)s of %(total)s.", { place: ordinal(rank), total: size }), total);
}

/** @param {Room} room */
function whatFollows(room) {
  if (room.daily || room.challenge) return "";
  if (room.round?.status === "over") return room.host ? gettext("Start the next round, or finish with the podium.") : gettext("The next round will appear here.");
  if (allHaveFinished(room)) return room.host ? gettext("Everyone has finished. End the round when you are ready.") : gettext("Everyone has finished. Waiting for the host.");
  return room.you ? gettext("The others are still climbing.") : "";
}

/**
 * @param {Room} room
 * @param {number} [challenger]
 */
function against(room, challenger) {
  const [you, them] = [room.you, challenger].map((wanted) => room.members.find(({ id }) => id === wanted));
  if (you === them) return presentIn(room).length > 1 ? "" : gettext("Send the link. Your friends' results will appear here.");
  if (!you || !them || you.points === null || them.points === null) return "";
  if (you.points === them.points) return gettext("You matched %(name)s.", { name: nameOf(them) });
  return you.points > them.points ? gettext("You beat %(name)s!", { name: nameOf(them) }) : gettext("%(name)s wins this one.", { name: nameOf(them) });
}

/**
 * The words on the map of the routes.
 * @param {{taken: number, hasDetours: boolean, leftOut: number}} routes
 */
export function mapCaptions({ taken, hasDetours, leftOut }) {
  return {
    label: gettext("Map of the routes"),
    heading: taken ? gettext("The routes taken") : gettext("A shortest ladder"),
    note: sentences(
      taken > 1 && gettext("Numbers show how many went that way."),
      hasDetours && gettext("Longer ways have square corners."),
      leftOut > 0 && ngettext("%(count)s player went another way.", "%(count)s players went another way.", leftOut),
    ),
  };
}

/** @param {{word: string, players: number}} node */
export function mapWord({ word, players }) {
  return ngettext("%(word)s, %(count)s player", "%(word)s, %(count)s players", players, { word });
}

/** @param {Room} room */
export function startRound({ round }) {
  return gettext("Start round %(number)s", { number: (round?.number ?? 0) + 1 });
}

/**
 * The host's buttons for one member.
 * @param {Member} member
 */
export function memberActions(member) {
  return { edit: pgettext("a member of a room", "Edit"), editLabel: gettext("Edit %(name)s", { name: nameOf(member) }), remove: member.removed ? gettext("Let back in") : pgettext("a member from a room", "Remove") };
}

/** @typedef {[action: string, consequence: string]} Question */

/** @type {(climbing: number) => Question} */
export const askToEnd = (climbing) => [
  gettext("End the round"),
  ngettext("%(count)s has not finished, and will score nothing in it.", "%(count)s have not finished, and will score nothing in it.", climbing),
];

/** @type {() => Question} */
export const askToStartAfresh = () => [gettext("Start the scores afresh"), gettext("Everyone's points go back to nothing, and any round under way ends. The results and reports are kept.")];

/** @type {(room: Room) => Question} */
export const askToClose = (room) => [
  gettext("Close the room"),
  sentences(
    gettext("The room and everyone's results in it are deleted for good. Download the results first if you want to keep them."),
    !room.challenge && presentIn(room).some(({ id }) => id !== room.you) && gettext("To hand the room over instead, press Edit beside a member."),
  ),
];

/** @type {(room: Room, member: Member) => Question} */
export const askToHandOver = (room, member) => [
  gettext("Hand over the room"),
  sentences(gettext("%(name)s becomes the host, and can download everyone's results.", { name: nameOf(member) }), room.you ? gettext("You stay as a member.") : gettext("You will no longer be in the room.")),
];

/** @type {(room: Room) => Question} */
export const askToLeave = (room) => [gettext("Leave the room"), leavingMeans(room)];

/** @param {Room} room */
function leavingMeans(room) {
  const isLast = presentIn(room).every(({ id }) => id === room.you);
  if (room.host && isLast) return gettext("Nobody else is in it, so it will be deleted, with its results.");
  if (room.host && room.challenge) return gettext("Your friends keep the challenge, without your result.");
  if (room.host) return gettext("The others keep the table, with no host. To give it one, press Edit beside a member first.");
  if (isLast && (room.daily || room.challenge)) return gettext("You are its last member. If its host has left too, it will be deleted.");
  return isClimbing(room) && !room.daily ? gettext("That ends your climb in this round.") : gettext("You can come back by its link, unless it is locked.");
}
