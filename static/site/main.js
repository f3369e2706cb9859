/**
 * Runs the scripts that the page names, each in a `<meta name="script">`.
 * `make bundle` joins this and all that it imports into bundle.js, so a newcomer fetches one file.
 */

/** @type {Record<string, () => Promise<unknown>>} */
const SCRIPTS = {
  "daily/page": () => import("../daily/page.js"),
  "editor/page": () => import("../editor/page.js"),
  "lobby/lobby": () => import("../lobby/lobby.js"),
  "lobby/match": () => import("../lobby/match.js"),
  "notifications/settings": () => import("../notifications/settings.js"),
  "pages/home": () => import("../pages/home.js"),
  "pages/install": () => import("../pages/install.js"),
  "pages/pack": () => import("../pages/pack.js"),
  "pages/worksheet": () => import("../pages/worksheet.js"),
  "play/page": () => import("../play/page.js"),
  "play/review": () => import("../play/review.js"),
  "rooms/invitation": () => import("../rooms/invitation.js"),
  "rooms/ladder": () => import("../rooms/ladder.js"),
  "rooms/page": () => import("../rooms/page.js"),
  "rooms/report": () => import("../rooms/report.js"),
  "rooms/screen": () => import("../rooms/screen.js"),
  "site/menu": () => import("./menu.js"),
  "site/own-session": () => import("./own-session.js"),
  "site/site": () => import("./site.js"),
  "site/submit-once": () => import("./submit-once.js"),
  "solver/stepper": () => import("../solver/stepper.js"),
};

for (const meta of document.head.querySelectorAll("meta[name=script]")) {
  SCRIPTS[meta.getAttribute("content") ?? ""]();
}
