"""Making, changing and deleting packs."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.refusals import Refusal
from games.players.locks import locked_player
from games.players.models import Player
from games.puzzles.models import (
    Pack,
    PackPuzzle,
    new_slug,
    pair_name,
    slug_for,
)
from games.puzzles.pack_rules import (
    DESCRIPTION,
    MOST_PACKS,
    PACK_TITLE,
    check_entry,
    check_size,
    check_text,
)
from games.puzzles.packs import ListedPack, PackEntry, any_pack_called, with_entries
from games.puzzles.pictures import TINTS
from games.web.refusals import BadRequest, Forbidden, NotAllowed, NotFound, Stale, choose_one_of
from games.wording.refusals import WordedRefusal, message_of

NO_SUCH_PACK = gettext_lazy("There is no such pack. Check that the link is complete.")


class Contents(NamedTuple):
    title: str
    description: str
    picture: str
    entries: Sequence[PackEntry]
    language: str

    @classmethod
    def of(cls, pack: ListedPack) -> "Contents":
        return cls(pack.title, pack.description, pack.picture, pack.entries, pack.language)


def is_curator(player: Player | None) -> bool:
    return player is not None and player.is_staff and player.has_perm("puzzles.change_pack")


def may_edit(player: Player | None, pack: ListedPack) -> bool:
    if not (player and (stored := pack.stored)):
        return False
    return stored.owner_id == player.pk or (stored.is_curated and is_curator(player))


def editable_packs(player: Player | None) -> QuerySet[Pack]:
    own = Pack.objects.filter(owner=player) if player else Pack.objects.none()
    return own | Pack.objects.curated() if is_curator(player) else own


def pack_for(player: Player | None, slug: str) -> ListedPack:
    """One that they may see."""
    pack = any_pack_called(slug)
    if not (pack and (pack.stored is None or pack.stored.is_open or may_edit(player, pack))):
        raise NotFound(NO_SUCH_PACK)
    return pack


def pack_to_edit(player: Player | None, slug: str) -> ListedPack:
    if not may_edit(player, pack := pack_for(player, slug)):
        raise Forbidden(_("Only its owner can change this pack. You can make a copy of your own."))
    return pack


def check_contents(new: Contents, old: Contents | None = None) -> None:
    """What is stored already stands, so a puzzle that the word list has broken blocks nothing."""
    if not new.title:
        raise BadRequest(_("A pack needs a title."))
    if not old or new.title != old.title:
        check_text(new.title, PACK_TITLE, new.language)
    if not old or new.description != old.description:
        check_text(new.description, DESCRIPTION, new.language)
    if new.picture not in TINTS:
        raise BadRequest(choose_one_of("picture", TINTS))
    stored = [_substance(entry) for entry in old.entries] if old else []
    if len(new.entries) > len(stored):
        check_size(new.entries)
    for number, entry in enumerate(new.entries, 1):
        try:
            if _substance(entry) not in stored:
                check_entry(entry)
        except Refusal as refusal:
            raise WordedRefusal(_fault_at(number, entry, refusal), refusal.code) from refusal


def _fault_at(number: int, entry: PackEntry, refusal: Refusal) -> str:
    if all(entry.pair):
        # Translators: `why` is a whole sentence that says what is wrong with the puzzle.
        fault = _("Puzzle %(number)s, %(pair)s: %(why)s")
    else:
        fault = _("Puzzle %(number)s: %(why)s")
    pair = pair_name((entry.start[:20], entry.target[:20]))
    return fault % {"number": number, "pair": pair, "why": message_of(refusal)}


def make_pack(owner: Player, contents: Contents, request_id: str = "") -> ListedPack:
    """`contents` are checked first. A request that is sent again makes no second pack."""
    slug = slug_for(f"{owner.pk} {request_id}") if request_id else new_slug()
    with locked_player(owner):
        if made := Pack.objects.filter(slug=slug).first():
            # Its answer was lost, unless it has been changed or listed since.
            return _store(made, contents) if made.version == 1 else with_entries([made])[0]
        if owner.packs.count() >= MOST_PACKS:
            message = _("You have %(most)s packs, which is the most. Delete one first.")
            raise NotAllowed(message % {"most": MOST_PACKS})
        return _store(Pack(owner=owner, slug=slug, published=False), contents)


def copy_pack(player: Player, pack: ListedPack) -> ListedPack:
    if pack.stored and pack.stored.taken_down:
        raise NotAllowed(_("This pack has been taken down, so it cannot be copied."))
    return make_pack(player, Contents.of(pack))


def change_pack(editor: Player, pack: ListedPack, version: int, contents: Contents) -> ListedPack:
    assert pack.stored
    _check_is_latest(pack.stored, version)
    check_contents(contents, Contents.of(pack))
    with locked_player(editor):
        if not (stored := Pack.objects.select_for_update().filter(pk=pack.stored.pk).first()):
            raise NotFound(NO_SUCH_PACK)
        _check_is_latest(stored, version)
        stored.version += 1
        if stored.is_curated:
            _record_edit(editor, stored, len(contents.entries))
        # Nothing reaches /packs that a curator has not seen.
        stored.published = stored.published and is_curator(editor)
        return _store(stored, contents)


def delete_pack(player: Player, pack: ListedPack) -> None:
    assert pack.stored
    if pack.stored.owner_id != player.pk and not player.has_perm("puzzles.delete_pack"):
        raise Forbidden(_("Only its owner can delete this pack."))
    Pack.objects.filter(pk=pack.stored.pk).delete()


def hand_over_packs(guest: Player, account: Player) -> None:
    guest.packs.update(owner=account)


def forget_packs(player: Player) -> None:
    player.packs.all().delete()


def packs_data(player: Player) -> list[dict[str, Any]]:
    fields = ("title", "start", "target", "stretch", "words", "clues")
    return [
        {
            **{
                name: getattr(pack, name)
                for name in ("slug", "title", "description", "picture", "language")
            },
            "puzzles": [{name: getattr(each, name) for name in fields} for each in pack.entries],
        }
        for pack in with_entries(player.packs.all())
    ]


def _check_is_latest(stored: Pack, version: int) -> None:
    if version != stored.version:
        raise Stale(_("The pack has been changed elsewhere since you loaded it."))


def _substance(entry: PackEntry) -> PackEntry:
    return entry._replace(key="", shipped_par=None)


def _store(pack: Pack, contents: Contents) -> ListedPack:
    pack.title, pack.description, pack.picture, entries, pack.language = contents
    pack.save()
    pack.puzzles.all().delete()
    fields = ("start", "target", "title", "stretch", "words", "clues", "key")
    PackPuzzle.objects.bulk_create(
        PackPuzzle(pack=pack, place=place, **{name: getattr(entry, name) for name in fields})
        for place, entry in enumerate(entries, 1)
    )
    return with_entries([pack])[0]


def _record_edit(editor: Player, pack: Pack, size: int) -> None:
    """The editor saves as they type, so a run of one person's saves is one entry."""
    entries = LogEntry.objects.filter(content_type__model="pack", object_id=pack.pk)
    latest, prefix = entries.order_by("pk").last(), "Edited."
    if latest and latest.user_id == editor.pk and latest.change_message.startswith(prefix):
        latest.delete()
    LogEntry.objects.log_actions(editor.pk, [pack], CHANGE, f"{prefix} Puzzles: {size}.")
