/** A room's page: the board while the viewer has a round to finish, and otherwise how everyone stands. */

import { confirmed } from "../play/confirm.js";
import { announce } from "../play/notice.js";
import { leaveFor, onSubmit } from "../site/api.js";
import { closeDialog } from "../site/dialogs.js";
import { find } from "../site/dom.js";
import { SITE_NAME } from "../site/name.js";
import { pauseTaps } from "../site/taps.js";
import { drawAnswers } from "./answers.js";
import { drawAssignment, setUpAssignment } from "./assignment.js";
import { RoomConnection } from "./connection.js";
import { drawControls, setUpControls } from "./controls.js";
import { drawMembers, drawYesterday } from "./members.js";
import { drawOwnLadder } from "./own-ladder.js";
import { setUpPassForm } from "./pass-form.js";
import { drawRound } from "./round.js";
import { RoundGame } from "./round-game.js";
import { drawRoutes } from "./routes.js";
import { drawSettings, setUpSettings } from "./settings.js";
import { isClimbing, ownResult, phaseOf, presentIn } from "./state.js";
import { askToClose, askToLeave, boardTerms, lastWeek, pair, showAll, standings, terms, verdict } from "./wording.js";

/** @import { Room, Round } from "./state.js" */
/** @import { Question } from "./wording.js" */

const ROWS_AT_FIRST = 10;

const main = find("#main");
const connection = new RoomConnection(draw);
/** @type {RoundGame | null} */
let game = null;
/** The numbers of the latest round to be given to the board, and of the one that it shows. */
let [latest, loaded] = [0, 0];
let looksAtRoom = false;
let showsAll = connection.room.host;
/** @type {Set<number>} The members whose results the site has been told are seen. */
const seen = new Set();

/**
 * @param {Room} room
 * @param {Room | null} before
 */
function draw(room, before) {
  const [heading, detail] = verdict(room, Number(main.dataset.challenger));
  const hasMovedOn = !before || phaseOf(room) !== phaseOf(before) || room.round?.number !== before.round?.number;
  find("#verdict").textContent = heading;
  find("#detail").textContent = detail;
  if (before && !isClimbing(room) && (hasMovedOn || isClimbing(before))) for (const line of [heading, detail]) announce(line);
  if (hasMovedOn) {
    const needsCompany = room.round && presentIn(room).length < 2 && (room.daily || room.challenge);
    find("#invite", HTMLDetailsElement).open = room.host && Boolean(!room.round || needsCompany);
  }
  drawRound(room, before);
  drawOwnLadder(room, before);
  drawStandings(room);
  drawRoutes(room);
  drawAnswers(room);
  drawAssignment(room, before);
  if (room.daily) drawYesterday(room);
  drawControls(room, before);
  if (room.host) drawSettings(room);
  find("#play-daily").hidden = !(room.daily && isClimbing(room));
  if (room.round?.opening && latest !== room.round.number) {
    latest = room.round.number;
    putOnBoard(room.round);
  }
  chooseView();
  reportSeen();
}

/** A challenge's results stay new on its maker's home page until this one has shown them. */
function reportSeen() {
  const { challenge, host, round, you } = connection.room;
  if (!challenge || !host || !round || document.hidden) return;
  const members = round.results.filter(({ member, finished }) => finished && member !== you && !seen.has(member)).map(({ member }) => member);
  for (const id of members) seen.add(id);
  if (members.length) connection.ask("seen", { members }).catch(() => seen.clear());
}

/** @param {Room} room */
function drawStandings(room) {
  const shown = room.members.filter(({ id }, place) => showsAll || place < ROWS_AT_FIRST || id === room.you);
  drawMembers(room, shown, { editable: room.host, ladders: true });
  find("#members-heading").textContent = standings(room);
  find("#show-all").hidden = shown.length === room.members.length;
  find("#show-all").textContent = showAll(room);
  const winners = room.last_weeks_winners ?? [];
  find("#last-week").hidden = !winners.length;
  find("#last-week").textContent = lastWeek(winners);
}

/** @param {Round} round */
async function putOnBoard(round) {
  main.dataset.title = round.title;
  await game?.beginRound(round);
  if (!game) (game = new RoundGame(round, connection, { subline, onDraw: chooseView })).start();
  game.resume();
  [loaded, looksAtRoom] = [round.number, false];
  for (const id of ["confirm", "meaning", "member"]) closeDialog(id);
  for (const line of [terms(connection.room), pair(round)]) announce(line);
  chooseView();
}

function subline() {
  return boardTerms(connection.room, main.dataset.challenge);
}

/** A finished game stays in view until the room has heard of it, so that the result is there at once. */
function chooseView() {
  const { room } = connection;
  const hasBoard = isClimbing(room) && loaded === room.round?.number;
  const onBoard = hasBoard && !looksAtRoom;
  const hasChanged = find("#climb").hidden === onBoard;
  find("#climb").hidden = !onBoard;
  find("#room").hidden = onBoard;
  find("#show-board").hidden = !hasBoard;
  main.classList.toggle("game", onBoard);
  main.classList.toggle("playing", onBoard);
  main.classList.toggle("page", !onBoard);
  document.body.classList.toggle("in-play", onBoard);
  document.title = `${room.title} · ${SITE_NAME}`;
  if (!hasChanged) return;
  pauseTaps(main);
  scrollTo(0, 0);
  if (onBoard) return game?.entry.focus();
  if (ownResult(room)?.finished) closeDialog("confirm");
  find("#room").focus({ preventScroll: true });
}

/**
 * @param {"leave" | "close"} action
 * @param {(room: Room) => Question} question
 */
function setUpExit(action, question) {
  document.getElementById(action)?.addEventListener("click", async () => {
    if (!(await confirmed(...question(connection.room)))) return;
    await connection.leave(action).then(() => leaveFor("/"), (error) => (find("#leave-trouble").textContent = error.message));
  });
}

/**
 * @param {string} id
 * @param {() => unknown} change
 */
function onPress(id, change) {
  find(`#${id}`).addEventListener("click", () => {
    change();
    drawStandings(connection.room);
    chooseView();
  });
}

onPress("show-room", () => (looksAtRoom = true));
onPress("show-board", () => (looksAtRoom = false));
onPress("show-all", () => (showsAll = true));
setUpExit("leave", askToLeave);
setUpExit("close", askToClose);
document.addEventListener("visibilitychange", reportSeen);
setUpControls(connection);
setUpAssignment(connection);
setUpPassForm((body) => connection.leave("join", body));
if (connection.room.host) setUpSettings(connection);
if (!connection.room.you) onSubmit(find("#join", HTMLFormElement), ({ name }) => connection.ask("join", { name }));
connection.start();
