"""The stack/queue search: it validates puzzles, gives hints and declares ties."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.containers import Queue, Stack
from solver.dictionary import Dictionary, english
from solver.words import Tier, normalize


class SearchResult(NamedTuple):
    ladder: list[str] | None
    max_queue: int


def search(
    start: str, end: str, words: Dictionary, *, used: Iterable[str] = (), up_to: Tier = Tier.RUDE
) -> SearchResult:
    """Breadth-first search over a queue of stacks, each stack a ladder from `start`.

    Words in `used` start out as seen. Words between the two ends are of tier `up_to` or milder.
    """
    start, end = normalize(start), normalize(end)
    if len(start) != len(end) or start not in words or end not in words:
        return SearchResult(None, 0)

    stack: Stack[str] = Stack()
    stack.push(start)
    queue: Queue[Stack[str]] = Queue()
    queue.enqueue(stack)
    seen = {start, *used}
    max_queue = 1

    while len(queue):
        stack = queue.dequeue()
        if stack.peek() == end:
            return SearchResult(_unstack(stack), max_queue)
        for word in words.neighbours(stack.peek()):
            if word not in seen and (word == end or words.tier(word) <= up_to):
                seen.add(word)
                longer = stack.clone()
                longer.push(word)
                queue.enqueue(longer)
        max_queue = max(max_queue, len(queue))
    return SearchResult(None, max_queue)


def find_word_ladder(start: str, end: str, words: Dictionary | None = None) -> list[str] | None:
    """A shortest ladder by the stack/queue search, or None. The shipped list by default."""
    return search(start, end, english() if words is None else words).ladder


def _unstack(stack: Stack[str]) -> list[str]:
    return [stack.pop() for _ in range(len(stack))][::-1]
