"""What a search of the puzzle list matches."""

import calendar
import json
import re

from django.db.models import Q
from django.utils.text import smart_split

from games.words.wordlist import fold

_BETWEEN_WORDS = re.compile(r"\s+(to|->|→)\s+", re.IGNORECASE)
_PAR = re.compile(r"\bpar[\s:=]*([0-9]{1,3})\b", re.IGNORECASE)
_MONTHS = calendar.month_abbr[1:]
_DAY = re.compile(rf"\b([0-9]{{1,2}}) ({'|'.join(_MONTHS)})(?: ([0-9]{{4}}))?\b", re.I | re.ASCII)
_WHOLE = Q(fault="")  # a broken puzzle's figures no longer hold


def matching(search: str, language: str) -> Q:
    search = _DAY.sub(_in_digits, search)
    pars = [_WHOLE & Q(par=par) for par in _PAR.findall(search)]
    terms = smart_split(_BETWEEN_WORDS.sub(" ", _PAR.sub(" ", search)))
    return Q(*pars, *(_term(term.strip("\"'"), language) for term in terms))


def _in_digits(written: re.Match[str]) -> str:
    """The list shows `4 Jan 2027`. With no year, `4 Jan` gives `-01-04`."""
    day, month, year = written.groups("")
    return f"{year}-{_MONTHS.index(month.title()) + 1:02}-{day:0>2}"


def _term(term: str, language: str) -> Q:
    if re.fullmatch(r"[0-9]{1,3}", term):  # a number by itself, not a digit of a year
        return (_WHOLE & Q(par=term)) | Q(title__regex=rf"(^|\D){term}(\D|$)")
    word = fold(term, language)
    # SQLite holds the ladder as JSON with its accents escaped.
    on_ladder = Q(solution__icontains=word) | Q(solution__icontains=json.dumps(word)[1:-1])
    return (
        Q(start__contains=word)
        | Q(target__contains=word)
        | Q(title__icontains=term)
        | Q(date__icontains=term)
        | (_WHOLE & (Q(difficulty=word) | on_ladder))
    )
