"""Text in the site's typefaces. Each is split into files by alphabet, and Pillow takes only one."""

from functools import lru_cache
from itertools import groupby
from pathlib import Path

from django.conf import settings
from PIL import ImageDraw, ImageFont

Typeface = tuple[Path, ...]

_SITE = Path(settings.ASSETS_DIR) / "static/site/fonts"
_OWN = Path(__file__).with_name("fonts")
# A browser would find these alphabets among the system's fonts. A server may have none.
_OTHER_ALPHABETS = (_OWN / "manrope-cyrillic.woff2", _OWN / "manrope-greek.woff2")
OUTFIT = (_SITE / "outfit-latin.woff2", _SITE / "outfit-latin-ext.woff2", *_OTHER_ALPHABETS)
FRAUNCES = (_SITE / "fraunces-latin.woff2", _SITE / "fraunces-latin-ext.woff2", *_OTHER_ALPHABETS)

# Only for a letter at a time: `write` would put a line of these the wrong way round.
TILES = (*OUTFIT, _OWN / "rubik-hebrew.woff2", _OWN / "rubik-arabic.woff2")
_WEIGHT = 600
_CAPITAL_HEIGHT = 0.7
_IN_NO_FONT = "\uffff"


def can_write(text: str, typeface: Typeface) -> bool:
    return all(_file_with(character, typeface) for character in text)


def write(
    pen: ImageDraw.ImageDraw,
    text: str,
    centre: tuple[float, float],
    typeface: Typeface,
    size: int,
    colour: str,
) -> float:
    """One line, made small enough for the image, less what no font has. Returns where it begins."""
    by_file = groupby(text, lambda character: _file_with(character, typeface))
    runs = [(_font(file, size), "".join(run)) for file, run in by_file if file]
    width, room = sum(font.getlength(run) for font, run in runs), 0.84 * pen.im.size[0]
    if width > room:
        return write(pen, text, centre, typeface, int(size * room / width), colour)
    x, baseline = centre[0] - width / 2, centre[1] + size * _CAPITAL_HEIGHT / 2
    for font, run in runs:
        pen.text((x, baseline), run, colour, font, anchor="ls")
        x += font.getlength(run)
    return centre[0] - width / 2


@lru_cache(maxsize=1024)
def _file_with(character: str, typeface: Typeface) -> Path | None:
    """A font draws the same box for every character that it lacks."""

    def shape(file: Path, text: str) -> tuple[float, bytes]:
        font = _font(file, 16)
        return font.getlength(text), bytes(font.getmask(text))

    return next((f for f in typeface if shape(f, character) != shape(f, _IN_NO_FONT)), None)


@lru_cache(maxsize=48)
def _font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    if not file.name.startswith("fraunces"):  # which has only that weight
        font.set_variation_by_axes([_WEIGHT])
    return font
