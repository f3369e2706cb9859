/** The host's screen for the wall. */

import { art } from "../site/art.js";
import { find, make } from "../site/dom.js";
import { labels } from "../site/words.js";
import { drawAnswers } from "./answers.js";
import { RoomConnection } from "./connection.js";
import { drawControls, setUpControls, takeStep } from "./controls.js";
import { kindOf } from "./lesson-wording.js";
import { drawMembers } from "./members.js";
import { drawRound } from "./round.js";
import { drawRoutes } from "./routes.js";
import { hasLaddersLeft, phaseOf, resultsByMember } from "./state.js";
import { keepScreenOn } from "./wake-lock.js";
import { leftOut, progress, standings, winners } from "./wording.js";

/** @import { Result, Room } from "./state.js" */

const [STANDINGS_SHOWN, MOST_NAMED_BELOW] = [8, 16];
/** The room that a name takes, in ems. */
const [NAME_WIDTH, NAME_HEIGHT] = [9.2, 1.75];
/** A presenter's remote sends PageDown. */
const STEP_KEYS = ["ArrowRight", "PageDown", " "];
/** So that a second press does not end a ladder that has only just begun. */
const STEP_PAUSE_MS = 1000;

let changedAt = -STEP_PAUSE_MS;

/**
 * @param {Room} room
 * @param {Room | null} before
 */
function draw(room, before) {
  const phase = phaseOf(room);
  find("#main").dataset.phase = phase;
  for (const part of document.querySelectorAll("[data-phases]")) part.toggleAttribute("hidden", !part.matches(`[data-phases~=${phase}]`));
  if (room.locked) find("#way-in").hidden = true;
  drawRound(room, before);
  drawRoutes(room);
  drawAnswers(room);
  find("#lesson-title").textContent = room.assignment ? labels(kindOf(room.assignment), room.assignment.title) : "";
  find("#key-note").hidden = !nextStep(room);
  if (before && phase !== phaseOf(before)) changedAt = performance.now();
  drawControls(room, before);
  drawCrowd(room);
  find("#verdict").textContent = winners(room);
  find("#members-heading").textContent = standings(room);
  find("#standings").hidden = room.hide_scores;
  drawMembers(room, room.members.slice(0, STANDINGS_SHOWN));
  drawLeftOut(room);
  fitAnswers();
}

function fitAnswers() {
  const list = find("#answers");
  for (let fit = 1; fit > 0.25; fit -= 0.05) {
    list.style.setProperty("--fit", String(fit));
    if (list.scrollHeight <= list.clientHeight) return;
  }
}

/**
 * Names as many as the card has room for.
 * @param {Room} room
 */
function drawLeftOut(room) {
  const card = find("#standings");
  card.classList.toggle("crowded", room.members.length > STANDINGS_SHOWN);
  for (let named = MOST_NAMED_BELOW; named > 0; named--) {
    find("#members-left-out").textContent = leftOut(room, STANDINGS_SHOWN, named);
    if (card.scrollHeight <= card.clientHeight) return;
  }
}

/**
 * Everyone, in the order of their joining, so that each can find their own name again.
 * @param {Room} room
 */
function drawCrowd(room) {
  const results = resultsByMember(room);
  const names = [...room.members].sort((a, b) => a.id - b.id).map(({ id, name, face }) => {
    const result = results.get(id);
    const item = make("li", { class: result?.reached ? "reached" : result?.finished ? "stopped" : null }, art(face), make("bdi", {}, name), result && make("b", {}, sign(result)));
    // Steps can pass par, so the bar stops short of its end until the target is reached.
    item.style.setProperty("--climbed", `${Math.min(90, (100 * (result?.steps ?? 0)) / (room.round?.par ?? 1))}%`);
    item.style.setProperty("--name-length", String([...name].length));
    return item;
  });
  find("#crowd-heading").textContent = progress(room);
  find("#crowd").replaceChildren(...names);
  fitCrowd();
}

/** @param {Result} result */
function sign({ reached, finished, steps }) {
  return reached ? `✓${steps}` : finished ? "–" : String(steps || "");
}

/** Chooses the number of columns that gives the largest letters. */
function fitCrowd() {
  const crowd = find("#crowd");
  const size = (/** @type {number} */ columns) =>
    Math.min(crowd.clientWidth / columns / NAME_WIDTH, crowd.clientHeight / Math.ceil(crowd.children.length / columns) / NAME_HEIGHT);
  let columns = 1;
  for (let more = 2; more <= crowd.children.length; more++) if (size(more) > size(columns)) columns = more;
  crowd.style.setProperty("--columns", String(columns));
  crowd.style.setProperty("--fits", `${size(columns)}px`);
}

/**
 * What one key does in a live lesson.
 * @param {Room} room
 */
function nextStep(room) {
  if (room.assignment?.pace !== "host") return null;
  if (phaseOf(room) === "playing") return "end";
  return hasLaddersLeft(room) ? "next" : phaseOf(room) === "over" ? "podium" : null;
}

/** @param {KeyboardEvent} event */
function stepByKey(event) {
  const step = nextStep(connection.room);
  const isOwnKey = event.key === " " && event.target instanceof Element && event.target.matches("button, select");
  if (!step || !STEP_KEYS.includes(event.key) || isOwnKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (event.repeat || performance.now() - changedAt < STEP_PAUSE_MS) return;
  changedAt = performance.now();
  takeStep(connection, step);
}

const connection = new RoomConnection(draw, { onWall: true });
setUpControls(connection);
connection.start();
keepScreenOn();
document.addEventListener("keydown", stepByKey);
new ResizeObserver(fitCrowd).observe(find("#crowd"));
new ResizeObserver(fitAnswers).observe(find("#answers"));
document.fonts.ready.then(fitAnswers);
