"""The report and the state of the largest homework: `python -m benchmarks.lessons`."""

from functools import partial
from statistics import median

from benchmarks.curation import beside_a_game, running_site, timed

SIZES = ((30, 5), (200, 5), (200, 50))
LADDER = {"words": ["at", "cat", "cap", "clap", "clip", "lip"]}

# Every member has finished every ladder, with two wrong tries in each.
RESULTS = """
from games.play.models import Game
from games.players.models import Player
from games.rooms.models import Member, Room, RoundResult

room = Room.objects.get(pk={code!r})
rounds = list(room.rounds.all())
players = Player.objects.bulk_create(Player(username=f"{code}-{{n}}") for n in range({members}))
members = Member.objects.bulk_create(
    Member(room=room, player=each, name=each.username, finished=[r.place for r in rounds])
    for each in players
)
for round_ in rounds:
    games = [round_.unsaved_game(room) for _ in members]
    for game in games:
        game.status, game.reason = "over", "reached_target"
    RoundResult.objects.bulk_create(
        RoundResult(
            round=round_, member=member, game=game, ladder=round_.solution, finished=True,
            reached=True, wrong_tries=[["1", "cat", "cot"], ["2", "cap", "cup"]],
        )
        for member, game in zip(members, Game.objects.bulk_create(games))
    )
"""


def main() -> None:
    with running_site() as site:
        for members, ladders in SIZES:
            host = site.visitor()
            pack = host.post("/api/packs", puzzles=[LADDER] * ladders).json()["slug"]
            code = host.post("/api/rooms", host_plays=False).json()["code"]
            host.post(f"/api/rooms/{code}/assign", pack=pack, pace="own").raise_for_status()
            site.shell(RESULTS.format(code=code, members=members))
            report = partial(host.get, f"/rooms/{code}/report")
            assert f"{members} of {members} finished" in report().text
            seconds = median(timed(report) for _ in range(5))
            size = len(host.get(f"/api/rooms/{code}").content) / 1000
            print(f"{members} by {ladders}: report {seconds:.2f} s, state {size:.0f} KB")
        beside_a_game(site, "The largest report", report)


if __name__ == "__main__":
    main()
