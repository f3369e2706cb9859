"""Following members' games, inside the transactions that change them."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Sum

from games import prepared
from games.engine.commands import Play
from games.engine.values import Termination
from games.play.loaded_game import LoadedGame
from games.rooms.models import Assignment, Member, Room, Round, RoundResult
from games.rooms.rounds import end_if_all_finished
from games.rooms.scores import bonus_after, points_for
from games.rooms.store import lock_rooms, publish
from games.words.source import MAX_WORD_LENGTH
from games.words.wordlist import fold

MOST_WRONG_TRIES = 50
_PRESENT = Member.Status.PRESENT
_ENTRY = prepared.Select(RoundResult.objects.values("pk", "round", "member"), "game")
_ROUND = prepared.Select(Round.objects.all(), "pk")
_ROOMS = prepared.Select(Member.objects.values("room", "room__daily", "status"), "player")


class _Entry(NamedTuple):
    """A game's place in its round."""

    result_id: int
    round_id: int
    member_id: int


def record_progress(loaded: LoadedGame, **_: object) -> None:
    """A game ends once, under its lock, and its points are stored in that same transaction.

    A game outlasts its round, or its player's place in the room, by a commit. A move that gets in
    between counts, so that a game and its result always agree.
    """
    game, position = loaded.game, loaded.position
    if not game.room or not (game.begun_at or position.outcome):
        return
    rooms = lock_rooms([game.room])
    for room, entry in zip(rooms, map(_Entry._make, _ENTRY.rows(game.pk)), strict=False):
        progress = {"ladder": position.ladder(), "hints": len(position.hints)}
        progress["hinted_after"] = [hint.top for hint in position.hints]
        prepared.update(RoundResult, entry.result_id, progress)
        if position.outcome and (round_ := _ROUND.first(entry.round_id)):
            _finish(room, round_, entry, loaded)
        publish(room, urgent=False)


def record_wrong_try(game_id: str, command_id: str, move: Play, **_: object) -> None:
    results = RoundResult.objects.filter(game=game_id, finished=False)
    if not (codes := list(results.values_list("round__room", flat=True))):
        return
    with transaction.atomic():
        rooms, result = lock_rooms(codes), results.first()
        if not (rooms and result):  # it has just ended, or been deleted
            return
        ids = [each[0] for each in result.wrong_tries]
        if len(ids) < MOST_WRONG_TRIES and command_id not in ids:
            word = "".join(filter(str.isalpha, fold(move.word, rooms[0].language)))[
                :MAX_WORD_LENGTH
            ]
            result.wrong_tries.append([command_id, fold(move.after, rooms[0].language), word])
            result.save(update_fields=["wrong_tries"])
            publish(rooms[0], urgent=False)


def recount(room: Room, members: Iterable[Member]) -> None:
    """Their points and finished places, after results have been moved or deleted."""
    by_id = {member.pk: member for member in members}
    results = RoundResult.objects.filter(member__in=by_id, finished=True)
    scored = (
        results.filter(game__changed_at__gt=room.scored_since) if room.scored_since else results
    )
    points = dict(scored.values_list("member").annotate(Sum("points")))
    done = results.filter(round__assignment__is_current=True)
    done = done.exclude(game__reason=Termination.TIMEOUT)
    for member in by_id.values():
        member.points, member.finished = points.get(member.pk, 0), []
    for member_id, place in done.values_list("member", "round__place"):
        by_id[member_id].finished.append(place)
    Member.objects.bulk_update(by_id.values(), ["points", "finished"])


def announce_daily_progress(loaded: LoadedGame, **_: object) -> None:
    if loaded.game.day and (loaded.game.begun_at or loaded.position.outcome):
        rooms = _ROOMS.rows(loaded.seats[1].player_id)
        codes = (code for code, is_daily, status in rooms if is_daily and status == _PRESENT)
        for room in lock_rooms(codes):
            publish(room, urgent=False)


def _finish(room: Room, round_: Round, entry: _Entry, loaded: LoadedGame) -> None:
    game, position = loaded.game, loaded.position
    reached, points = game.reason == Termination.REACHED_TARGET, 0
    if reached:
        points = points_for(len(position.moves) - game.par, len(position.hints))
        if round_.clock and (bonus := bonus_after(round_.bonuses_given)):
            points += bonus
            prepared.update(Round, round_.pk, {"bonuses_given": round_.bonuses_given + 1})
        Member.objects.filter(pk=entry.member_id).update(points=F("points") + points)
    if round_.place and game.reason != Termination.TIMEOUT:
        _mark_finished(round_, entry.member_id)
    taken = game.changed_at - (round_.started_at if round_.clock else game.created_at)
    seconds = max(0, round(taken.total_seconds()))
    ending = {"finished": True, "reached": reached, "points": points, "seconds": seconds}
    prepared.update(RoundResult, entry.result_id, ending)
    if not (round_.ended_at or round_.is_homework):
        end_if_all_finished(room)


def _mark_finished(round_: Round, member_id: int) -> None:
    member = Member.objects.filter(pk=member_id)
    if Assignment.objects.filter(rounds=round_, is_current=True).exists():
        member.update(finished=[*member.values_list("finished", flat=True).get(), round_.place])
