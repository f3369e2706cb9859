"""Nobody is sent words that are kept from them, whatever happens in a room and wherever they look.

The story keeps its own account of who is where and has played what, and never asks the site.
"""

import datetime as dt
import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random

import pytest

from games.engine.commands import AskHint, Resign
from games.engine.refusals import Refusal
from games.play.broadcast import first_snapshot, read_snapshot
from games.puzzles.models import Puzzle
from tests.rooms.support import Person, accepted, committed, refusal, run_loops
from tests.support import stored_games

# No page uses these words for anything else, and in Solo no two people share one.
SOLO = {"mode": "solo", "start": "sheep", "target": "steel"}
CLUED = {"mode": "clued", "start": "beach", "target": "perch"}
SHORTEST = {"solo": {"steep", "sheel"}, "clued": {"peach"}}
ROUTES = {
    "Host": ["sweep", "sweet", "sleet", "sleep", "steep", "steel"],
    "Ada": ["sheer", "steer", "steel"],
    "Bo": ["sheen", "steen", "steel"],
    "Cy": ["cheep", "cheek", "cleek", "sleek", "steek", "steel"],
}
STAGES = ("not begun", "climbing", "finished")
VIEWERS = {
    *(f"{who}, {stage}" for who in ("member", "playing host") for stage in STAGES),
    *("host", "left", "removed", "outsider", "no cookie"),
}


@dataclass
class Round:
    terms: dict
    clock: int | None
    is_over: bool = False
    games: dict = field(default_factory=dict)
    words: dict = field(default_factory=dict)
    finished: set = field(default_factory=set)

    def route(self, name):
        return ROUTES[name] if self.terms is SOLO else ["peach", "perch"]

    def words_of(self, *names):
        return {word for name in names for word in self.words.get(name, ())} - {"steel", "perch"}

    @property
    def secrets(self):
        return SHORTEST[self.terms["mode"]] | self.words_of(*ROUTES)


class Story:
    def __init__(self, seed, clock):
        self.random, self.clock, self.log = Random(seed), clock, [f"seed {seed}"]
        self.people = {name: Person(name) for name in (*ROUTES, "Nobody")}
        self.host = self.people["Host"].make(host_plays=(host_plays := seed % 3 > 0))
        self.places = dict.fromkeys(self.people, "outsider") | {"Nobody": "no cookie"}
        self.places["Host"] = "member" if host_plays else "outsider"
        for name in ("Ada", "Bo", "Cy"):
            self.people[name].post("/api/me")
            self.people[name].code = self.host.code
        self.to_come, self.rounds = self.random.sample([SOLO, CLUED], 2), []
        for name in ("Ada", "Bo"):
            self.join(name)
        self.start("Host")

    @property
    def round(self):
        return self.rounds[-1]

    def step(self):
        """Something that can happen, happens."""
        weights = {self.advance: 30, self.join: 4, self.give_up: 2, self.leave: 1, self.remove: 1}
        weights |= {self.let_back: 2, self.end: 0.5, self.start: 8 if self.round.is_over else 0.3}
        [action] = self.random.choices(list(weights), list(weights.values()))
        name = self.random.choice(list(ROUTES))
        self.log.append(f"{action.__name__} {name}")
        action(name)
        present = {name for name, place in self.places.items() if place == "member"}
        if self.round.clock and self.round.finished and present <= self.round.finished:
            self.round.is_over = True

    def is_climbing(self, name, round_):
        return self.places[name] == "member" and not (round_.is_over or name in round_.finished)

    def join(self, name):
        if self.places[name] in ("outsider", "left") and name != "Host":
            self.people[name].join(self.host.code)
            self.places[name] = "member"

    def advance(self, name):
        person, round_ = self.people[name], self.round
        if not self.is_climbing(name, round_):
            return
        if name not in round_.games:
            round_.games[name], round_.words[name] = person.begin().game, []
            return
        word = round_.route(name)[len(round_.words[name])]
        round_.words[name].append(word)
        person.play(word)
        if word == round_.terms["target"]:
            round_.finished.add(name)

    def give_up(self, name):
        if self.is_climbing(name, self.round) and name in self.round.games:
            self.people[name].give_up()
            self.round.finished.add(name)

    def leave(self, name):
        if self.places[name] == "member" and name != "Host":
            self.people[name].do("leave")
            self._go(name, "left")

    def remove(self, name):
        if self.places[name] == "member" and name != "Host":
            self.host.change(self.people[name], removed=True)
            self._go(name, "removed")

    def let_back(self, name):
        if self.places[name] == "removed":
            self.host.change(self.people[name], removed=False)
            self.places[name] = "member"

    def start(self, _):
        if self.to_come:
            for earlier in self.rounds:
                earlier.is_over = True
            self.rounds.append(Round(self.to_come.pop(), self.random.choice([None, 60])))
            self.host.start(**self.round.terms, clock=self.round.clock)

    def end(self, _):
        if self.round.clock and self.random.random() < 0.5:
            self.clock.shift(60)
            run_loops()
        else:
            self.host.do("end")
        self.round.is_over = True

    def _go(self, name, place):
        self.places[name] = place
        if name in self.round.games:
            self.round.finished.add(name)

    def kind_of(self, name):
        if self.places[name] != "member":
            return "host" if name == "Host" else self.places[name]
        stage = STAGES[(name in self.round.games) + (name in self.round.finished)]
        return f"{'playing host' if name == 'Host' else 'member'}, {stage}"

    def may_see(self, name, round_):
        if self.places[name] == "member":
            return not self.is_climbing(name, round_)
        return name == "Host" and round_.is_over

    def kept_from(self, name):
        rounds = (each for each in self.rounds if not self.may_see(name, each))
        return {word for each in rounds for word in each.secrets - each.words_of(name)}


