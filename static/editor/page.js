/** The pack editor's page. */

import { confirmed } from "../play/confirm.js";
import { assign } from "../rooms/assign.js";
import { leaveFor } from "../site/api.js";
import { artSource } from "../site/art.js";
import { shareFrom } from "../site/clipboard.js";
import { openDialog } from "../site/dialogs.js";
import { embedded, find, make } from "../site/dom.js";
import { gettext } from "../site/translation.js";
import { inWordLanguage } from "../site/word-list.js";
import { sentences } from "../site/words.js";
import { copyOf, EMPTY, faultAt, isSame, puzzleOf } from "./contents.js";
import { Draft } from "./draft.js";
import { Pair } from "./pair.js";
import { forgetTyped, givenWords, setUpSource } from "./source.js";
import { Steps } from "./steps.js";
import { move, tool } from "./tools.js";
import { facts, nameOf, statusText } from "./wording.js";

/** @import { Contents, Puzzle } from "./contents.js" */

const MOST_PUZZLES = 50;
const WIDE = matchMedia("(min-width: 860px)");

const draft = new Draft(embedded("saved"), { onStatus: showFindings, onMerge: draw });
const [title, description, ladderTitle] = ["#title", "#description", "#ladder-title"].map((id) => find(id, HTMLInputElement));
/** @type {string} The key of the ladder that is shown. */
let chosen = location.hash.slice(1);
/** @type {Steps | Pair | null} */
let body = null;
/** @type {{puzzle: Puzzle, index: number} | null} As it was before the last removal. */
let removed = null;

const indexShown = () => Math.max(0, draft.mine.puzzles.findIndex(({ key }) => key === chosen));
const link = () => `${find("#main").dataset.site}/packs/${draft.slug}`;

