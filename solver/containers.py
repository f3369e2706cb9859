"""The Stack and Queue that the breadth-first search is written in."""

from __future__ import annotations

from collections import deque
from collections.abc import Sized
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")

_Link: TypeAlias = "tuple[T, _Link[T]] | None"


class _Container(Sized):
    __slots__ = ()

    def size(self) -> int:
        return len(self)

    def is_empty(self) -> bool:
        return len(self) == 0


class Stack(_Container, Generic[T]):
    """Last in, first out. Links are immutable, so a clone shares them and costs O(1)."""

    __slots__ = ("_size", "_top")

    def __init__(self) -> None:
        self._top: _Link[T] = None
        self._size = 0

    def push(self, item: T) -> None:
        self._top = (item, self._top)
        self._size += 1

    def pop(self) -> T:
        if self._top is None:
            raise IndexError("pop from an empty stack")
        item, self._top = self._top
        self._size -= 1
        return item

    def peek(self) -> T:
        if self._top is None:
            raise IndexError("peek at an empty stack")
        return self._top[0]

    def clone(self) -> Stack[T]:
        twin: Stack[T] = object.__new__(Stack)
        twin._top, twin._size = self._top, self._size
        return twin

    def __len__(self) -> int:
        return self._size


class Queue(_Container, Generic[T]):
    """First in, first out."""

    __slots__ = ("_items",)

    def __init__(self) -> None:
        self._items: deque[T] = deque()

    def enqueue(self, item: T) -> None:
        self._items.append(item)

    def dequeue(self) -> T:
        if not self._items:
            raise IndexError("dequeue from an empty queue")
        return self._items.popleft()

    def __len__(self) -> int:
        return len(self._items)
