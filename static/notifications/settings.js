/** The page on which push messages are turned on and off. */

import { onSubmit } from "../site/api.js";
import { embedded, find } from "../site/dom.js";
import { count } from "../site/words.js";
import { currentSubscription, decline, obstacle, turnOff, turnOn } from "./push.js";

/** @type {Map<string, string>} The reminder's time, for each of the player's endpoints. */
const reminders = new Map(Object.entries(embedded("reminders")));
const form = find("#this-device", HTMLFormElement);
const reminds = find("#reminds", HTMLInputElement);
const time = find("[name=daily_at]", HTMLInputElement);
let endpoint = "";

reminds.addEventListener("change", () => (time.disabled = !reminds.checked));
find("#everywhere").addEventListener("submit", () => decline("turns", "daily"));
onSubmit(form, async ({ off, daily_at }) => {
  if (off) {
    await turnOff();
    reminders.delete(endpoint);
    decline("turns", "daily");
  } else {
    endpoint = await turnOn(daily_at ?? null);
    if (!daily_at) decline("daily");
    reminders.set(endpoint, daily_at ?? "");
  }
  draw();
});

currentSubscription().then((subscription) => {
  endpoint = subscription?.endpoint ?? "";
  draw();
});

function draw() {
  const [hindrance, isOn, reminder] = [obstacle(), reminders.has(endpoint), reminders.get(endpoint)];
  if (hindrance) find(`#${hindrance}`).hidden = false;
  form.hidden = Boolean(hindrance);
  find("#status").textContent = isOn ? `On for this device${reminder ? `, with a reminder at ${reminder}` : ""}.` : "Off for this device.";
  find("#turn-on").textContent = isOn ? "Save" : "Turn on";
  find("#turn-off").hidden = !isOn;
  reminds.checked = Boolean(reminder);
  time.disabled = !reminder;
  if (reminder) time.value = reminder;

  const others = reminders.size - Number(isOn);
  find("#everywhere").hidden = others === 0;
  find("#others").textContent = `On for ${count(others, "other device")}.`;
}
