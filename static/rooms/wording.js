/** A room, put into words. */

import { count } from "../site/words.js";
import { allHaveFinished, isClimbing, ownResult, presentIn } from "./state.js";

/** @import { Member, Result, Room } from "./state.js" */

const MOST_NAMED = 3;
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @param {number} rank */
export function ordinal(rank) {
  return `${rank}${ENDINGS[ORDINALS.select(rank)] ?? "th"}`;
}

/**
 * Each is fenced, so that right-to-left text cannot reorder the sentence around it.
 * @param {Member[]} members
 */
export function names(members, most = MOST_NAMED) {
  const named = members.slice(0, most).map(({ name }) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name));
  const last = members.length > most ? `${members.length - most} more` : named.pop();
  return named.length ? `${named.join(", ")} and ${last}` : (last ?? "");
}

/**
 * Such as "Round 2 · Feed the fire · par 4".
 * @param {Room} room
 */
export function terms({ round, daily }) {
  if (!round) return "";
  return [`${daily ? "Daily" : "Round"} ${round.number}`, round.title, round.mode === "clued" && "with clues", `par ${round.par}`].filter(Boolean).join(" · ");
}

/** @param {Room} room */
export function progress(room) {
  const results = room.round?.results ?? [];
  if (!room.round) return presentIn(room).length ? `${presentIn(room).length} here` : "Nobody is here yet";
  if (room.round.status === "playing") return `${results.filter((result) => result.finished).length} of ${results.length} finished`;
  return `${results.filter((result) => result.reached).length} of ${results.length} reached the target`;
}

/** @param {Room} room */
export function standings(room) {
  if (!room.round) return progress(room);
  if (room.podium) return room.hide_scores ? "Who played" : "Final standings";
  return `${room.daily ? "This week" : room.hide_scores ? "The scores are hidden" : "Standings"} · ${progress(room)}${room.daily ? " today" : ""}`;
}

/**
 * How one member stands in the round.
 * @param {Result} result
 * @param {Room} room
 */
export function outcome({ reached, finished, steps, hints, points }, room) {
  if (reached) return `✓ ${count(steps, "step")}${hints ? `, ${count(hints, "hint")}` : ""}${points === null ? "" : ` · +${points}`}`;
  if (finished) return "Did not finish";
  if (room.round?.status === "over") return "Did not play";
  return steps ? `${count(steps, "step")} so far` : room.round?.clock ? "At the start" : "Not yet";
}

/** @param {Room} room */
export function winners(room) {
  const first = room.members.filter(({ rank, points }) => rank === 1 && points);
  if (!first.length || room.hide_scores) return "Well played, everyone!";
  return first.length > MOST_NAMED ? `${first.length} share first place!` : `${names(first)} ${first.length > 1 ? "win" : "wins"}!`;
}

/**
 * What the room's page tells its viewer.
 * @param {Room} room
 * @param {number} [challenger] In a challenge, the id of the member who made it.
 * @returns {[string, string]} A heading and the line under it.
 */
export function verdict(room, challenger) {
  const { round, host } = room;
  const own = ownResult(room);
  if (room.podium) return [winners(room), ownStanding(room)];
  if (!round && room.daily) return ["There is no puzzle today", ownStanding(room)];
  if (!round && host) return ["Your room is ready", "Share the code or the link, then start a round. Latecomers can join at any time."];
  if (!round) return [`You're in, ${names(room.members.filter(({ id }) => id === room.you))}`, "The first round will appear here when the host starts it."];
  if (!own) return [progress(room), challenger ? "" : whatFollows(room) || (room.daily ? "Play too, to see the routes." : "You see the words once the round is over.")];
  if (isClimbing(room)) return [room.daily ? "Today's puzzle is waiting" : "The round is under way", `${ownStanding(room)} Finish yours to see everyone's routes.`];

  const heading = own.reached ? `You did it in ${own.steps}: ${count(own.points ?? 0, "point")}` : round.status === "over" ? "The round is over" : "No points this time";
  const withheld = !round.solution && !room.daily && "The routes are kept back until you have finished these same words in your other room, or in today's puzzle.";
  const lines = challenger ? [against(room, challenger), ownStanding(room)] : [ownStanding(room), whatFollows(room)];
  return [heading, [...lines, withheld].filter(Boolean).join(" ")];
}

/** @param {Room} room */
function ownStanding(room) {
  const you = room.members.find(({ id }) => id === room.you);
  if (!you?.points) return "";
  const size = presentIn(room).length;
  const points = `${count(you.points, "point")} ${room.daily ? "this week" : "in all"}`;
  const joint = room.members.some((other) => other !== you && other.rank === you.rank) ? "joint " : "";
  if (you.rank && size > 1) return `You are ${joint}${ordinal(you.rank)} of ${size}, with ${points}.`;
  return room.daily || room.podium || room.round?.number !== 1 ? `You have ${points}.` : "";
}

/** @param {Room} room */
function whatFollows(room) {
  if (room.daily) return "";
  if (room.round?.status === "over") return room.host ? "Start the next round, or finish with the podium." : "The next round will appear here.";
  if (allHaveFinished(room)) return room.host ? "Everyone has finished. End the round when you are ready." : "Everyone has finished. Waiting for the host.";
  return room.you ? "The others are still climbing." : "";
}

/**
 * @param {Room} room
 * @param {number} challenger
 */
function against(room, challenger) {
  const [you, them] = [room.you, challenger].map((wanted) => room.members.find(({ id }) => id === wanted));
  if (you === them) return presentIn(room).length > 1 ? "" : "Send the link. Your friends' results will appear here.";
  if (!you || !them || you.points === null || them.points === null) return "";
  if (you.points === them.points) return `You matched ${names([them])}.`;
  return you.points > them.points ? `You beat ${names([them])}!` : `${names([them])} wins this one.`;
}
