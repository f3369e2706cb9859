import datetime as dt
import re
from typing import Annotated

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import BaseModel, BeforeValidator

from games.daily import days, services
from games.play.schemas import IsoTime, State
from games.play.states import state_for
from games.players.identity import ensure_player
from games.web.limits import AddressLimit
from games.web.schemas import GET_ERRORS, POST_ERRORS, Error
from games.words.languages import InLanguage, language_asked
from games.words.wordlist import fold

router = Router()
ATTEMPTS = AddressLimit("daily attempts", per_minute=3000)  # a whole school may share an address


def _iso_date(text: object) -> dt.date:
    try:
        return dt.date.fromisoformat(str(text) if re.fullmatch(r"....-..-..", str(text)) else "")
    except ValueError:
        raise ValueError(_("Give a day as YYYY-MM-DD.")) from None


IsoDate = Annotated[dt.date, BeforeValidator(_iso_date)]


class Dated(InLanguage):
    date: IsoDate | None = None
    start: str | None = None
    target: str | None = None

    @property
    def seen(self) -> tuple[str, str] | None:
        """The pair that the player was shown, which a curator may have replaced since."""
        if self.start and self.target:
            return fold(self.start, self.word_language), fold(self.target, self.word_language)
        return None


class Daily(BaseModel):
    date: dt.date
    number: int
    language: str
    title: str
    start: str
    target: str
    par: int
    everyday_par: int | None
    next_at: IsoTime


TODAY = Dated()


@router.get("/daily", auth=None, response={200: Daily, 404: Error, **GET_ERRORS})
def daily(request: HttpRequest, date: IsoDate | None = None, language: str | None = None) -> Daily:
    """The puzzle of today or of a past day."""
    day, language = date or timezone.localdate(), language_asked(language)
    puzzle = days.puzzle_of(day, language)
    return Daily(
        date=day,
        number=days.number_of(day, language),
        language=language,
        title=puzzle.title,
        start=puzzle.start,
        target=puzzle.target,
        par=puzzle.par,
        everyday_par=puzzle.everyday_par,
        next_at=days.next_turn().isoformat(),
    )


@router.post("/daily/attempt", response={200: State, 404: Error, 409: Error, **POST_ERRORS})
def attempt(request: HttpRequest, body: Dated = TODAY) -> State:
    """This player's Solo game for a day, made if need be."""
    ATTEMPTS.spend(request)
    day, language = body.date or timezone.localdate(), body.word_language
    loaded = services.ensure_attempt(ensure_player(request), day, language, body.seen)
    return state_for(loaded, 1)
