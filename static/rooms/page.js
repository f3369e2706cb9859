/** A room's page: the board while the viewer has a round to finish, and otherwise how everyone stands. */

import { confirmed } from "../play/confirm.js";
import { announce } from "../play/notice.js";
import { leaveFor, onSubmit } from "../site/api.js";
import { closeDialog } from "../site/dialogs.js";
import { find } from "../site/dom.js";
import { SITE_NAME } from "../site/name.js";
import { pauseTaps } from "../site/taps.js";
import { count } from "../site/words.js";
import { RoomConnection } from "./connection.js";
import { drawControls, setUpControls } from "./controls.js";
import { drawMembers } from "./members.js";
import { drawRound } from "./round.js";
import { RoundGame } from "./round-game.js";
import { drawRoutes } from "./routes.js";
import { drawSettings, setUpSettings } from "./settings.js";
import { isClimbing, ownResult, phaseOf, presentIn } from "./state.js";
import { names, standings, terms, verdict } from "./wording.js";

/** @import { State } from "../play/state.js" */
/** @import { Room, Round } from "./state.js" */

const ROWS_AT_FIRST = 10;

const main = find("#main");
const connection = new RoomConnection(draw);
/** @type {RoundGame | null} */
let game = null;
/** The numbers of the latest round to be given to the board, and of the one that it shows. */
let [latest, loaded] = [0, 0];
let looksAtRoom = false;
let showsAll = connection.room.host;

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
    const needsCompany = room.round && presentIn(room).length < 2 && (room.daily || main.dataset.challenge);
    find("#invite", HTMLDetailsElement).open = room.host && Boolean(!room.round || needsCompany);
  }
  drawRound(room);
  drawStandings(room);
  drawRoutes(room);
  drawControls(room, before);
  if (room.host) drawSettings(room);
  find("#play-daily").hidden = !(room.daily && isClimbing(room));
  if (room.round?.opening && latest !== room.round.number) {
    latest = room.round.number;
    putOnBoard(room.round);
  }
  chooseView();
}

/** @param {Room} room */
function drawStandings(room) {
  const shown = room.members.filter(({ id }, place) => showsAll || place < ROWS_AT_FIRST || id === room.you);
  drawMembers(room, shown, { editable: room.host, ladders: true });
  find("#members-heading").textContent = standings(room);
  find("#show-all").hidden = shown.length === room.members.length;
  find("#show-all").textContent = `Show all ${room.members.length}`;
  const winners = room.last_weeks_winners ?? [];
  find("#last-week").hidden = !winners.length;
  find("#last-week").textContent = `Last week: ${names(winners)} won with ${count(winners[0]?.points ?? 0, "point")}.`;
}

/** @param {Round} round */
async function putOnBoard(round) {
  const opening = /** @type {State} */ (round.opening);
  main.dataset.title = round.title;
  await game?.switchTo(opening);
  if (!game) (game = new RoundGame(opening, { room: () => connection.room, subline, onDraw: chooseView })).start();
  [loaded, looksAtRoom] = [round.number, false];
  for (const id of ["confirm", "meaning", "member"]) closeDialog(id);
  announce(`${terms(connection.room)}. ${round.start} to ${round.target}.`);
  chooseView();
}

function subline() {
  const { round } = connection.room;
  const place = (round?.number === 1 && main.dataset.challenge) || `Round ${round?.number}`;
  return `${place} · par ${round?.par}`;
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

async function leave() {
  const { room } = connection;
  const hasHeir = presentIn(room).some(({ id }) => id !== room.you);
  const asHost = hasHeir ? "Its longest-standing member becomes the host." : "Nobody else is in it, so it will be deleted, with its results.";
  const asMember = isClimbing(room) && !room.daily ? "That ends your climb in this round." : "You can come back by its link, unless it is locked.";
  if (!(await confirmed("Leave the room", room.host ? asHost : asMember))) return;
  await connection.leave();
  await leaveFor("/");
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
onPress("leave", () => leave().catch((error) => (find("#leave-trouble").textContent = error.message)));
setUpControls(connection);
if (connection.room.host) setUpSettings(connection);
if (!connection.room.you) onSubmit(find("#join", HTMLFormElement), ({ name }) => connection.ask("join", { name }));
connection.start();
