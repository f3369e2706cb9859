/** Lessons and homework, put into words. */

import { capitals } from "../site/alphabet.js";
import { gettext, locale, ngettext, pgettext } from "../site/translation.js";
import { fenced, labels } from "../site/words.js";
import { presentIn } from "./state.js";

/** @import { Assignment, Room, Round } from "./state.js" */
/** @import { Question } from "./wording.js" */

const MOST_STUMBLES = 5;
const DATES = new Intl.DateTimeFormat(locale(), { weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" });

/** @param {Room} room */
export function startLadder({ assignment }) {
  return assignment ? gettext("Start ladder %(number)s of %(total)s", { number: assignment.begun + 1, total: assignment.total }) : "";
}

/** @param {Assignment} assignment */
export function kindOf({ pace }) {
  return pace === "own" ? gettext("Homework") : gettext("Live lesson");
}

/**
 * @param {Room} room
 * @param {Assignment} assignment
 */
export function assignmentTerms(room, { pace, open, due, total, begun, finished }) {
  if (pace === "host") return ngettext("%(begun)s of %(count)s ladder begun", "%(begun)s of %(count)s ladders begun", total, { begun });
  const left = total - finished.length;
  const size = room.you ? left > 0 && ngettext("%(count)s ladder left", "%(count)s ladders left", left) : ngettext("%(count)s ladder", "%(count)s ladders", total);
  return labels(size, open ? due && left > 0 && gettext("Due %(date)s", { date: DATES.format(new Date(due)) }) : pgettext("of homework", "It has closed"));
}

/**
 * @param {Room} room
 * @param {Assignment} homework
 */
export function homeworkProgress(room, { total }) {
  const members = presentIn(room);
  if (!members.length) return gettext("Nobody is here yet");
  if (members.some(({ done }) => done === null)) return hereCount(members.length);
  return finishedOf(members.filter(({ done }) => done === total).length, members.length);
}

/** @param {number} members */
export const hereCount = (members) => ngettext("%(count)s here", "%(count)s here", members);

/** @type {(finished: number, total: number) => string} Of the members. */
export const finishedOf = (finished, total) => ngettext("%(count)s of %(total)s finished", "%(count)s of %(total)s finished", finished, { total });

/** @type {(done: number, total: number) => string} Of the ladders. */
export const doneOf = (done, total) => (done === total ? gettext("✓ All done") : ngettext("%(count)s of %(total)s done", "%(count)s of %(total)s done", done, { total }));

/** @type {(done: number, next: number) => string} */
export const goOn = (done, next) => (done ? gettext("Carry on with ladder %(number)s", { number: next }) : pgettext("begin the homework", "Start"));

/** @param {{start: string, target: string, title: string}} ladder */
export const ladderName = ({ start, target, title }) => title || gettext("%(start)s to %(target)s", { start: capitals(start), target: capitals(target) });

/** @type {(isDone: boolean, isOpen: boolean) => string} */
export const ladderMark = (isDone, isOpen) => (isDone ? pgettext("of a ladder", "✓ Done") : isOpen ? pgettext("of a ladder", "To do") : pgettext("of a ladder", "Not done"));

/** @param {boolean} isOpen */
export const saveDue = (isOpen) => (isOpen ? gettext("Save") : pgettext("homework", "Reopen"));

/** @type {(name: string) => [string, string]} */
export const allDone = (name) => [gettext("Well done, %(name)s!", { name: fenced(name) }), gettext("Your homework is finished, and your teacher can see it.")];

/** @param {number} members */
export const trippedUp = (members) => ngettext("%(count)s found it tricky", "%(count)s found it tricky", members);

/** @param {Round} round */
export function trickyWords({ stumbles }) {
  const each = (stumbles ?? []).slice(0, MOST_STUMBLES).map(({ word, is_answer, members }) => {
    const shown = fenced(capitals(word));
    // Translators: one of the list in "Tricky: %(words)s", with how many found it so.
    return is_answer ? `${shown} (${members})` : gettext("the step after %(word)s (%(members)s)", { word: shown, members });
  });
  return each.length ? gettext("Tricky: %(words)s", { words: each.join(", ") }) : "";
}

/** @type {() => Question} */
export const askToEndHomework = () => [gettext("End the homework"), gettext("Nobody can go on with it, unless you reopen it. Its report is kept.")];

/** @type {() => Question} */
export const askToDeleteResults = () => [
  gettext("Delete these results"),
  gettext("This report is deleted for good, with everyone's results, wrong tries and points in it. Only each pupil can still open their own finished ladders."),
];
