/** Lessons and homework, put into words. Each sentence is written whole, so that it can be translated. */

import { capitals, fenced, labels, plural } from "../site/words.js";
import { presentIn } from "./state.js";

/** @import { Assignment, Room, Round } from "./state.js" */
/** @import { Question } from "./wording.js" */

const MOST_STUMBLES = 5;
const DATES = new Intl.DateTimeFormat("en-GB", { weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" });

/** @param {Room} room */
export function startLadder({ assignment }) {
  return assignment ? `Start ladder ${assignment.begun + 1} of ${assignment.total}` : "";
}

/** @param {Assignment} assignment */
export function kindOf({ pace }) {
  return pace === "own" ? "Homework" : "Live lesson";
}

/**
 * @param {Room} room
 * @param {Assignment} assignment
 */
export function assignmentTerms(room, { pace, open, due, total, begun, finished }) {
  if (pace === "host") return plural(total, `${begun} of 1 ladder begun`, `${begun} of ${total} ladders begun`);
  const left = total - finished.length;
  const size = room.you ? left > 0 && plural(left, "1 ladder left", `${left} ladders left`) : plural(total, "1 ladder", `${total} ladders`);
  return labels(size, open ? due && left > 0 && `Due ${DATES.format(new Date(due))}` : "It has closed");
}

/**
 * @param {Room} room
 * @param {Assignment} homework
 */
export function homeworkProgress(room, { total }) {
  const members = presentIn(room);
  if (!members.length) return "Nobody is here yet";
  return members.some(({ done }) => done === null) ? `${members.length} here` : `${members.filter(({ done }) => done === total).length} of ${members.length} finished`;
}

/** @type {(done: number, total: number) => string} */
export const doneOf = (done, total) => (done === total ? "✓ All done" : `${done} of ${total} done`);

/** @type {(done: number, next: number) => string} */
export const goOn = (done, next) => (done ? `Carry on with ladder ${next}` : "Start");

/** @param {{start: string, target: string, title: string}} ladder */
export const ladderName = ({ start, target, title }) => title || `${capitals(start)} to ${capitals(target)}`;

/** @type {(isDone: boolean, isOpen: boolean) => string} */
export const ladderMark = (isDone, isOpen) => (isDone ? "✓ Done" : isOpen ? "To do" : "Not done");

/** @param {boolean} isOpen */
export const saveDue = (isOpen) => (isOpen ? "Save" : "Reopen");

/** @type {(name: string) => [string, string]} */
export const allDone = (name) => [`Well done, ${fenced(name)}!`, "Your homework is finished, and your teacher can see it."];

/** @param {number} members */
export const trippedUp = (members) => plural(members, "1 found it tricky", `${members} found it tricky`);

/** @param {Round} round */
export function trickyWords({ stumbles }) {
  const each = (stumbles ?? []).slice(0, MOST_STUMBLES).map(({ word, is_answer, members }) => (is_answer ? `${capitals(word)} (${members})` : `the step after ${capitals(word)} (${members})`));
  return each.length ? `Tricky: ${each.join(", ")}` : "";
}

/** @type {() => Question} */
export const askToEndHomework = () => ["End the homework", "Nobody can go on with it, unless you reopen it. Its report is kept."];

/** @type {() => Question} */
export const askToDeleteResults = () => ["Delete these results", "This report is deleted for good, with everyone's results, wrong tries and points in it. Only each pupil can still open their own finished ladders."];
