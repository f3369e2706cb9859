/** An app installed from Safari starts with a copy of Safari's session cookie. This gets it its own. */

import { currentSubscription } from "../notifications/push.js";
import { csrfToken } from "./csrf.js";

// Only Apple's browsers have `standalone`. Other installed apps share the browser's cookies.
if ("standalone" in navigator && navigator.standalone) {
  askForSession().catch(() => {
    // The next page asks again.
  });
}

async function askForSession() {
  const endpoint = (await currentSubscription())?.endpoint ?? "";
  const body = new URLSearchParams({ endpoint, csrfmiddlewaretoken: csrfToken() ?? "" });
  await fetch("/account/app-session", { method: "POST", body, keepalive: true });
}
