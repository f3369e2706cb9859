"""A whole school on one process: its classes, its largest room, and its memory."""

import asyncio
import os
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from time import monotonic

from benchmarks.load.browsers import Browser, Page
from benchmarks.load.members import Member, Viewer
from benchmarks.load.players import few_at_a_time
from benchmarks.load.stage import Scenario, Stage, for_seconds, spread
from games.play.refusals import Spoiler
from solver import words_in
from solver.languages import shipped_languages

ROOMS, PUPILS = 30, 25
LIGHT_PLAY_SECONDS = int(os.environ.get("LIGHT_PLAY_SECONDS", 600))


class Class:
    """A teacher, who has the room and the wall open, and the pupils."""

    def __init__(self, teacher: Browser, code: str) -> None:
        self.teacher, self.code = teacher, code
        self.pupils = [Member(Browser(teacher.port), code) for _ in range(PUPILS)]

    @classmethod
    async def opened(cls, port: int) -> "Class":
        teacher = Browser(port)
        code = (await teacher.post("/api/rooms", host_plays=False)).json()["code"]
        await asyncio.gather(*(Viewer(teacher, code).open(query) for query in ("", "?screen")))
        return cls(teacher, code)


async def joining(stage: Stage) -> str:
    """Each is a newcomer, who loads the invitation and its files, joins, and loads the room."""
    classes = [await Class.opened(stage.port) for _ in range(ROOMS)]
    pupils = [pupil for each in classes for pupil in each.pupils]
    scout = classes[0].teacher
    files = await scout.static_files(await scout.get(f"/rooms/{classes[0].code}"))
    waits, refusals = [], []

    async def arrive(number: int, pupil: Member) -> None:
        await asyncio.sleep(number * 50 / len(pupils))
        began = monotonic()
        await pupil.browser.get(f"/rooms/{pupil.code}")
        await pupil.browser.load(files, has_copies=False)
        refusals.append(await pupil.join(f"Pupil {number}"))
        await pupil.browser.get(f"/rooms/{pupil.code}")
        pupil.browser.close()
        waits.append(monotonic() - began)

    async with stage.measured():
        await asyncio.gather(*map(arrive, range(len(pupils)), pupils))
    return (
        f"{len(waits)} joined, with {len(files)} files: {spread(waits)}; {sum(refusals)} refusals"
    )


async def starting(over_seconds: float, by_http: bool, stage: Stage) -> str:
    """Each pupil moves the moment that they have a board, and is timed from then."""
    classes = [await Class.opened(stage.port) for _ in range(ROOMS)]
    await few_at_a_time(p.join(f"P{n}") for each in classes for n, p in enumerate(each.pupils))
    await asyncio.sleep(4)
    waits, refusals = [], Counter[str]()

    async def insist(who: str, ask: Callable[[], Awaitable]) -> dict:
        while (answer := await ask()).status == 503:
            refusals[who] += 1
            await asyncio.sleep(1)
        return answer.json()

    async def move(pupil: Member) -> None:
        await pupil.hear_of(1)
        began, browser, board = monotonic(), pupil.browser, pupil
        if by_http:
            game = await insist("pupils", partial(browser.post, f"/api/rooms/{pupil.code}/play"))
            board = Page(stage.port, game["id"], browser.cookies["sessionid"])
        assert (await board.ask("move", after="cat", word="cot"))["ok"]
        waits.append(monotonic() - began)

    async def start(number: int, class_: Class) -> None:
        await asyncio.sleep(number * over_seconds / ROOMS)
        round_ = {"start": "cat", "target": "dog", "clock": 300}
        ask = partial(class_.teacher.post, f"/api/rooms/{class_.code}/rounds", **round_)
        await asyncio.gather(insist("teachers", ask), *map(move, class_.pupils))

    async with stage.measured():
        await asyncio.gather(*map(start, range(ROOMS), classes))
    return (
        f"{len(waits)} first moves, {spread(waits)}; all in {stage.ended - stage.began:.1f} s; "
        f"503s: {dict(refusals) or 'none'}"
    )


async def _largest_room(stage: Stage) -> tuple[Browser, str]:
    """Its host has also played 5,000 games."""
    host = Browser(stage.port)
    code = (await host.post("/api/rooms", host_plays=False)).json()["code"]
    filling = f"from benchmarks.load.stock import fill_room; fill_room({code!r})"
    await asyncio.to_thread(stage.server.sites[0].shell, filling)
    await asyncio.sleep(2)
    return host, code


async def downloads(stage: Stage) -> str:
    (host, code), [server] = await _largest_room(stage), stage.server.processes
    before = most = server.memory_info().rss
    paths = f"/rooms/{code}/results.csv", "/account/data"
    async with stage.measured():
        fetching = asyncio.gather(*map(host.get, paths))
        while not fetching.done():
            most = max(most, server.memory_info().rss)
            await asyncio.sleep(0.1)
    sizes = " and ".join(f"{len(each.text) / 1e6:.1f}" for each in fetching.result())
    seconds = stage.ended - stage.began
    return f"{sizes} MB in {seconds:.0f} s, with {(most - before) / 1e6:.0f} MB more memory"


async def clearing(stage: Stage) -> str:
    host, code = await _largest_room(stage)
    async with stage.measured():
        (await host.post(f"/api/rooms/{code}/close")).json()
    return f"the room is gone after {stage.ended - stage.began:.1f} s"


async def light_play(codes: list[str], stage: Stage) -> str:
    """In each language, round and round: every page and search that takes memory."""
    sizes, [server] = [], stage.server.processes

    async def play() -> None:
        while True:
            for code in codes:
                await _try_everything(stage, code)
                family = [server, *server.children()]
                sizes.append((sum(each.memory_full_info().pss for each in family), len(family)))

    stage.began = monotonic()
    await for_seconds(LIGHT_PLAY_SECONDS, [play()])
    stage.ended = monotonic()
    most, processes = max(sizes)
    return f"at most {most / 1e6:.0f} MB (proportional), in {processes} processes"


async def _try_everything(stage: Stage, language: str) -> None:
    browser, (start, *_, target) = Browser(stage.port), words_in(language).language.example
    for page in (
        "/?",
        "/daily?",
        "/packs?",
        "/worksheet?",
        f"/solver?start={start}&target={target}&",
    ):
        assert (await browser.get(f"{page}language={language}")).status == 200
    await browser.get(f"/api/words/{start}?language={language}")
    await browser.post("/api/practice", language=language)
    await browser.post("/api/chains", words=[start, target], language=language)
    for length in (3, 4, 5):
        terms = {"mode": "duel", "bot": "hard", "length": length, "language": language}
        page = await stage.new_game(browser, **terms)
        await page.ask("hint")
        if (answer := await page.ask("hint"))["ok"]:
            await page.ask("move", after=page.state["start"], word=answer["hint"]["word"])
            await page.until(lambda state: len(state["moves"]) == 2 or state["outcome"])
        else:  # now and then, it would give away the daily or the practice ladder
            assert answer["code"] == Spoiler.code, answer
        await page.ask("resign")
        await browser.get(f"/games/{page.state['id']}/review")
        page.close()
    browser.close()


SCENARIOS = {
    "joining": Scenario(joining),
    "starting": Scenario(partial(starting, 5, False)),
    "starting-at-once": Scenario(partial(starting, 0, False)),
    "starting-by-http": Scenario(partial(starting, 0, True)),
    "downloads": Scenario(downloads),
    "clearing": Scenario(clearing),
    "memory": Scenario(partial(light_play, ["en"]), pause=0.5),
    "memory-in-five": Scenario(partial(light_play, list(shipped_languages())), pause=0.5),
}
