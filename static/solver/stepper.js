/** Replays the server's stack/queue search. It was sent only the words that each step enqueued. */

import { capitals } from "../site/alphabet.js";
import { embedded, find, make } from "../site/dom.js";
import { gettext, ngettext, pgettext } from "../site/translation.js";
import { AS_WORDS } from "../site/word-list.js";
import { fenced, sentences } from "../site/words.js";

const MOST_AT_THE_FRONT = 24;
const NEW_IN_VIEW = 2;
const RUN_PACE_MS = 250;

/** @type {{start: string, target: string, answer: string[], steps: string[][]}} */
const { start, target, answer, steps } = embedded("search");

/** Every stack in the order that it was enqueued, which is also the order of dequeuing. */
const stacks = [[start]];
/** How many stacks had been enqueued after each number of steps. */
const enqueuedAfter = [1];
steps.forEach((words, step) => {
  stacks.push(...words.map((word) => [...stacks[step], word]));
  enqueuedAfter.push(stacks.length);
});

const scroller = find(".queue");
const progress = find("#progress", HTMLInputElement);
progress.max = String(steps.length);
let runner = 0;

/** @param {number} taken */
function story(taken) {
  if (taken === 0) return gettext("Push %(start)s onto a stack, and enqueue it.", { start: capitals(start) });
  const stack = stacks[taken - 1].map(capitals).map(fenced).join(" → ");
  const words = steps[taken - 1].map(capitals).map(fenced).join(", ");
  const dequeued = gettext("Step %(number)s: dequeue %(stack)s.", { number: taken, stack });
  if (stacks[taken - 1].includes(target)) return sentences(dequeued, ending(stacks[taken - 1]));
  const what = words ? gettext("Enqueue a copy for each of %(words)s.", { words }) : gettext("No unseen word is one letter away.");
  return sentences(dequeued, what, taken === steps.length && gettext("The search goes on, but this replay stops here."));
}

/** @param {string[]} ladder */
function ending(ladder) {
  if (ladder.join() === answer.join()) return gettext("Its top word is the target, so this is the ladder.");
  return gettext("Its top word is the target, so this is a shortest ladder. The search stops at the first that it finds. The one above is just as short, and is shown because its words are commoner.");
}

/**
 * The front and the new stacks at the back are both in view: those between give way to a count.
 * @param {string[][]} queue
 * @param {number} added
 */
function drawQueue(queue, added) {
  /** @type {(stack: string[], kind: string | null) => HTMLElement} */
  const column = (stack, kind) => make("li", { class: kind }, ...stack.map((word) => make("span", { "data-word": word, ...AS_WORDS }, capitals(word))));
  const older = queue.length - added;
  const front = queue.slice(0, Math.min(older, MOST_AT_THE_FRONT)).map((stack) => column(stack, null));
  const back = queue.slice(older).map((stack) => column(stack, "new"));
  const mustShow = back[Math.min(added, NEW_IN_VIEW) - 1];
  scroller.scrollLeft = 0;
  do {
    const hidden = older - front.length;
    // Translators: stacks that are not drawn.
    const between = hidden > 0 ? [make("li", { class: "more" }, ngettext("%(count)s more", "%(count)s more", hidden))] : [];
    find("#queue").replaceChildren(...front, ...between, ...back);
  } while (mustShow && mustShow.offsetLeft + mustShow.offsetWidth > scroller.clientWidth && front.length > 1 && front.pop());
}

/** @param {number} wanted */
function show(wanted) {
  progress.value = String(wanted);
  const taken = progress.valueAsNumber;
  const queue = stacks.slice(taken, enqueuedAfter[taken]);
  find("#story").textContent = story(taken);
  find("#queue-heading").textContent = ngettext("The queue holds %(count)s stack, front first", "The queue holds %(count)s stacks, front first", queue.length);
  drawQueue(queue, steps[taken - 1]?.length ?? 0);
  if (taken === steps.length) run(false);
}

/** @param {boolean} running */
function run(running) {
  clearInterval(runner);
  runner = running ? setInterval(() => show(progress.valueAsNumber + 1), RUN_PACE_MS) : 0;
  find("#run").textContent = running ? pgettext("replay the search", "Pause") : pgettext("replay the search", "Run");
  find("#story").setAttribute("aria-live", running ? "off" : "polite");
}

find("#back").addEventListener("click", () => show(progress.valueAsNumber - 1));
find("#step").addEventListener("click", () => show(progress.valueAsNumber + 1));
find("#finish").addEventListener("click", () => show(steps.length));
find("#run").addEventListener("click", () => run(!runner));
find("#controls").addEventListener("click", () => find("#replay").scrollIntoView({ block: "nearest" }));
progress.addEventListener("input", () => show(progress.valueAsNumber));
show(0);
