/** Offers a button where the browser lets a page ask to be installed. */

import { find } from "../site/dom.js";
import { gettext } from "../site/translation.js";

const button = find("#install");

find("#needs-https").hidden = isSecureContext;

addEventListener("beforeinstallprompt", (offer) => {
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true; // an offer can be taken up only once
    /** @type {Event & { prompt(): void }} */ (offer).prompt();
  };
});

addEventListener("appinstalled", () => {
  button.hidden = true;
  find("#install-outcome").textContent = gettext("Installed. You will find it among your apps.");
});
