import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

import { Connection } from "../../static/play/connection.js";

globalThis.crypto ??= webcrypto; // Node 18 has no such global

const MOVE = { type: "move", after: "cat", word: "cot" };
const HINT = { type: "hint" };
const STATE = { type: "state", version: 1 };

/** A browser's WebSocket, whose other end is worked by the test. */
class StandInSocket {
  static OPEN = 1;
  static made = [];
  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = url;
    StandInSocket.made.push(this);
  }

  get commands() {
    return this.sent.filter(({ type }) => type !== "ping");
  }

  send(text) {
    assert.equal(this.readyState, StandInSocket.OPEN);
    this.sent.push(JSON.parse(text));
  }

  close(code = 1006) {
    this.readyState = 3;
    this.onclose?.({ code });
  }

  accept() {
    this.readyState = StandInSocket.OPEN;
    this.onopen?.();
    this.say(STATE);
  }

  say(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  answer(fields = { ok: true }) {
    this.say({ type: "result", id: this.commands.at(-1).id, ...fields });
  }
}

/** Returns a function that moves time on. Node 18's own mock timers lose some when others are cleared. */
function fakeTimers(t) {
  const timers = new Map();
  let [now, lastId] = [0, 0];
  const add = (run, delay, repeats) => {
    timers.set(++lastId, { run, delay, repeats, due: now + delay });
    return lastId;
  };
  t.mock.method(globalThis, "setTimeout", (run, delay) => add(run, delay, false));
  t.mock.method(globalThis, "setInterval", (run, delay) => add(run, delay, true));
  t.mock.method(globalThis, "clearTimeout", (id) => timers.delete(id));
  return (milliseconds) => {
    now += milliseconds;
    for (const [id, timer] of timers) {
      if (timer.due > now) continue;
      if (timer.repeats) timer.due += timer.delay;
      else timers.delete(id);
      timer.run();
    }
  };
}

/** A page whose first socket is still connecting. Its pauses are their longest unless `random` is less. */
async function openPage(t, { origin = "http://ladder.test", gameId = async () => "abc", random = 1 } = {}) {
  const tick = fakeTimers(t);
  t.mock.method(Math, "random", () => random);
  const page = {
    window: new EventTarget(),
    document: new EventTarget(),
    sockets: (StandInSocket.made = []),
    reloads: 0,
    states: [],
    waits: [],
    get socket() {
      return this.sockets.at(-1);
    },
    /** In steps, so that timers which are set on the way run too. */
    async wait(milliseconds) {
      for (let passed = 0; passed < milliseconds; passed += 25) {
        tick(25);
        await settle();
      }
    },
    async timeUntilNextSocket() {
      const before = this.sockets.length;
      for (let passed = 25; passed <= 20_000; passed += 25) {
        await this.wait(25);
        if (this.sockets.length > before) return passed;
      }
      return Infinity;
    },
  };
  Object.assign(globalThis, {
    WebSocket: StandInSocket,
    document: page.document,
    location: { origin, reload: () => page.reloads++ },
    addEventListener: page.window.addEventListener.bind(page.window),
  });
  page.connection = new Connection(gameId, {
    onState: (state) => page.states.push(state),
    onOnline: (online) => (page.online = online),
    onWait: (why) => page.waits.push(why),
  });
  await settle();
  return page;
}

async function connectedPage(t, options) {
  const page = await openPage(t, options);
  page.socket.accept();
  return page;
}

for (const [origin, url] of [
  ["http://ladder.test:8000", "ws://ladder.test:8000/ws/games/abc"],
  ["https://ladder.test", "wss://ladder.test/ws/games/abc"],
]) {
  test(`a page at ${origin} connects to ${url}`, async (t) => {
    assert.equal((await openPage(t, { origin })).socket.url, url);
  });
}

test("states reach the page, and other messages do not", async (t) => {
  const page = await connectedPage(t);

  page.socket.say({ type: "pong" });
  page.socket.say({ type: "from a later release" });

  assert.deepEqual([page.states, page.online], [[STATE], true]);
});

