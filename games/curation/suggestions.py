"""Words that players ask for."""

from collections.abc import Sequence
from string import ascii_lowercase

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.curation.models import Suggestion
from games.curation.sheets.excerpts import listed
from games.players.locks import locked_player
from games.players.models import Player
from games.web.refusals import BadRequest
from games.wording.text import capitals, quoted
from games.words.source import MAX_WORD_LENGTH
from games.words.wordlist import fold, is_own_list, listed_words
from solver.languages import language_called

_SHIPPED_LENGTHS = range(3, 9)


def is_listable(word: str, language: str) -> bool:
    if is_own_list(language):
        return word.isalpha() and len(word) <= MAX_WORD_LENGTH
    return len(word) in _SHIPPED_LENGTHS and set(word) <= set(_letters_of(language))


def cannot_be_listed(words: Sequence[str], language: str) -> str:
    letters = _letters_of(language)
    if is_own_list(language):
        message = ngettext(
            "%(word)s cannot be listed: a word is at most %(count)s letter.",
            "%(word)s cannot be listed: a word is at most %(count)s letters.",
            MAX_WORD_LENGTH,
        )
    elif letters == ascii_lowercase:
        message = _("%(word)s cannot be listed: a word is 3 to 8 letters, A to Z.")
    else:
        # Translators: %(letters)s is a whole alphabet, such as ABC…XYZÑ.
        message = _("%(word)s cannot be listed: a word is 3 to 8 of the letters %(letters)s.")
    named = listed([quoted(word) for word in words])
    return message % {"word": named, "count": MAX_WORD_LENGTH, "letters": capitals(letters)}


def _letters_of(language: str) -> str:
    return "".join(sorted("".join(language_called(language).keyboard)))


def suggestible(typed: str, language: str) -> str:
    """The stored form of a word that the list could take. Raises Refusal for anything else."""
    word = fold(typed, language)
    if not word:
        raise BadRequest(_("Give a word."))
    if not is_listable(word, language):
        raise BadRequest(cannot_be_listed([word], language))
    if word in listed_words(language):
        raise BadRequest(_("%(word)s is already in the word list.") % {"word": quoted(word)})
    return word


def suggest(word: str, player: Player, language: str) -> Suggestion:
    """Count `player` for a word, once however often they ask."""
    with locked_player(player):
        locked = Suggestion.objects.select_for_update()
        suggestion = locked.get_or_create(language=language, word=word)[0]
        if not suggestion.players.contains(player):
            suggestion.players.add(player)
            suggestion.count += 1
            suggestion.suggested_at = timezone.now()
        if suggestion.status == Suggestion.Status.ADDED:  # to a dictionary since replaced
            suggestion.status = Suggestion.Status.OPEN
        suggestion.save()
    return suggestion


def hand_over_suggestions(guest: Player, account: Player) -> None:
    for suggestion in Suggestion.objects.filter(players=guest):
        suggestion.players.add(account)


def forget_suggester(player: Player) -> None:
    """The words keep their counts."""
    Suggestion.players.through.objects.filter(player=player).delete()
