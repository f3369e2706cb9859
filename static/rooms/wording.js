/** A room, put into words. */

import { count } from "../site/words.js";
import { ownResult, presentIn } from "./state.js";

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
export function names(members) {
  const named = members.slice(0, MOST_NAMED).map(({ name }) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name));
  const last = members.length > MOST_NAMED ? `${members.length - MOST_NAMED} more` : named.pop();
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
  if (!first.length || room.hide_scores) return "Well played, everyone";
  return `${names(first)} ${first.length > 1 ? "win" : "wins"}!`;
}

/**
 * What the room's page tells its viewer.
 * @param {Room} room
 * @returns {[string, string]} A heading and the line under it.
 */
export function verdict(room) {
  const { round, host } = room;
  const you = room.members.find(({ id }) => id === room.you);
  const own = ownResult(room);
  const size = presentIn(room).length;
  const points = `${count(you?.points ?? 0, "point")} ${room.daily ? "this week" : "in all"}`;
  const place = you?.rank && you.points && size > 1 && `You are ${ordinal(you.rank)} of ${size}, with ${points}.`;
  const total = place || (you?.points && (room.daily || room.podium || round?.number !== 1) ? `You have ${points}.` : "");

  if (room.podium) return [winners(room), total];
  if (!round && room.daily) return ["There is no puzzle today", total];
  if (!round && host) return ["Your room is ready", "Share the code or the link, then start a round. Latecomers can join at any time."];
  if (!round) return [`You're in, ${names(you ? [you] : [])}`, "The first round will appear here when the host starts it."];
  if (!own) return [progress(room), round.status === "playing" ? "You see the words once the round is over." : "The round is over."];
  if (round.status === "playing" && !own.finished) {
    return [room.daily ? "Today's puzzle is waiting" : "The round is under way", `${total} Finish yours to see everyone's routes.`];
  }
  const next = round.status === "over" ? (host ? "" : "The next round will appear here.") : round.clock ? "The others are still climbing." : "";
  const heading = own.reached ? `You did it in ${own.steps}: ${count(own.points ?? 0, "point")}` : own.finished ? "No points this time" : "The round is over";
  return [heading, `${total} ${next}`];
}
