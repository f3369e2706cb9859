/** The list of members, with how each stands. Rows are kept, so that a tap or the focus is not lost to an update. */

import { capitals } from "../site/alphabet.js";
import { art, artSource } from "../site/art.js";
import { find, make } from "../site/dom.js";
import { AS_WORDS } from "../site/word-list.js";
import { resultsByMember } from "./state.js";
import { memberActions, outcome, ownMark } from "./wording.js";

/** @import { Member, Result, Room } from "./state.js" */

/** @type {Map<number, HTMLElement>} */
const rows = new Map();

/**
 * @param {Room} room
 * @param {Member[]} members
 * @param {{editable?: boolean, ladders?: boolean}} [options]
 */
export function drawMembers(room, members, { editable = false, ladders = false } = {}) {
  const [list, results] = [find("#members"), room.podium ? null : resultsByMember(room)];
  const shown = members.map((member) => {
    const row = rows.get(member.id) ?? newRow(member, editable);
    rows.set(member.id, row);
    fillRow(row, room, member, results?.get(member.id), ladders);
    return row;
  });
  if (shown.length === list.children.length && shown.every((row, place) => row === list.children[place])) return;
  const focused = list.querySelector(":focus");
  list.replaceChildren(...shown);
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/**
 * Those in a daily table who finished yesterday's puzzle, the best first.
 * @param {Room} room
 */
export function drawYesterday(room) {
  const results = [...(room.yesterday ?? [])].sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
  const shown = results.flatMap((result) => {
    const member = room.members.find(({ id }) => id === result.member);
    if (!member) return [];
    const row = newRow(member, false);
    fillRow(row, room, { ...member, points: null }, result, false);
    return row;
  });
  find("#yesterday").hidden = !shown.length;
  find("#yesterday ol").replaceChildren(...shown);
}

/**
 * @param {Member} member
 * @param {boolean} editable
 */
function newRow(member, editable) {
  return make(
    "li",
    {},
    make("span", { class: "rank" }),
    art(member.face, "face"),
    make("b", { class: "name", "data-own": ownMark() }, make("bdi")),
    make("span", { class: "how soft" }),
    make("span", { class: "points" }),
    editable && make("button", { "data-member": member.id }, memberActions(member).edit),
    make("span", { class: "words soft", ...AS_WORDS }),
  );
}

/**
 * @param {HTMLElement} row
 * @param {Room} room
 * @param {Member} member
 * @param {Result | undefined} result
 * @param {boolean} ladders
 */
function fillRow(row, room, member, result, ladders) {
  const texts = {
    ".rank": room.round && member.points ? String(member.rank ?? "") : "",
    ".name bdi": member.name,
    ".how": outcome(member, result, room),
    ".points": room.round ? String(member.points ?? "") : "",
    ".words": ladders && result?.steps && result.ladder ? capitals(result.ladder.join(" › ")) : "",
  };
  for (const [selector, text] of Object.entries(texts)) {
    const cell = find(selector, HTMLElement, row);
    if (cell.textContent !== text) cell.textContent = text;
  }
  const face = find(".face", HTMLImageElement, row);
  if (face.src !== artSource(member.face)) face.src = artSource(member.face);
  row.style.setProperty("--name-length", String([...member.name].length));
  row.classList.toggle("own", member.id === room.you);
  row.classList.toggle("removed", Boolean(member.removed));
  row.classList.toggle("reached", Boolean(result?.reached));
  row.querySelector("button")?.setAttribute("aria-label", memberActions(member).editLabel);
}
