/** What the host decides about the room and its members. */

import { confirmed } from "../play/confirm.js";
import { leaveFor, onSubmit } from "../site/api.js";
import { closeDialog, openDialog } from "../site/dialogs.js";
import { find } from "../site/dom.js";
import { resultsByMember } from "./state.js";
import { askToHandOver, askToStartAfresh, memberActions } from "./wording.js";

/** @import { RoomConnection } from "./connection.js" */
/** @import { Room } from "./state.js" */

const SWITCHES = /** @type {const} */ (["locked", "hide_scores"]);

/** @type {Set<string>} Switches whose change is on its way, which an older state must not flip back. */
const pending = new Set();

/** @param {RoomConnection} connection */
export function setUpSettings(connection) {
  for (const name of SWITCHES) {
    const box = find(`#${name}`, HTMLInputElement);
    box.addEventListener("change", async () => {
      pending.add(name);
      find("#settings-trouble").textContent = "";
      await connection.ask("settings", { [name]: box.checked }).catch((error) => (find("#settings-trouble").textContent = error.message));
      pending.delete(name);
      drawSettings(connection.room);
    });
  }
  onSubmit(find("#title-form", HTMLFormElement), ({ title }) => connection.ask("settings", { title }));

  document.getElementById("afresh")?.addEventListener("click", async () => {
    if (await confirmed(...askToStartAfresh())) await connection.ask("afresh").catch((error) => (find("#settings-trouble").textContent = error.message));
  });

  const form = find("#member form", HTMLFormElement);
  let chosen = 0;
  find("#members").addEventListener("click", ({ target }) => {
    const id = target instanceof HTMLElement && Number(target.dataset.member);
    const member = connection.room.members.find((each) => each.id === id);
    if (!member) return;
    chosen = member.id;
    find("#member-heading bdi").textContent = find("input", HTMLInputElement, form).value = member.name;
    find(".error", HTMLElement, form).textContent = "";
    const remove = find("#remove", HTMLButtonElement);
    remove.hidden = member.id === connection.room.you;
    [remove.textContent, remove.value] = [memberActions(member).remove, String(!member.removed)];
    find("#hand-over").hidden = remove.hidden || Boolean(member.removed) || connection.room.challenge;
    const isClimbing = connection.room.round?.status === "playing" && resultsByMember(connection.room).get(member.id)?.finished === false;
    find("#remove-note").hidden = remove.hidden || connection.room.daily || !isClimbing;
    showPass();
    openDialog("member");
  });
  const showPass = () => document.getElementById("their-pass")?.replaceChildren(connection.room.members.find(({ id }) => id === chosen)?.pass ?? "");
  onSubmit(form, async ({ name, removed, new_pass }) => {
    if (new_pass) return connection.ask(`members/${chosen}`, { new_pass: true }).then(showPass);
    await connection.ask(`members/${chosen}`, removed === "true" ? { removed: true } : { name, removed: removed ? false : null });
    closeDialog("member");
  });
  find("#hand-over").addEventListener("click", async () => {
    const { room } = connection;
    const member = room.members.find(({ id }) => id === chosen);
    if (!member || !(await confirmed(...askToHandOver(room, member)))) return;
    try {
      await connection.leave("hand-over", { member: member.id });
      await leaveFor(room.you ? `/rooms/${room.code}` : "/");
    } catch (error) {
      find(".error", HTMLElement, form).textContent = /** @type {Error} */ (error).message;
      openDialog("member");
    }
  });
}

/** @param {Room} room */
export function drawSettings(room) {
  for (const name of SWITCHES) if (!pending.has(name)) find(`#${name}`, HTMLInputElement).checked = room[name];
}
