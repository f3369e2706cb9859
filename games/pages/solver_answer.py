"""All that the solver's page shows for a pair. A worker process works it out, without Django."""

from itertools import islice
from typing import Any

from games.engine.puzzles.solved import solve_puzzle
from games.engine.refusals import Refusal
from games.play.route_map import draw_map
from solver import Dictionary
from solver.meanings import has_clues
from solver.search import search_steps
from solver.shortest import ShortestLadders, plainest_ladder
from solver.words import Tier

MOST_STEPS_SHOWN = 20_000


def answer_for(start: str, target: str, words: Dictionary) -> dict[str, Any]:
    try:
        puzzle = solve_puzzle(start, target, words)
    except Refusal as refusal:
        return {"error": refusal.message}
    shortest = ShortestLadders.between(start, target, words)
    needs_rare = puzzle.everyday_par != puzzle.par
    everyday = plainest_ladder(start, target, words, up_to=Tier.EVERYDAY) if needs_rare else None
    # The replay passes over every rude word that the shortest ladder can do without.
    rude = {word for word in words.graph(len(start)).words if words.tier(word) is Tier.RUDE}
    search = search_steps(start, target, words, used=rude - set(puzzle.solution))
    steps = islice(search, MOST_STEPS_SHOWN)
    return {
        "puzzle": puzzle,
        "has_clues": has_clues(puzzle.solution, words),
        "needs_rare": needs_rare,
        "everyday": everyday,
        "map": draw_map(shortest, width=480) if shortest else None,
        "search": {
            "start": start,
            "target": target,
            "answer": puzzle.solution,
            "steps": [step.enqueued for step in steps],
        },
    }