/** Draws all of it again, with the focus where it was. */
function draw() {
  const focused = document.activeElement instanceof HTMLInputElement ? document.activeElement : null;
  const [label, caret] = [focused?.closest("#body") && focused.getAttribute("aria-label"), focused?.selectionStart ?? 0];
  const { puzzles, picture } = draft.mine;
  const [index, puzzle] = [indexShown(), puzzles[indexShown()]];
  if (title.value !== draft.mine.title) title.value = draft.mine.title;
  if (description.value !== draft.mine.description) description.value = draft.mine.description;
  find("#picture img", HTMLImageElement).src = artSource(picture);
  find("#empty").hidden = Boolean(puzzle);
  find("#contents").hidden = find("#ladder").hidden = !puzzle;
  body = null;
  if (puzzle) drawLadder(puzzle, index);
  showFindings();
  const again = label && document.querySelector(`#body [aria-label="${CSS.escape(label)}"]`);
  if (!(again instanceof HTMLInputElement)) return;
  again.focus();
  again.setSelectionRange(caret, caret);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function drawLadder(puzzle, index) {
  const { puzzles } = draft.mine;
  chosen = puzzle.key;
  if (ladderTitle.value !== puzzle.title) ladderTitle.value = puzzle.title;
  /** @type {(to: number, sign: string) => () => void} */
  const moveTo = (to, sign) => () => {
    change(() => move(puzzles, index, to));
    find(`#ladder-tools [data-tool="${sign}"]`).focus();
  };
  const remove = () => {
    willRemove(nameOf(puzzle, index));
    chosen = (puzzles[index + 1] ?? puzzles[index - 1])?.key ?? "";
    change(() => puzzles.splice(index, 1));
    find("#undo").focus();
  };
  find("#ladder-tools").replaceChildren(
    tool("↑", gettext("Move this ladder up"), index > 0 && moveTo(index - 1, "↑")),
    tool("↓", gettext("Move this ladder down"), index < puzzles.length - 1 && moveTo(index + 1, "↓")),
    tool("×", gettext("Remove this ladder"), remove),
  );
  const changed = () => draft.changed();
  /** @param {string[]} words */
  const setWords = (words) => change(() => (puzzles[index] = puzzleOf({ key: puzzle.key, title: puzzle.title, words })));
  const { words, clues } = puzzle;
  body = words && clues ? new Steps({ words, clues }, { changed, willRemove }) : new Pair(puzzle, { changed, setWords });
  find("#body").replaceChildren(body.list);
}

/** All that can change while they type. */
function showFindings() {
  const { mine, status, faults, slug } = draft;
  const [index, puzzle] = [indexShown(), mine.puzzles[indexShown()]];
  find("#facts").textContent = facts(mine.puzzles.length, draft.isListed);
  const said = statusText(status, Boolean(slug));
  if (find("#status").textContent !== said) find("#status").textContent = said;
  find("#status").classList.toggle("error", status.kind === "refused" || status.kind === "gone");
  find("#save-anew").hidden = status.kind !== "gone";
  setText("#title-fault", faults.title);
  setText("#description-fault", faults.description);
  title.setAttribute("aria-invalid", String(Boolean(faults.title)));
  for (const button of find("#uses").children) button.setAttribute("aria-disabled", String(!mine.puzzles.length));
  find("#more").hidden = !slug;
  find("#link", HTMLInputElement).value = link();
  const address = slug ? `/packs/${slug}/edit${puzzle ? `#${puzzle.key}` : ""}` : "/packs/new";
  if (location.pathname + location.hash !== address) history.replaceState(history.state, "", slug ? address : inWordLanguage(address));
  showContents();
  if (!puzzle) return;

  const findings = draft.findingsOf(puzzle);
  find("#ladder-heading").textContent = nameOf(puzzle, index);
  // A broken step is marked on its own row.
  if (findings || hasBrokenStep(puzzle)) setText("#fault", hasBrokenStep(puzzle) ? "" : (findings?.fault ?? ""));
  body?.show(findings, givenWords());
}

/** The buttons are kept, so that a tap or the focus is not lost to a save. */
function showContents() {
  const [list, { puzzles }] = [find("#ladders"), draft.mine];
  while (list.children.length > puzzles.length) list.lastElementChild?.remove();
  puzzles.forEach((puzzle, index) => {
    const row = list.children[index] ?? list.appendChild(make("li", {}, make("button", { "data-index": index }, make("span"), " ", make("span", { class: "error" }))));
    const button = find("button", HTMLElement, row);
    button.children[0].textContent = nameOf(puzzle, index);
    button.children[1].textContent = needsMending(puzzle) ? gettext("needs mending") : "";
    if (index === indexShown()) button.setAttribute("aria-current", "true");
    else button.removeAttribute("aria-current");
  });
}

/** @param {Puzzle} puzzle */
function needsMending(puzzle) {
  return hasBrokenStep(puzzle) || Boolean(draft.findingsOf(puzzle)?.fault);
}

/** @param {Puzzle} puzzle */
function hasBrokenStep({ words = [] }) {
  return words.some((_, at) => faultAt(words, at));
}

/**
 * Only if it differs, or a screen reader would say it again.
 * @param {string} selector
 * @param {string} text
 */
function setText(selector, text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

/** @param {() => unknown} act */
function change(act) {
  act();
  draw();
  draft.changed();
}

/** @param {string} what */
function willRemove(what) {
  removed = { puzzle: copyOf(draft.mine.puzzles[indexShown()]), index: indexShown() };
  // Translators: a word or a ladder's name, so use no word that has to agree with it.
  find("#removed span").textContent = gettext("%(name)s was removed.", { name: what });
  find("#removed").hidden = false;
}

/**
 * @param {Puzzle[]} offered
 * @param {Partial<Contents>} [about] Taken only by a pack that has no ladders yet.
 */
function add(offered, about = {}) {
  const { mine } = draft;
  const fresh = offered.filter((puzzle) => !mine.puzzles.some((own) => isSame({ ...own, key: "" }, { ...puzzle, key: "" })));
  const room = MOST_PUZZLES - mine.puzzles.length;
  if (fresh.length > room) {
    const [most, total] = [MOST_PUZZLES, mine.puzzles.length + fresh.length];
    throw new Error(gettext("A pack holds %(most)s ladders, and these would make %(total)s. Remove some, or make another pack.", { most, total }));
  }
  chosen = fresh[0]?.key ?? chosen;
  change(() => {
    for (const name of /** @type {const} */ (["title", "description", "picture"])) {
      if (!mine.puzzles.length && mine[name] === EMPTY[name]) mine[name] = about[name] ?? mine[name];
    }
    mine.puzzles.push(...fresh);
  });
  forgetTyped();
  // On a phone they are below the fold. What is said of the list stays in sight.
  if (!WIDE.matches) find("#make").scrollIntoView();
  return fresh.length;
}

/**
 * Saves first, so that what opens is what they see.
 * @param {string} id
 * @param {(button: HTMLElement) => unknown} use
 * @param {(puzzle: Puzzle) => boolean} [needs] Whether it has to be whole.
 */
function onUse(id, use, needs = () => true) {
  find(id).addEventListener("click", async () => {
    if (draft.status.kind !== "saved") await draft.save();
    const broken = draft.mine.puzzles.find((puzzle) => needs(puzzle) && needsMending(puzzle));
    if (broken) {
      chosen = broken.key;
      draw();
      setText("#fault", sentences(draft.findingsOf(broken)?.fault, gettext("Mend this ladder first, or remove it.")));
      find("#ladder-heading").focus();
    } else if (draft.slug && ["saved", "faulty"].includes(draft.status.kind)) await use(find(id));
    else find("#status").scrollIntoView({ block: "nearest" });
  });
}

/** @type {[HTMLInputElement, (value: string) => unknown][]} */
const FIELDS = [
  [title, (value) => (draft.mine.title = value)],
  [description, (value) => (draft.mine.description = value)],
  [ladderTitle, (value) => (draft.mine.puzzles[indexShown()].title = value)],
];
for (const [field, store] of FIELDS) {
  field.addEventListener("input", () => {
    store(field.value);
    draft.changed();
  });
}
title.addEventListener("focus", () => title.value === EMPTY.title && title.select());
find("#ladders").addEventListener("click", ({ target }) => {
  const index = target instanceof Element && target.closest("button")?.dataset.index;
  if (!index) return;
  chosen = draft.mine.puzzles[Number(index)].key;
  setText("#fault", "");
  draw();
  find("#ladder-heading").focus();
});
find("#picture").addEventListener("click", async () => {
  const picture = await openDialog("pictures");
  if (picture) change(() => (draft.mine.picture = picture));
});
find("#undo").addEventListener("click", () => {
  if (!removed) return;
  const [{ puzzle, index }, { puzzles }] = [removed, draft.mine];
  const now = puzzles.findIndex(({ key }) => key === puzzle.key);
  [chosen, removed, find("#removed").hidden] = [puzzle.key, null, true];
  change(() => (now < 0 ? puzzles.splice(index, 0, puzzle) : (puzzles[now] = puzzle)));
  find("#ladder-heading").focus();
});
// An undo of a word would also take back whatever is typed in its ladder afterwards.
find("#ladder").addEventListener("input", () => {
  if (removed?.puzzle.key === chosen) [removed, find("#removed").hidden] = [null, true];
});
find("#save-anew").addEventListener("click", () => draft.saveAnew());
find("#delete").addEventListener("click", async () => {
  if (!(await confirmed(gettext("Delete the pack"), gettext("Its link will stop working. This cannot be undone.")))) return;
  await draft.delete().then(() => leaveFor("/teach"), (error) => setText("#description-fault", error.message));
});
onUse("#try", () => leaveFor(`/packs/${draft.slug}/${draft.base.puzzles.findIndex(({ key }) => key === chosen) + 1}?afresh`), ({ key }) => key === chosen);
onUse("#print", () => leaveFor(`/worksheet?pack=${draft.slug}`));
onUse("#share", (button) => shareFrom(button, link()));
for (const [id, pace] of /** @type {const} */ ([["#set-homework", "own"], ["#play-on-wall", "host"]])) {
  onUse(id, () => assign(draft.slug, pace).catch((error) => setText("#title-fault", error.message)));
}
onUse("#download", () => location.assign(`/packs/${draft.slug}/pack.xlsx`));

setUpSource({ add, has: (word) => draft.mine.puzzles.some(({ words }) => words?.includes(word)) });
// On a phone, someone who comes back has come for the ladders.
find("#start", HTMLDetailsElement).open = !draft.mine.puzzles.length || WIDE.matches;
draw();
draft.save();
