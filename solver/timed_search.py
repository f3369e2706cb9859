"""One pair, solved and timed, as `ladder solve` reports it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from time import perf_counter

from solver.dictionary import Dictionary
from solver.routes import shortest_ladder
from solver.search import search


@dataclass(frozen=True)
class TimedSearch:
    start: str
    end: str
    ladder: list[str] | None
    max_queue: int | None
    seconds: float

    @classmethod
    def run(cls, start: str, end: str, words: Dictionary, *, fast: bool) -> TimedSearch:
        if not obstacles(start, end, words):
            words.graph(len(start))  # built first, so that the time is the search's alone
        began = perf_counter()
        ladder, max_queue = (
            (shortest_ladder(start, end, words), None) if fast else search(start, end, words)
        )
        return cls(start, end, ladder, max_queue, perf_counter() - began)

    def as_text(self) -> str:
        if self.ladder:
            result = f"ladder length = {len(self.ladder)}: [{', '.join(self.ladder)}]."
        else:
            result = f"There is no word ladder between {self.start} and {self.end}!"
        queue = "" if self.max_queue is None else f" Maximum queue length = {self.max_queue}"
        return f"{self.seconds:.6f} seconds: {result}{queue}"

    def as_json(self) -> str:
        return json.dumps(
            {
                "start": self.start,
                "end": self.end,
                "ladder": self.ladder,
                "steps": len(self.ladder) - 1 if self.ladder else None,
                "max_queue": self.max_queue,
                "seconds": round(self.seconds, 6),
            }
        )


def obstacles(start: str, end: str, words: Dictionary) -> list[str]:
    """Why no search between the two can even begin."""
    missing = [word for word in dict.fromkeys((start, end)) if word not in words]
    reasons = [f"{word!r} is not in the dictionary." for word in missing]
    if not words.may_join(start, end):
        reasons.append(f"{start!r} and {end!r} differ in length: {len(start)} and {len(end)}.")
    return reasons
