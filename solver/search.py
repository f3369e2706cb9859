"""The stack/queue search: it validates puzzles, gives hints and declares ties."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from solver.containers import Queue, Stack
from solver.dictionary import Dictionary, english
from solver.words import Tier


class Step(NamedTuple):
    """One turn of the search."""

    stack: Stack[str]
    """The stack that was dequeued."""
    enqueued: list[str]
    """The words that were pushed onto clones of it, in the order that these joined the queue."""
    queue_length: int
    found: bool

    @property
    def ladder(self) -> list[str]:
        """The dequeued stack's words, from the start to the top."""
        stack = self.stack.clone()
        return [stack.pop() for _ in range(len(stack))][::-1]


class SearchResult(NamedTuple):
    ladder: list[str] | None
    max_queue: int
    """The longest that the queue became: 0 where the search could not begin."""


def search_steps(
    start: str, end: str, words: Dictionary, *, used: Iterable[str] = (), up_to: Tier = Tier.RUDE
) -> Iterator[Step]:
    """Breadth-first search over a queue of stacks, each stack a ladder from `start`.

    Words in `used` start out as seen. Words between the two ends are of tier `up_to` or milder.
    """
    start, end = words.fold(start), words.fold(end)
    if not words.may_join(start, end) or start not in words or end not in words:
        return

    stack: Stack[str] = Stack()
    stack.push(start)
    queue: Queue[Stack[str]] = Queue()
    queue.enqueue(stack)
    seen = {start, *used}
    any_tier = up_to == max(Tier)

    while len(queue):
        stack = queue.dequeue()
        top = stack.peek()
        if top == end:
            yield Step(stack, [], len(queue), True)
            return
        enqueued = []
        for word in words.neighbours(top):
            if word not in seen and (any_tier or word == end or words.tier(word) <= up_to):
                seen.add(word)
                longer = stack.clone()
                longer.push(word)
                queue.enqueue(longer)
                enqueued.append(word)
        yield Step(stack, enqueued, len(queue), False)


def search(
    start: str, end: str, words: Dictionary, *, used: Iterable[str] = (), up_to: Tier = Tier.RUDE
) -> SearchResult:
    """Run the search to its end."""
    max_queue = 0
    for step in search_steps(start, end, words, used=used, up_to=up_to):
        if step.queue_length >= max_queue:
            max_queue = step.queue_length or 1  # before any step, the queue held the start
        if step.found:
            return SearchResult(step.ladder, max_queue)
    return SearchResult(None, max_queue)


def is_cut_off(start: str, end: str, words: Dictionary, *, used: Iterable[str] = ()) -> bool:
    """Whether the search finds no ladder. It is run from each end in turn, until one runs out."""
    used = set(used) - {start}
    searches = (search_steps(*ends, words, used=used) for ends in ((start, end), (end, start)))
    turns = chain.from_iterable(zip(*searches, strict=False))
    return end in used or not any(step.found for step in turns)


def find_word_ladder(
    start: str, end: str, words: Dictionary | None = None, *, stretch: bool = False
) -> list[str] | None:
    """A shortest ladder by the stack/queue search, or None. The shipped list by default."""
    return search(start, end, (english() if words is None else words).with_stretch(stretch)).ladder