test("a command waits for the socket to open, and gives its result", async (t) => {
  const page = await openPage(t);
  const result = page.connection.send(MOVE);

  page.socket.accept();
  page.socket.answer();

  const [{ id, ...command }] = page.socket.commands;
  assert.deepEqual(command, MOVE);
  assert.deepEqual(await result, { type: "result", id, ok: true });
});

test("commands go one at a time, in order, each under its own id", async (t) => {
  const { connection, socket } = await connectedPage(t);
  connection.send(MOVE);
  connection.send(HINT);

  socket.say({ type: "result", id: "another", ok: true });
  assert.equal(socket.commands.length, 1);
  socket.answer();

  assert.deepEqual(socket.commands.map(({ type }) => type), ["move", "hint"]);
  assert.notEqual(socket.commands[0].id, socket.commands[1].id);
});

test("a new socket resends what was unanswered, under the same id, and nothing else", async (t) => {
  const page = await connectedPage(t);
  const old = page.socket;
  page.connection.send(HINT);
  old.answer();
  const result = page.connection.send(MOVE);

  old.close(1012);
  assert.equal(page.online, false);
  await page.timeUntilNextSocket();
  page.socket.accept();
  page.socket.answer();

  assert.deepEqual(page.socket.commands, [old.commands[1]]);
  assert.deepEqual([(await result).ok, page.online], [true, true]);
});

for (const code of ["unavailable", "rate_limited"]) {
  test(`after ${code}, a command goes again in a second, and the next does not overtake it`, async (t) => {
    const page = await connectedPage(t);
    const result = page.connection.send(MOVE);

    page.socket.answer({ ok: false, code, message: "One moment." });
    page.connection.send(HINT);
    await page.wait(975);
    const [move, ...others] = page.socket.commands;
    assert.deepEqual([others, page.waits], [[], ["One moment."]]);
    await page.wait(25);

    assert.deepEqual(page.socket.commands, [move, move]);
    page.socket.answer();
    assert.equal((await result).ok, true);
  });
}

test("a planned resend is dropped if a new socket has had the answer", async (t) => {
  const page = await connectedPage(t);
  page.connection.send(MOVE);
  page.connection.send(HINT);
  page.socket.answer({ ok: false, code: "unavailable" });

  await page.connection.reopen();
  page.socket.accept();
  page.socket.answer();
  await page.wait(1000);

  assert.deepEqual(page.socket.commands.map(({ type }) => type), ["move", "hint"]);
});

test("any other refusal is the command's result, and is not resent", async (t) => {
  const page = await connectedPage(t);
  const result = page.connection.send(MOVE);

  page.socket.answer({ ok: false, code: "not_a_word" });
  await page.wait(2000);

  assert.deepEqual([page.socket.commands.length, page.waits], [1, []]);
  assert.equal((await result).code, "not_a_word");
});

test("a socket that answers its pings is kept", async (t) => {
  const page = await connectedPage(t);

  for (let ping = 0; ping < 3; ping++) {
    await page.wait(4000);
    page.socket.say({ type: "pong" });
  }

  assert.deepEqual(page.sockets.map(({ sent }) => sent), [Array(3).fill({ type: "ping" })]);
});

test("one answer is enough for all that was sent before it", async (t) => {
  const page = await connectedPage(t);
  await page.wait(1000);
  page.connection.send(MOVE);
  await page.wait(3500);

  page.socket.answer();
  await page.wait(3000);

  assert.deepEqual(page.sockets.map(({ sent }) => sent.map(({ type }) => type)), [["move", "ping"]]);
});

test("four seconds of silence after a command lose the socket, whatever it says later", async (t) => {
  const page = await connectedPage(t);
  const stalled = page.socket;
  await page.wait(1000);
  page.connection.send(MOVE);

  await page.wait(3975);
  assert.equal(page.online, true);
  await page.wait(25);
  stalled.say({ ...STATE, version: 2 });

  assert.deepEqual([page.online, stalled.readyState, page.states], [false, 3, [STATE]]);
  assert.equal(await page.timeUntilNextSocket(), 250);
});

