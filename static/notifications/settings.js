/** The page on which push messages are turned on and off. */

import { onSubmit } from "../site/api.js";
import { find } from "../site/dom.js";
import { gettext } from "../site/translation.js";
import { choice, decline, obstacle, turnOff, turnOn } from "./push.js";

const form = find("#this-device", HTMLFormElement);
const reminds = find("#reminds", HTMLInputElement);
const time = find("[name=daily_at]", HTMLInputElement);
const refused = find("#refused");

reminds.addEventListener("change", () => (time.disabled = !reminds.checked));
document.getElementById("everywhere")?.addEventListener("submit", () => decline("turns", "daily"));
onSubmit(form, async ({ off, daily_at }) => {
  if (off) {
    await turnOff();
    decline("turns", "daily");
  } else {
    await turnOn(daily_at ?? null);
    if (!daily_at) decline("daily");
  }
  refused.hidden = true;
  draw({ subscribed: !off, daily_at: off ? null : (daily_at ?? null) });
});

choice().then(draw);

/** @param {{subscribed: boolean, daily_at: string | null}} chosen */
function draw({ subscribed: isOn, daily_at: reminder }) {
  const hindrance = obstacle();
  if (hindrance) find(`#${hindrance}`).hidden = false;
  form.hidden = Boolean(hindrance);
  refused.hidden ||= !isOn;
  const on = reminder ? gettext("On for this device, with a reminder at %(time)s.", { time: reminder }) : gettext("On for this device.");
  find("#status").textContent = !isOn ? gettext("Off for this device.") : refused.hidden ? on : gettext("Notifications are not reaching this device.");
  find("#turn-on").textContent = isOn ? gettext("Save") : gettext("Turn on");
  find("#turn-off").hidden = !isOn;
  reminds.checked = Boolean(reminder);
  time.disabled = !reminder;
  if (reminder) time.value = reminder;
}
