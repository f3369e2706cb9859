"""A picture as a PNG, in the look of ladder.css. Centred, since some chats crop it."""

import io
from functools import cache, lru_cache
from typing import NamedTuple

from django.conf import settings
from PIL import Image, ImageDraw

from games.pages.previews.lettering import FRAUNCES, OUTFIT, TILES, can_write, write
from games.pages.previews.pictures import Picture
from games.wording.text import capitals
from solver.languages import language_called

WIDTH, HEIGHT = 1200, 630

_PAPER, _CARD, _INK, _SOFT = "#faf6ee", "#ffffff", "#1f2430", "#4f5460"
_LINE, _RAIL, _GOAL = "#ddd5c5", "#c9a36a", "#1d7049"
_TINTS = {
    "daily": "#fbdc7d",
    "friend": "#d5e0ff",
    "bot": "#ffd9c2",
    "practice": "#cdebd9",
    "class": "#e6dbfa",
}
_MARK_SIZE = 72
_LADDER_TOP, _LADDER_HEIGHT, _WIDEST_WORD, _RAIL_WIDTH = 112, 420, 1060, 14


class _Style(NamedTuple):
    face: str
    edge: str
    letter: str


_PLAIN = _Style(_CARD, _LINE, _INK)
_EMPTY = _Style(_PAPER, _LINE, _INK)
_MATCH = _Style(_GOAL, "#0f4a2e", _PAPER)
_TARGET = _Style(_CARD, _GOAL, _GOAL)

_Rung = list[tuple[str, _Style]]


@lru_cache(maxsize=32)
def draw(picture: Picture, site_name: str) -> bytes:
    image = Image.new("RGB", (WIDTH, HEIGHT), _TINTS[picture.tint])
    pen = ImageDraw.Draw(image)
    left = write(pen, site_name, ((WIDTH + _MARK_SIZE) / 2 + 8, 60), FRAUNCES, 52, _INK)
    image.paste(_mark(), (max(0, round(left) - _MARK_SIZE - 16), 60 - _MARK_SIZE // 2), _mark())
    _draw_ladder(image, _rungs(picture) if picture.start else _example(picture.example_language))
    write(pen, picture.caption, (WIDTH / 2, 578), OUTFIT, 38, _SOFT)
    png = io.BytesIO()
    # A palette leaves a third as much to compress, which is most of the work.
    image.quantize(method=Image.Quantize.FASTOCTREE).save(png, "PNG", compress_level=3)
    return png.getvalue()


@cache
def _mark() -> Image.Image:
    with Image.open(settings.ASSETS_DIR / "static/site/icons/192.png") as icon:
        return icon.resize((_MARK_SIZE, _MARK_SIZE), Image.Resampling.LANCZOS)


def _example(language: str) -> list[_Rung]:
    words = list(map(capitals, language_called(language).example))
    return [
        [
            (now, _MATCH if now == goal else _PLAIN)
            for now, goal in zip(word, words[-1], strict=True)
        ]
        for word in words
    ]


def _rungs(picture: Picture) -> list[_Rung]:
    start, target = capitals(picture.start), capitals(picture.target)
    if not can_write(start + target, TILES):
        start, target = "?" * len(start), "?" * len(target)
    if picture.right_to_left:
        start, target = start[::-1], target[::-1]
    rows = ((start, _PLAIN), (" " * len(start), _EMPTY), (target, _TARGET))
    return [[(letter, style) for letter in word] for word, style in rows]


def _draw_ladder(image: Image.Image, rungs: list[_Rung]) -> None:
    pen, letters = ImageDraw.Draw(image), max(map(len, rungs))
    rise = (_LADDER_HEIGHT - 12) // len(rungs)
    step = min(rise - 8, _WIDEST_WORD // letters)
    tile, reach = step - step // 10, letters * step // 2 + 26
    for x in (WIDTH // 2 - reach, WIDTH // 2 + reach):
        rail = _rounded(_RAIL_WIDTH, _LADDER_HEIGHT, _RAIL, _RAIL)
        image.paste(rail, (x - _RAIL_WIDTH // 2, _LADDER_TOP), rail)
    for row, rung in enumerate(rungs):
        y = _LADDER_TOP + (_LADDER_HEIGHT + (2 * row + 1 - len(rungs)) * rise) // 2
        pen.line((WIDTH // 2 - reach, y, WIDTH // 2 + reach, y), _RAIL, min(12, tile // 4))
        for column, (letter, style) in enumerate(rung):
            x = (WIDTH + (2 * column + 1 - len(rung)) * step) // 2
            blank = _rounded(tile, tile, style.face, style.edge)
            side = _rounded(tile, tile, style.edge, style.edge)
            image.paste(side, (x - tile // 2, y - tile // 2 + tile // 18), side)
            image.paste(blank, (x - tile // 2, y - tile // 2), blank)
            write(pen, letter, (x, y), TILES, round(tile * 0.58), style.letter)


@lru_cache(maxsize=64)
def _rounded(width: int, height: int, face: str, edge: str) -> Image.Image:
    """Drawn large and reduced, since Pillow does not smooth a shape's edges."""
    scale = 4
    large = Image.new("RGBA", (width * scale, height * scale))
    box = (0, 0, large.width - 1, large.height - 1)
    radius = min(large.width / 2, large.height * 0.22)
    ImageDraw.Draw(large).rounded_rectangle(box, radius, face, edge, max(scale, large.width // 26))
    return large.reduce(scale)
