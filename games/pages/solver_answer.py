"""All that the solver's page shows for a pair. A worker process works it out, without Django."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import Any

from games.engine.puzzles.solved import solve_puzzle
from games.engine.refusals import Refusal
from games.play.route_map import draw_maps
from games.play.secrets import Secret, given_away
from solver import Dictionary
from solver.meanings import has_clues
from solver.search import Step, search_steps
from solver.shortest import ShortestLadders, plainest_ladder
from solver.words import Tier

MOST_STEPS_SHOWN = 20_000


def answer_for(
    start: str, target: str, stretch: bool, secrets: Sequence[Secret], words: Dictionary
) -> dict[str, Any]:
    """A part that would give away a secret is left out, and all of it if the answer would."""
    words = words.suited_to(start, target).with_stretch(stretch)
    try:
        puzzle = solve_puzzle(start, target, words)
    except Refusal as refusal:
        return {"refusal": refusal.with_traceback(None)}
    if secret := given_away(puzzle.solution, secrets):
        return {"error": secret.why, "is_secret": True}
    shortest = ShortestLadders.between(start, target, words)
    needs_rare = puzzle.everyday_par != puzzle.par
    everyday = plainest_ladder(start, target, words, up_to=Tier.EVERYDAY) if needs_rare else None
    # The replay passes over every rude word that the shortest ladder can do without.
    rude = {word for word in words.graph(len(start)).words if words.tier(word) is Tier.RUDE}
    search = search_steps(start, target, words, used=rude - set(puzzle.solution))
    steps, search_secret = _replay(islice(search, MOST_STEPS_SHOWN), secrets)
    maps = draw_maps(shortest, width=480) if shortest else []
    return {
        "puzzle": puzzle,
        "has_clues": has_clues(puzzle.solution, words),
        "needs_rare": needs_rare,
        "everyday": everyday,
        "everyday_secret": given_away(everyday or [], secrets),
        "maps": maps,
        "map_secret": given_away([word for each in maps for word in each.words], secrets),
        "search_secret": search_secret,
        "search": {"start": start, "target": target, "answer": puzzle.solution, "steps": steps},
    }


def _replay(
    search: Iterable[Step], secrets: Sequence[Secret]
) -> tuple[list[list[str]], Secret | None]:
    """The words that each step enqueued, and the secret that cuts them short, if one does.

    It stops before any stack as tall as the one that would give the secret away. Stopping just
    before that one would point it out, at the front of the queue.
    """
    steps: list[list[str]] = []
    for _, of_a_height in groupby(search, lambda step: len(step.ladder)):
        level = list(of_a_height)
        for stack in ([*step.ladder, word] for step in level for word in step.enqueued):
            # Among so many, one that only passes near both ends tells nobody anything.
            named = (secret for secret in secrets if not {*secret.pair}.isdisjoint(stack))
            if secret := given_away(stack, named):
                return steps, secret
        steps += [step.enqueued for step in level]
    return steps, None
