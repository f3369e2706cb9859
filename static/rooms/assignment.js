/** The room's lesson or homework, on its page. */

import { confirmed } from "../play/confirm.js";
import { onSubmit } from "../site/api.js";
import { artSource, throwConfetti } from "../site/art.js";
import { find, make } from "../site/dom.js";
import { allDone, askToEndHomework, assignmentTerms, goOn, kindOf, ladderMark, ladderName, saveDue } from "./lesson-wording.js";
import { homeworkOf } from "./state.js";

/** @import { RoomConnection } from "./connection.js" */
/** @import { Assignment, Room } from "./state.js" */

const dueForm = document.querySelector("#due-form");
let listed = "";

/** @param {RoomConnection} connection */
export function setUpAssignment(connection) {
  if (!(dueForm instanceof HTMLFormElement)) return;
  onSubmit(dueForm, ({ due }) => connection.ask("due", { due: due ? new Date(due).toISOString() : null }));
  find("#end-homework").addEventListener("click", async () => {
    if (!(await confirmed(...askToEndHomework()))) return;
    await connection.ask("end", { homework: true }).catch((error) => (find("#assignment-trouble").textContent = error.message));
  });
}

/**
 * @param {Room} room
 * @param {Room | null} before
 */
export function drawAssignment(room, before) {
  const [card, { assignment }, homework] = [document.getElementById("assignment"), room, homeworkOf(room)];
  document.getElementById("own-pass")?.replaceChildren(room.pass ?? "");
  if (!card) return;
  card.hidden = !(room.host ? assignment : homework);
  find("#round").hidden = Boolean(homework) && !room.round;
  find("#scoring").hidden = find("#round").hidden;
  // Once a round in between is over, a page that is opened leads with the homework again.
  if (!before && homework?.open && room.round?.status === "over") find("#round").before(card);
  if (!assignment) return;
  find("#assignment-kind").textContent = kindOf(assignment);
  find("#assignment-title bdi").textContent = assignment.title;
  find("#assignment-terms").textContent = assignmentTerms(room, assignment);
  find("#assignment-picture", HTMLImageElement).src = artSource(assignment.picture);
  drawLadders(room, room.you ? homework : null, before === null);
  if (!(dueForm instanceof HTMLFormElement)) return;
  dueForm.hidden = !homework;
  find("button", HTMLElement, dueForm).textContent = saveDue(Boolean(homework?.open));
  find("#end-homework").hidden = !homework?.open;
  if (before?.assignment?.due !== assignment.due) find("input", HTMLInputElement, dueForm).value = assignment.due ? inLocalTime(new Date(assignment.due)) : "";
}

/**
 * @param {Room} room
 * @param {Assignment | null} homework
 * @param {boolean} hasJustCome
 */
function drawLadders(room, homework, hasJustCome) {
  if (listed === JSON.stringify(homework)) return; // or a tap could be lost to a classmate's move
  listed = JSON.stringify(homework);
  const { ladders = [], finished = [], open = false } = homework ?? {};
  const address = (/** @type {number} */ number) => `/rooms/${room.code}/ladders/${number}`;
  const next = ladders.findIndex((_, index) => !finished.includes(index + 1)) + 1;
  const isDone = ladders.length > 0 && !next;

  const link = find("#next-homework", HTMLAnchorElement);
  [link.hidden, link.href, link.textContent] = [!(open && next), address(next), goOn(finished.length, next)];
  find("#homework").hidden = !ladders.length;
  find("#homework").replaceChildren(
    ...ladders.map((ladder, index) => {
      const done = finished.includes(index + 1);
      const parts = [make("span", {}, make("b", {}, `${index + 1}. `, make("bdi", {}, ladderName(ladder)))), make("span", { class: done ? "badge yours" : "badge" }, ladderMark(done, open))];
      return make("li", {}, make("a", { href: open && !done ? address(index + 1) : null }, ...parts));
    }),
  );
  find("#homework-done").hidden = !isDone;
  [find("#homework-done h3").textContent, find("#homework-done h3 + p").textContent] = allDone(room.members.find(({ id }) => id === room.you)?.name ?? "");
  if (isDone && hasJustCome && document.referrer.includes("/ladders/")) throwConfetti();
}

/** As a datetime-local field takes it. */
const inLocalTime = (/** @type {Date} */ time) => new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