test("a socket that never opens is given up, and the next ones get longer, up to eight seconds", async (t) => {
  const page = await openPage(t);

  const times = [];
  for (let attempt = 0; attempt < 4; attempt++) times.push(await page.timeUntilNextSocket());

  assert.deepEqual(times, [4000 + 250, 6000 + 500, 8000 + 1000, 8000 + 2000]);
});

for (const [random, expected] of [
  [1, [250, 500, 1000, 2000, 4000, 8000, 8000]],
  [0, [125, 250, 500, 1000, 2000, 4000, 4000]],
]) {
  test(`pauses double up to ${expected.at(-1)} ms, and start afresh after a success`, async (t) => {
    const page = await openPage(t, { random });
    const pause = () => {
      page.socket.close();
      return page.timeUntilNextSocket();
    };

    const pauses = [];
    while (pauses.length < expected.length) pauses.push(await pause());
    page.socket.accept();

    assert.deepEqual(pauses, expected);
    assert.equal(await pause(), expected[0]);
  });
}

test("a busy site is left alone for the longest pause, and a command waits for it", async (t) => {
  const page = await connectedPage(t);
  const result = page.connection.send(MOVE);

  page.socket.close(4429);
  assert.equal(await page.timeUntilNextSocket(), 8000);
  page.socket.accept();
  page.socket.answer();

  assert.equal((await result).ok, true);
});

for (const code of [4401, 4404]) {
  test(`close code ${code} reloads the page instead of connecting again`, async (t) => {
    const page = await connectedPage(t);

    page.socket.close(code);

    assert.deepEqual([page.reloads, await page.timeUntilNextSocket()], [1, Infinity]);
  });
}

test("if the game's id cannot be had, the page is told why, and it is asked for again", async (t) => {
  let asked = 0;
  const page = await openPage(t, { gameId: async () => (asked++ ? "xyz" : Promise.reject(new Error("No network."))) });

  assert.deepEqual([page.waits, page.online, page.sockets], [["No network."], false, []]);
  await page.timeUntilNextSocket();

  assert.match(page.socket.url, /xyz$/);
});

test("if the site refuses to store the game, the command is refused, and only another tries again", async (t) => {
  const banned = new Error("Banned.", { cause: "forbidden" });
  let refusing = true;
  const page = await openPage(t, { gameId: async () => (refusing ? Promise.reject(banned) : "xyz") });

  assert.deepEqual(await page.connection.send(MOVE), { ok: false, code: "forbidden", message: "Banned." });
  refusing = false;
  assert.deepEqual([page.online, await page.timeUntilNextSocket()], [true, Infinity]);
  page.connection.send(HINT);
  await settle();
  page.socket.accept();

  assert.deepEqual(page.socket.commands.map(({ type }) => type), ["hint"]);
});

test("two reopenings at once leave one socket", async (t) => {
  const page = await connectedPage(t);

  await Promise.all([page.connection.reopen(), page.connection.reopen()]);

  assert.deepEqual(page.sockets.filter(({ readyState }) => readyState !== 3), [page.socket]);
});

for (const [target, event] of [
  ["window", "online"],
  ["window", "pageshow"],
  ["document", "visibilitychange"],
]) {
  test(`${event} checks an open socket, and replaces a lost one, at once`, async (t) => {
    const page = await connectedPage(t);

    page[target].dispatchEvent(new Event(event));
    assert.deepEqual(page.socket.sent, [{ type: "ping" }]);
    page.socket.close();
    page[target].dispatchEvent(new Event(event));
    await settle();

    assert.equal(page.sockets.length, 2);
    await page.wait(1000);
    assert.equal(page.sockets.length, 2, "the planned attempt is called off");
  });
}

test("hiding the page sends nothing", async (t) => {
  const page = await connectedPage(t);

  page.document.hidden = true;
  page.document.dispatchEvent(new Event("visibilitychange"));

  assert.deepEqual(page.socket.sent, []);
});
