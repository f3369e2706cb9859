"""Moderating rooms. Staff can do to one what its host can, and delete it."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse

from games.engine.refusals import Refusal
from games.rooms import membership
from games.rooms.models import Member, Room, Round
from games.rooms.store import delete_rooms, empty_gently
from games.wording.refusals import message_of


class ChangesOnlyForm(forms.ModelForm[Any]):
    """Remembers what it showed, so that a form left open undoes nothing that the host did."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = True

    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class MemberForm(ChangesOnlyForm):
    removed = forms.BooleanField(label="Removed", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["removed"] = self.instance.status == Member.Status.REMOVED

    def full_clean(self) -> None:
        super().full_clean()
        if self.instance.pk is None:  # they have left since the form was opened
            self.errors.clear()


class MemberInline(admin.TabularInline[Member, Room]):
    model = Member
    form = MemberForm
    fields = ("name", "removed", "player", "status", "points", "joined_at")
    readonly_fields = ("player", "status", "points", "joined_at")
    can_delete = False
    max_num = 0

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return super().get_queryset(request).select_related("player")


class RoundInline(admin.TabularInline[Round, Room]):
    model = Round
    fields = readonly_fields = ("number", "mode", "clock", "started_at", "ended_at")
    can_delete = False
    max_num = 0


@admin.register(Room)
class RoomAdmin(admin.ModelAdmin[Room]):
    form = ChangesOnlyForm
    list_display = ("title", "code", "host", "member_count", "daily", "locked", "used_at")
    list_filter = ("daily", "family", "locked")
    list_select_related = ("host",)
    search_fields = ("=code", "title", "members__name", "host__name", "host__username")
    ordering = ("-used_at",)
    list_per_page = 50
    readonly_fields = ("code", "host", "daily", "family", "created_at", "used_at")
    fields = ("title", "locked", *readonly_fields)
    inlines = (MemberInline, RoundInline)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        present = Count("members", filter=Q(members__status=Member.Status.PRESENT), distinct=True)
        return super().get_queryset(request).annotate(present=present)

    @admin.display(description="members", ordering="present")
    def member_count(self, room: Any) -> int:
        return int(room.present)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Room, form: Any, change: bool) -> None:
        membership.change_settings(obj.pk, None, **form.changes())

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        formset.new_objects, formset.changed_objects, formset.deleted_objects = [], [], []
        for row in formset.initial_forms if formset.model is Member else ():
            if row.instance.pk and (changes := row.changes()):
                name, removed = changes.get("name", ""), changes.get("removed")
                try:
                    membership.change_member(form.instance.pk, None, row.instance.pk, name, removed)
                except Refusal as refusal:
                    messages.error(
                        request, f"{row.initial['name']} was not changed. {message_of(refusal)}"
                    )
                else:  # for the history, which would keep a name after its owner had deleted it
                    formset.changed_objects.append((Member(name=f"#{row.instance.pk}"), [*changes]))

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        """Django deletes in one transaction, which a large room's results would make long."""
        if request.POST and self.has_delete_permission(request):
            empty_gently([object_id])
        return super().delete_view(request, object_id, extra_context)

    def delete_model(self, request: HttpRequest, obj: Room) -> None:
        delete_rooms([obj.pk])

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Room]) -> None:
        delete_rooms(room.pk for room in queryset)
