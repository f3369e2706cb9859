"""What a seated player can ask of a game. `after` is the top word that they saw."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Play:
    word: str
    after: str


@dataclass(frozen=True)
class Undo:
    after: str


@dataclass(frozen=True)
class AskHint:
    after: str | None = None


@dataclass(frozen=True)
class Resign:
    pass


@dataclass(frozen=True)
class OfferTie:
    pass


@dataclass(frozen=True)
class DeclineTie:
    """Calls off an offer, whoever made it."""


@dataclass(frozen=True)
class Abandon:
    pass


Command: TypeAlias = Play | Undo | AskHint | Resign | OfferTie | DeclineTie | Abandon
