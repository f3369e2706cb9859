"""What real crowds do."""

import asyncio
from itertools import pairwise
from time import monotonic

from benchmarks.load.browsers import Browser, Page
from benchmarks.load.players import few_at_a_time
from benchmarks.load.stage import BUSY_SECONDS, Scenario, Stage, for_seconds, spread
from solver import shortest_ladder
from tests.support.classic import wander


async def restart(stage: Stage) -> str:
    pages = []

    async def open_page(game_id: str, session: str) -> None:
        pages.append(page := Page(stage.port, game_id, session))
        await page.until()

    pairs = stage.server.pairs
    await few_at_a_time(open_page(pair.game_id, each) for pair in pairs for each in pair.sessions)
    await asyncio.sleep(4)
    stopped = monotonic()
    await asyncio.to_thread(stage.server.restart)
    async with stage.measured():
        while not all(page.state for page in pages):
            await asyncio.sleep(0.2)
    back = sum(bool(page.state) for page in pages)
    return f"{back:,} of {len(pages):,} pages are back {stage.ended - stopped:.1f} s after the stop"


async def reviews(stage: Stage) -> str:
    page = await stage.new_game(Browser(stage.port), mode="solo", start="cold", target="warm")
    for after, word in pairwise(wander("cold", "warm", 200)):
        await page.ask("move", after=after, word=word)
    await page.ask("resign")
    waits = []

    async def read() -> None:
        browser = Browser(stage.port)
        while True:
            began = monotonic()
            if (await browser.get(f"/games/{page.state['id']}/review")).status == 200:
                waits.append(monotonic() - began)

    async with stage.measured():
        await for_seconds(BUSY_SECONDS, (read() for _ in range(10)))
    return f"{len(waits)} reviews, {spread(waits)}"


async def one_core(stage: Stage) -> str:
    """Two load the home page without a pause, while Duels are reviewed one by one."""
    browsers, paths, waits = [Browser(stage.port), Browser(stage.port)], [], []
    for word in ("tome", "home", "come", "some"):  # a short Duel leaves the most to search
        host = await stage.new_game(browsers[0], mode="duel", start="dome", target="film")
        await browsers[1].post(f"/api/games/{host.state['id']}/join")
        guest = Page(stage.port, host.state["id"], browsers[1].cookies["sessionid"])
        first, second = (host, guest) if (await guest.until())["turn"] == 1 else (guest, host)
        await first.ask("move", after="dome", word=word)
        await second.ask("resign")
        paths.append(f"/games/{host.state['id']}/review")

    async def browse(browser: Browser) -> None:
        while len(waits) < len(paths):
            await browser.get("/")

    async def read() -> None:
        for path in paths:
            began = monotonic()
            while (page := await browsers[0].get(path)).status != 200:
                await asyncio.sleep(int(page.headers["refresh"]))
            waits.append(monotonic() - began)

    async with stage.measured():
        await asyncio.gather(read(), *map(browse, browsers))
    return f"{len(waits)} of {len(paths)} reviews, {spread(waits)}"


async def hints(stage: Stage) -> str:
    puzzle = {"mode": "solo", "start": "impone", "target": "rudest"}
    pages = [await stage.new_game(Browser(stage.port), **puzzle) for _ in range(10)]
    waits = []

    async def follow_hints(page: Page) -> None:
        while page.state.get("status") != "over":
            began = monotonic()
            await page.ask("hint")
            waits.append(monotonic() - began)
            await _play(page, (await page.ask("hint"))["hint"]["word"])
            await asyncio.sleep(0.2)

    async with stage.measured():
        await for_seconds(BUSY_SECONDS, map(follow_hints, pages))
    return f"{len(waits):,} hints, {spread(waits)}"


async def bots(stage: Stage) -> str:
    replies = []

    async def play_bots(number: int) -> None:
        browser = Browser(stage.port)
        await asyncio.sleep(number / 20)
        while True:
            page = await stage.new_game(browser, mode="duel", bot="hard", hints=9)
            while (state := await page.until())["status"] == "playing":
                await page.ask("hint")
                hint = (await page.ask("hint")).get("hint")
                ladder, target = state["ladder"], state["target"]
                word = hint["word"] if hint else shortest_ladder(ladder[-1], target, used=ladder)[1]
                began = monotonic()
                await _play(page, word)
                if (await page.until())["turn"]:
                    await page.until(lambda state: state["turn"] != 2)
                    replies.append(monotonic() - began)
                await asyncio.sleep(0.5)
            page.close()

    async with stage.measured():
        await for_seconds(2 * BUSY_SECONDS, map(play_bots, range(40)))
    return f"{len(replies):,} replies from bots, {spread(replies)}"


async def midnight(stage: Stage) -> str:
    """One in five has never been to the site, and so fetches every static file."""
    scout = Browser(stage.port)
    files = await scout.static_files(await scout.get("/daily"))
    daily = (await scout.get("/api/daily")).json()
    word = shortest_ladder(daily["start"], daily["target"])[1]
    loads, moves, pages = [], [], []

    async def arrive(number: int) -> None:
        await asyncio.sleep(number / 50)
        is_regular = number % 5 > 0
        session = stage.server.pairs[number].sessions[0] if is_regular else ""
        browser, began = Browser(stage.port, session), monotonic()
        while (page := await browser.get("/daily")).status != 200:
            await asyncio.sleep(int(page.headers["refresh"]))
        await browser.load(files, has_copies=is_regular)
        loads.append(monotonic() - began)
        began = monotonic()
        while (attempt := await browser.post("/api/daily/attempt")).status != 200:
            await asyncio.sleep(1)
        pages.append(game := Page(stage.port, attempt.json()["id"], browser.cookies["sessionid"]))
        browser.close()
        if (await game.ask("move", after=daily["start"], word=word))["ok"]:
            moves.append(monotonic() - began)

    cpu_before = stage.server.cpu_seconds()
    async with stage.measured():
        await asyncio.gather(*map(arrive, range(500)))
    cpu = 1000 * (stage.server.cpu_seconds() - cpu_before) / 500
    return (
        f"the page and its {len(files)} files, {spread(loads)}; {len(moves)} first moves, "
        f"{spread(moves)}; {cpu:.0f} ms of processor time an arrival"
    )


async def watchers(stage: Stage) -> str:
    pages = [Page(stage.port, stage.witnessed_game) for _ in range(300)]
    await asyncio.gather(*(page.until() for page in pages))
    first = pages[0].state["version"]
    async with stage.measured():
        await asyncio.sleep(2 * BUSY_SECONDS)
    seen = [page.state["version"] - first for page in pages]
    return f"the watchers are {min(seen)} to {max(seen)} moves on"


SCENARIOS = {
    "restart": Scenario(restart, stocked_games=1000),
    "reviews": Scenario(reviews, has_limits=False),
    "one-core": Scenario(one_core, on_one_core=True),
    "hints": Scenario(hints),
    "bots": Scenario(bots),
    "midnight": Scenario(midnight, stocked_games=500),
    "watchers": Scenario(watchers, pause=0.25),
}


async def _play(page: Page, word: str) -> None:
    await page.ask("move", after=(await page.until())["ladder"][-1], word=word)
    await page.until(lambda state: word in state["ladder"])
