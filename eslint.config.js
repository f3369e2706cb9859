import js from "@eslint/js";
import globals from "globals";

// These are older than the linter. Take one off when it is rewritten, and add none.
const EXEMPT = [
  "static/curation/busy.js",
  "static/daily/page.js",
  "static/play/actions.js",
  "static/play/alerts.js",
  "static/play/board.js",
  "static/play/chart.js",
  "static/play/confirm.js",
  "static/play/connection.js",
  "static/play/endings.js",
  "static/play/game.js",
  "static/play/invitation.js",
  "static/play/keyboard.js",
  "static/play/notice.js",
  "static/play/page.js",
  "static/play/result.js",
  "static/play/review.js",
  "static/play/rungs.js",
  "static/play/seats.js",
  "static/play/suggest.js",
  "static/play/wording.js",
  "static/site/api.js",
  "static/site/clipboard.js",
  "static/site/dom.js",
  "static/site/site.js",
  "static/site/words.js",
  "static/solver/stepper.js",
];

export default [
  { ignores: [".*/", ...EXEMPT] },
  js.configs.recommended,
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.nodeBuiltin } },
];
