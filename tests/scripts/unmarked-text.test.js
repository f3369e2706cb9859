import assert from "node:assert/strict";
import { test } from "node:test";

// The other tests need no packages, so they may be run before `make lint` has installed any.
const eslint = await import("eslint").then(({ ESLint }) => new ESLint(), () => null);
const skip = !eslint && "ESLint is not installed";

async function isRefused(code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: "static/play/example.js" });
  return messages.some(({ message }) => message === "Put this text through gettext.");
}

test("the linter refuses text that is not inside gettext", { skip }, async () => {
  const unmarked = ['say("You win!")', 'say("Hint")', "say(`${name} wins`)", 'badge.textContent = "closer"', 'make("b", {}, "free")', 'gettext("Hi", { who: "Our class" })'];
  for (const code of unmarked) assert.ok(await isRefused(code), code);
});

test("it lets marked text, selectors, classes and keys' names through", { skip }, async () => {
  const allowed = ['gettext("You win!")', 'find("#rungs li")', 'make("b", { class: "tile match" })', 'key === "Enter"'];
  for (const code of allowed) assert.ok(!(await isRefused(code)), code);
});
