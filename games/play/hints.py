"""A hint's advice, which a worker process finds before the game is locked."""

import asyncio
import logging
from concurrent.futures import BrokenExecutor, Future
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine import rules
from games.engine.commands import AskHint
from games.engine.notes import Advice
from games.engine.position import Position
from games.engine.refusals import Refusal
from games.play.loaded_game import LoadedGame
from games.web.errors import BUSY
from games.web.refusals import NotAllowed, Unavailable
from games.words import workers

logger = logging.getLogger(__name__)


class Advised(NamedTuple):
    question: Position
    advice: Advice | None


class HintSearch(NamedTuple):
    question: Position
    answer: Future[Advice | None]

    def result(self) -> Advised:
        return Advised(self.question, self.answer.result())

    async def ends_within(self, seconds: float) -> bool:
        """Raises Refusal if the search fails."""
        try:
            if not self.answer.done():
                # Shielded, since others may be waiting for it too.
                await asyncio.wait_for(asyncio.shield(asyncio.wrap_future(self.answer)), seconds)
            self.answer.result()
        except TimeoutError:
            return False
        except BrokenExecutor:
            raise Unavailable(BUSY) from None
        except Exception:
            logger.exception("The search for a hint failed")
            raise NotAllowed(_("No hint can be worked out just now.")) from None
        return True


def begin_search(game_id: str, seat: int, command: AskHint) -> HintSearch | None:
    """None if the rules would refuse. They say why under the lock, unless it has a receipt."""
    position = LoadedGame.read(game_id).position
    try:
        rules.check_may_hint(position, seat, command.after)
    except Refusal:
        return None
    question = question_of(position, seat)
    return HintSearch(
        question,
        workers.for_play.ask(rules.advice_for, question, seat, language=position.language),
    )


def question_of(position: Position, seat: int) -> Position:
    """Only what the advice depends on, so that players who stand at the same place share it."""
    return Position(
        position.mode,
        position.start,
        position.target,
        moves=tuple(position.mode.moves_of(position, seat)),
        family=position.family,
        set_ladder=position.set_ladder,
        par_ladder=position.par_ladder,
        stretch=position.stretch,
        clues=position.clues,
        language=position.language,
    )
