from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.db.models.functions import Length
from django.db.models.lookups import Exact, GreaterThan
from django.http import HttpRequest
from django.utils import timezone


class ConditionFilter(admin.SimpleListFilter):
    """A filter whose choices are each a label and a condition."""

    def conditions(self) -> dict[str, tuple[str, Q]]:
        raise NotImplementedError

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, label) for value, (label, _) in self.conditions().items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        chosen = self.conditions().get(self.value() or "")
        return queryset.filter(chosen[1]) if chosen else queryset


class WhenFilter(ConditionFilter):
    title = "day"
    parameter_name = "when"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        today = timezone.localdate()
        return {
            "coming": ("Today and coming", Q(date__gte=today)),
            "past": ("Past", Q(date__lt=today)),
            "reserve": ("In reserve", Q(date=None, fault="")),
            "broken": ("Broken", ~Q(fault="")),
        }


class LengthFilter(ConditionFilter):
    title = "word length"
    parameter_name = "length"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        exactly = {str(n): (f"{n} letters", Q(Exact(Length("start"), n))) for n in range(3, 7)}
        return exactly | {"longer": ("Longer", Q(GreaterThan(Length("start"), 6)))}


class LadderCountFilter(ConditionFilter):
    title = "shortest ladders"
    parameter_name = "ladders"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {
            "1": ("Only one", Q(ladder_count=1)),
            "2": ("Two", Q(ladder_count=2)),
            "3-9": ("3 to 9", Q(ladder_count__range=(3, 9))),
            "10": ("10 or more", Q(ladder_count__gte=10)),
        }
