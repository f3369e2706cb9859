"""Dates as people write them. Which of two numbers is the month is never guessed."""

import calendar
import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum

from games.curation.sheets.quoting import excerpt


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class BadDate(ValueError):
    pass


_TIME = re.compile(r"[t ,]+\d?\d:\d\d(:\d\d(\.\d+)?)? ?([ap]m)? ?(z|utc|[+-]\d\d:?\d\d)?$")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_YEAR_FIRST = re.compile(r"(\d{4})([-/. ]?)(\d\d?)\2(\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\.?")
_DAY, _MONTH = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})"
_NAMED = [
    re.compile(r"[-/., ]*".join(parts))
    for parts in (
        (_DAY, f"(?:of )?{_MONTH}", r"(?P<year>\d{4}|\d\d)"),
        (_MONTH, _DAY, r"(?<!\d)(?P<year>\d{4}|\d\d)"),
        (r"(?P<year>\d{4})", _MONTH, _DAY),
    )
]
_SERIAL = re.compile(r"([4-7]\d{4})([.,]0+)?")  # a date cell that has lost its format
_SERIAL_ZERO = dt.date(1899, 12, 30)
_LONGEST = 60


class DateReader:
    """Reads one column. Its unmistakable dates settle the order of others written the same way."""

    def __init__(self, column: Iterable[str], order: DateOrder | None = None) -> None:
        self._order = order
        self._orders_seen: defaultdict[str, set[DateOrder]] = defaultdict(set)
        for text in column:
            if match := _YEAR_LAST.fullmatch(_bare(text)):
                first, second = int(match[1]), int(match[3])
                if first > 12 >= second:
                    self._orders_seen[match[2]].add(DateOrder.DAY_FIRST)
                elif second > 12 >= first:
                    self._orders_seen[match[2]].add(DateOrder.MONTH_FIRST)

    def read(self, text: str) -> dt.date:
        bare = _bare(text)
        if match := _SERIAL.fullmatch(bare):
            return _SERIAL_ZERO + dt.timedelta(days=int(match[1]))
        if (match := _YEAR_FIRST.fullmatch(bare)) and (match[2] or len(bare) == 8):
            return _date(text, match[1], int(match[3]), int(match[4]))
        if match := _YEAR_LAST.fullmatch(bare):
            return self._year_last(text, match)
        for pattern in _NAMED:
            if (match := pattern.fullmatch(bare)) and (month := _month_number(match["month"])):
                return _date(text, match["year"], month, int(match["day"]))
        raise BadDate(f"“{excerpt(text)}” is not a date. Write it like 2027-03-14.")

    def _year_last(self, text: str, match: re.Match[str]) -> dt.date:
        first, second, year = int(match[1]), int(match[3]), match[4]
        if self._order:
            orders = {self._order}
        elif first == second or max(first, second) > 12:
            orders = {DateOrder.DAY_FIRST if first > 12 else DateOrder.MONTH_FIRST}
        else:
            orders = self._orders_seen[match[2]]
        if orders == {DateOrder.DAY_FIRST}:
            return _date(text, year, second, first)
        if orders == {DateOrder.MONTH_FIRST}:
            return _date(text, year, first, second)
        one, other = _date(text, year, second, first), _date(text, year, first, second)
        raise BadDate(
            f"“{excerpt(text)}” is ambiguous: it may be {spelled(one)} or {spelled(other)}, and "
            f"the file does not tell day from month. Write it like {one}, or choose a date order."
        )


def looks_like_date(text: str) -> bool:
    bare = _bare(text)
    if _YEAR_LAST.fullmatch(bare):
        return True
    try:
        return DateReader([]).read(text).year >= 2000
    except BadDate:
        return False


def spelled(day: dt.date) -> str:
    return f"{day.day} {day:%b %Y}"


def _bare(text: str) -> str:
    words = " ".join(text[:_LONGEST].lower().lstrip("'").split())
    return _WEEKDAY.sub("", _TIME.sub("", words))


def _month_number(name: str) -> int | None:
    months = range(1, 13)
    return next((n for n in months if calendar.month_name[n].lower().startswith(name)), None)


def _date(text: str, year: str, month: int, day: int) -> dt.date:
    try:
        return dt.date(int(year) + (2000 if len(year) == 2 else 0), month, day)
    except ValueError:
        raise BadDate(f"“{excerpt(text)}” is not a day of the calendar.") from None
