"""A title is judged in the language of its puzzle, and not in that of the admin's pages."""

from django.core.validators import MaxLengthValidator

from games.puzzles.models import MAX_TITLE_LENGTH, check_decency, validate_title
from solver.languages import language_called


def check_title(title: str, language: str) -> None:
    """Raises ValidationError."""
    validate_title(title)
    check_decency(title, language_called(language))
    MaxLengthValidator(MAX_TITLE_LENGTH)(title)
