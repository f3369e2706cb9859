import re
from contextlib import chdir
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command
from django.http import HttpRequest
from django.utils import translation
from django.views.i18n import JavaScriptCatalog

from solver.languages import ENGLISH, shipped_languages

_NOT_FOR_PLAYERS = ["tests", "benchmarks", "node_modules", "templates/admin", "templates/curation"]
# For each domain: its kinds of file, and where not to look. The service worker is a template.
_SOURCES = {
    "django": (["html", "txt", "py", "js"], ["static", "solver/languages", "*.config.js"]),
    "djangojs": (["js"], ["templates", "static/locale", "bundle.js", "*.config.js"]),
}
# The time of the latest run would make a change out of each.
_TIME_OF_RUN, _NO_TIME = rb'"POT-Creation-Date: .*\n', datetime(2000, 1, 1, tzinfo=UTC)


class Command(BaseCommand):
    help = "For developers: brings the catalogues up to date with the code, and compiles them."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--compile-only", action="store_true", help="Seek no new sentences.")

    def handle(self, *args: Any, compile_only: bool, **options: Any) -> None:
        languages = [each for each in shipped_languages().values() if each.code != ENGLISH]
        if not compile_only:
            _extract([translation.to_locale(each.locale) for each in languages])
        for path in settings.LOCALE_PATHS[0].glob("*/LC_MESSAGES/*.po"):
            _compile(path)
        for language in languages:
            with translation.override(language.locale):
                script = JavaScriptCatalog(packages=["ladder_site"]).get(HttpRequest()).content
            (settings.ASSETS_DIR / "static/locale" / f"{language.code}.js").write_bytes(script)


def _extract(locales: list[str]) -> None:
    for domain, (extensions, ignored) in _SOURCES.items():
        with chdir(settings.ASSETS_DIR):
            call_command(
                "makemessages",
                *("--no-obsolete", "--add-location=file", "--no-wrap", "--verbosity=0"),
                domain=domain,
                locale=locales,
                extensions=extensions,
                ignore_patterns=_NOT_FOR_PLAYERS + ignored,
            )


def _compile(path: Path) -> None:
    from babel.messages import mofile, pofile  # only developers have it

    path.write_bytes(re.sub(_TIME_OF_RUN, b"", path.read_bytes()))
    with path.open("rb") as source, path.with_suffix(".mo").open("wb") as compiled:
        catalogue = pofile.read_po(source, abort_invalid=True)
        catalogue.creation_date = catalogue.revision_date = _NO_TIME
        mofile.write_mo(compiled, catalogue)
