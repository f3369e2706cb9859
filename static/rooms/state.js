/** The server's state of a room (see docs/protocol.md), and questions about it. */

// `make lint` makes these types from games/rooms/schemas.py.
/** @import * as schemas from "../../.types/rooms.js" */

/** @typedef {schemas.RoomState} Room */
/** @typedef {schemas.RoundState} Round */
/** @typedef {schemas.AssignmentState} Assignment */
/** @typedef {schemas.MemberState} Member */
/** @typedef {schemas.ResultState} Result */

/** @param {Room} room */
export function phaseOf(room) {
  return room.podium ? "podium" : (room.round?.status ?? "waiting");
}

/** @param {Room} room */
export function presentIn(room) {
  return room.members.filter((member) => !member.removed);
}

/** @param {Room} room */
export function resultsByMember(room) {
  return new Map(room.round?.results.map((result) => [result.member, result]));
}

/** @param {Room} room */
export function ownResult(room) {
  return room.round?.results.find((result) => result.member === room.you);
}

/**
 * With no clock, such a round goes on until the host ends it.
 * @param {Room} room
 */
export function allHaveFinished({ round }) {
  return round?.status === "playing" && round.finished > 0 && round.finished === round.results.length;
}

/**
 * Whether the viewer has the round under way to finish.
 * @param {Room} room
 */
export function isClimbing(room) {
  return room.round?.status === "playing" && ownResult(room)?.finished === false;
}

/** @param {Room} room */
export function homeworkOf({ assignment }) {
  return assignment?.pace === "own" ? assignment : null;
}

/**
 * Whether its live lesson has more to come.
 * @param {Room} room
 */
export function hasLaddersLeft({ assignment }) {
  return assignment?.pace === "host" && assignment.begun < assignment.total;
}