def words_in(text):
    """Those spelt out in tiles, too."""
    untiled = re.sub(r">\s*(\w)\s*<", r">\1<", text)
    untiled = re.sub(r"(?<=>\w)(</\w+>\s*<\w+[^>]*>)(?=\w<)", "", untiled)
    return set(re.findall(r"[a-z]+", f"{text} {untiled}".lower()))


def check_the_room(story, name):
    person, code, kept = story.people[name], story.host.code, story.kept_from(name)
    state, page = person.get(f"/api/rooms/{code}"), person.get(f"/rooms/{code}")
    others = [f"/rooms/{code}/results.csv", f"/rooms/{code}/screen", "/account/data"]
    for answer in (state, page, *map(person.get, others)):
        assert not words_in(answer.getvalue().decode()) & kept, answer.request["PATH_INFO"]

    round_ = story.round
    if story.may_see(name, round_):  # or a site that showed nothing would pass
        present = [each for each in ROUTES if story.places[each] == "member"]
        for answer in (state, page):
            assert round_.words_of(*present) <= words_in(answer.text)
            assert SHORTEST[round_.terms["mode"]] & words_in(answer.text)
    if name == "Host":
        on_the_wall = words_in(person.get(f"/rooms/{code}/screen").text)
        assert bool(on_the_wall & round_.secrets) == round_.is_over


def check_the_games(story, name):
    person, round_ = story.people[name], story.round
    for owner, game in round_.games.items():
        paths = [
            f"/api/games/{game}",
            *(f"/games/{game}{end}" for end in ("", "/route", "/review")),
        ]
        snapshot = read_snapshot(game)
        assert snapshot.text_for(None, "en") == ""
        if owner != name:
            assert {person.get(path).status_code for path in paths} == {404}
            assert refusal(person.post(f"/api/games/{game}/join")) == (404, "not_found")
        elif story.is_climbing(name, round_):
            for text in (snapshot.text_for(1, "en"), *(person.get(path).text for path in paths)):
                assert not words_in(text) & story.kept_from(name)


