from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.forms import ModelForm
from django.http import HttpRequest

from games.players.models import Player
from games.players.signals import renamed


@admin.register(Player)
class PlayerAdmin(UserAdmin[Player]):
    list_display = ("shown_name", "username", "is_guest", "is_staff", "date_joined")
    list_filter = ("is_guest", "is_staff", "groups")
    search_fields = ("name", "username", "email")
    ordering = ("-pk",)
    list_per_page = 50
    readonly_fields = ("is_guest", "date_joined", "last_login")
    fieldsets = (
        (None, {"fields": ("name", "is_guest", "date_joined", "last_login")}),
        ("Account", {"fields": ("username", "password", "email", "is_active")}),
        ("Permissions", {"fields": ("is_staff", "is_superuser", "groups", "user_permissions")}),
    )

    @admin.display(description="name", ordering="name")
    def shown_name(self, player: Player) -> str:
        return str(player)

    def save_model(
        self, request: HttpRequest, obj: Player, form: ModelForm[Any], change: bool
    ) -> None:
        super().save_model(request, obj, form, change)
        if change and {"name", "username"} & set(form.changed_data):
            renamed.send(Player, player=obj)
