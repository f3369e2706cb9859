"""Games can be browsed here but not edited: only the write path changes them."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.play.models import Game, Move, Seat
from games.wording.text import capitals


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class SeatInline(ReadOnly, admin.TabularInline[Seat, Game]):
    model = Seat
    fields = ("number", "player")


class MoveInline(ReadOnly, admin.TabularInline[Move, Game]):
    model = Move
    fields = ("seat", "word", "verdict", "played_at")


@admin.register(Game)
class GameAdmin(ReadOnly, admin.ModelAdmin[Game]):
    list_display = ("__str__", "mode", "players", "status", "reason", "created_at")
    list_filter = ("status", "mode", "reason")
    search_fields = ("^id", "=start", "=target", "seats__player__name", "seats__player__username")
    ordering = ("-created_at",)
    list_per_page = 50
    fields = (
        *(
            "mode",
            "start",
            "target",
            "par",
            "everyday_par",
            "shortest_ladder",
            "clock",
            "public",
            "rated",
            "day",
        ),
        *("status", "reason", "winner", "created_at", "changed_at"),
    )
    inlines = (SeatInline, MoveInline)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).prefetch_related("seats__player")

    @admin.display
    def players(self, game: Game) -> str:
        return " and ".join(str(seat.player) for seat in game.seats.all())

    @admin.display(description="a shortest ladder")
    def shortest_ladder(self, game: Game) -> str:
        return " → ".join(map(capitals, game.solution))


@admin.register(Move)
class MoveAdmin(ReadOnly, admin.ModelAdmin[Move]):
    list_display = ("__str__", "game", "seat", "played_at")
    list_select_related = ("game",)
    search_fields = ("=word", "=game__id")
    ordering = ("-pk",)