def check_the_rest_of_the_site(story, name):
    person, terms, kept = story.people[name], story.round.terms, story.kept_from(name)
    start, target = story.random.sample([terms["start"], terms["target"]], 2)
    pair = {"start": start, "target": target}
    if not story.is_climbing(name, story.round):
        assert SHORTEST[terms["mode"]] & set(accepted(person.get("/api/solve", **pair))["ladder"])
        return

    assert refusal(person.get("/api/solve", **pair)) == (403, "spoiler")
    assert refusal(person.post("/api/games", mode="clued", **pair)) == (403, "spoiler")
    own_room = accepted(person.post("/api/rooms", host_plays=False))["code"]
    own_rounds = f"/api/rooms/{own_room}/rounds"
    assert refusal(person.post(own_rounds, mode="clued", **pair)) == (403, "spoiler")
    accepted(person.post(own_rounds, **pair))
    assert accepted(person.post(f"/api/rooms/{own_room}/end"))["round"]["solution"] is None

    game = accepted(person.post("/api/games", mode="solo", **pair))["id"]
    with pytest.raises(Refusal, match="give away the round"):
        stored_games.command(game, 1, AskHint())
    with committed():
        stored_games.command(game, 1, Resign())
    pages = [
        *(person.get(path, **pair) for path in ("/solver", "/worksheet", "/practice")),
        person.get(f"/challenge/{start}/{target}", mode="clued"),
        person.get(f"/api/games/{game}"),
        *(person.get(f"/games/{game}{end}") for end in ("", "/route", "/review")),
        challenge := person.post(f"/api/games/{game}/challenge"),
        person.get(f"/rooms/{accepted(challenge)['code']}/results.csv"),
    ]
    for answer in pages:
        assert not words_in(answer.getvalue().decode()) & kept, answer.request["PATH_INFO"]
    assert not words_in(read_snapshot(game).text_for(1, "en")) & kept


@pytest.mark.parametrize(
    ("seeds", "looks"),
    [(range(6), 1), pytest.param(range(6, 26), 3, marks=pytest.mark.sqlite)],
)
@pytest.mark.slow
def test_no_viewer_is_sent_what_is_kept_from_them(dailies, clock, settings, seeds, looks):
    """Looking is dear, so each kind of viewer looks only so often in each kind of round."""
    settings.LADDER_RATE_LIMITS = False
    looked = Counter()
    for seed in seeds:
        story = Story(seed, clock)
        for _ in range(60):
            story.step()
            round_ = story.round
            for name in story.people:
                is_worth_it = round_.finished and round_.words_of(*ROUTES.keys() - {name})
                case = story.kind_of(name), round_.is_over, round_.terms["mode"]
                if is_worth_it and looked[case] < looks:
                    looked[case] += 1
                    try:
                        for check in (check_the_room, check_the_games, check_the_rest_of_the_site):
                            story.people["Nobody"].client.cookies.clear()
                            check(story, name)
                    except AssertionError as error:
                        error.add_note(f"{name}, as {case}, after {story.log}")
                        raise

    assert {kind for kind, is_over, _ in looked if not is_over} == VIEWERS
    assert {kind for kind, is_over, _ in looked if is_over} >= {"host", "outsider", "no cookie"}


def test_yesterdays_solution_and_its_hints_wait_for_a_round_on_its_words(dailies, host, ada):
    yesterday = {"start": "sheep", "target": "steel"}
    Puzzle.objects.filter(date=dt.date(2027, 3, 9)).delete()
    Puzzle(date=dt.date(2027, 3, 9), **yesterday).save()
    host.start(**yesterday)

    ada.game = accepted(ada.post("/api/daily/attempt", date="2027-03-09"))["id"]
    with pytest.raises(Refusal, match="give away the round"):
        ada.hint()
    ada.give_up()
    ada.game = accepted(ada.post("/api/daily/attempt"))["id"]
    ada.give_up()
    pages = ("/daily", "/daily/2027-03-09", "/daily/2027-03-09/result", "/daily/2027-03-10/result")

    assert not [page for page in pages if "steep" in words_in(ada.get(page).text)]
    host.do("end")
    assert [page for page in pages if "steep" in words_in(ada.get(page).text)]


def test_a_climber_cannot_watch_anyone_elses_game_on_the_rounds_words(host, ada):
    game = Person("Outsider").practise(start="dog", target="cat").play("dot", "cot", "cat").game
    paths = [f"/api/games/{game}", *(f"/games/{game}{end}" for end in ("", "/route", "/review"))]
    host.start()

    for answer in map(ada.get, paths):
        assert (answer.status_code, "give away the round" in answer.text) == (403, True)
    with pytest.raises(Refusal, match="give away the round"):
        first_snapshot(game, ada.player)

    ada.begin().give_up()
    assert {ada.get(path).status_code for path in paths} == {200}
