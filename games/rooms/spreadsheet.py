"""A room's results, as a table for its host."""

from collections.abc import Iterator, Mapping

from django.utils import timezone

from games.rooms import daily_table
from games.rooms.loaded_room import players_shown_words
from games.rooms.models import Member, Room, Round, RoundResult
from games.rooms.states import fit_to_show
from games.web.csv_files import Cell, Table
from games.words.wordlist import listed_words

HEADER = (
    *("round", "start", "target", "par", "name"),
    *("steps", "hints", "seconds", "points", "ladder", "wrong_tries", "wrong_words"),
)


def results_in_parts(room: Room) -> Iterator[Table]:
    """A row for each member and round. A ladder is left out until the host may see it."""
    yield [HEADER]
    words = listed_words(room.language)
    for round_, members, results in _rounds(room):
        rows: list[list[Cell]] = []
        host = [member for member in members if member.player_id == room.host_id]
        shows_words = bool(results) and (
            round_.is_homework or bool(players_shown_words(room, host, round_, results))
        )
        for member in members:
            row: list[Cell] = [round_.number, round_.start, round_.target, round_.par, member.name]
            if result := results.get(member.pk):
                ladder = " ".join((shows_words and fit_to_show(result.ladder, room, words)) or ())
                row += [result.steps, result.hints, result.seconds, result.points, ladder]
                rows.append([*row, len(result.wrong_tries), " ".join(result.wrong_words)])
            elif member.is_present:
                rows.append([*row, None, None, None, 0, None, None, None])
        yield rows


def _rounds(room: Room) -> Iterator[tuple[Round, list[Member], Mapping[int, RoundResult]]]:
    """Someone who has left keeps the rounds that they played, but their dailies are their own."""
    members = list(room.members.exclude(status=Member.Status.REMOVED))
    if room.daily:
        present = [member for member in members if member.is_present]
        yield from daily_table.rounds_since(
            timezone.localdate(room.created_at), present, room.language
        )
    for pk in list(room.rounds.values_list("pk", flat=True)):
        if round_ := room.rounds.filter(pk=pk).first():  # unless it has just been deleted
            yield round_, members, {result.member_id: result for result in round_.results.all()}
