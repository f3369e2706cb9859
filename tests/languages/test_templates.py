"""Everything that a template says to a player is marked for translation."""

import re
from html.parser import HTMLParser

import pytest
from django.conf import settings
from django.template.base import Lexer, TokenType
from django.template.loader import get_template

FOLDER = settings.ASSETS_DIR / "templates"
ALL = sorted(
    str(path.relative_to(FOLDER)) for path in FOLDER.rglob("*") if path.suffix in {".html", ".txt"}
)
FOR_PLAYERS = [name for name in ALL if not name.startswith(("admin/", "curation/"))]
ATTRIBUTES_OR_ADDRESSES = {"pages/mode_data.html", "play/pack_link.html"}

READABLE = {"alt", "aria-label", "data-detail", "data-place", "label", "placeholder", "title"}
NOT_PROSE = {"code", "script", "style"}
MARKED = re.compile(r"""(?:_\(|^translate |\bcontext )("[^"]*"|'[^']*')""")
TINT = re.compile(r"{% block tint %}\w+")
LITERAL = re.compile(r""""[^"]*"|'[^']*'""")
CAPITALISED = re.compile("[A-Z][a-z]")


class Prose(HTMLParser):
    """Gathers what a person would read or hear."""

    def __init__(self):
        super().__init__()
        self.texts, self.is_prose = [], True

    def handle_starttag(self, tag, attrs):
        self.is_prose = tag not in NOT_PROSE
        self.texts += [value for name, value in attrs if name in READABLE and value]

    def handle_endtag(self, tag):
        self.is_prose = True

    def handle_data(self, data):
        if self.is_prose:
            self.texts.append(data)


def unmarked(source):
    """In a tag's arguments, only its capital tells a text from a name or a class."""
    markup, literals, is_translated = [], [], False
    for token in Lexer(TINT.sub("", source)).tokenize():
        if token.token_type is TokenType.TEXT:
            markup.append(" " if is_translated else token.contents)
        elif token.token_type is not TokenType.COMMENT:
            name = token.contents.split()[0]
            if name in {"blocktranslate", "endblocktranslate"}:
                is_translated = name == "blocktranslate"
            literals += LITERAL.findall(MARKED.sub("", token.contents))
            markup.append(" ")
    prose = Prose()
    prose.feed("".join(markup))
    prose.close()
    texts = [text.strip() for text in prose.texts if any(map(str.isalpha, text))]
    return texts + [literal[1:-1] for literal in literals if CAPITALISED.search(literal)]


def test_every_text_is_marked():
    names = sorted(set(FOR_PLAYERS) - ATTRIBUTES_OR_ADDRESSES)
    found = {name: unmarked((FOLDER / name).read_text("utf-8")) for name in names}
    assert {name: texts for name, texts in found.items() if texts} == {}


@pytest.mark.parametrize(
    "source",
    [
        "<p>Hello</p>",
        "Hello",
        '<p>{% translate "Well" %} Hello</p>',
        "{% blocktranslate %}Well{% endblocktranslate %} Hello",
        "<p><code>make run</code> Hello</p>",
        '<input{% if new %} placeholder="Hello"{% endif %}>',
        '<img alt="Hello {{ name }}">',
        '{{ greeting|default:"Hello" }}',
        '{% include "site/preview.html" with title="Hello" %}',
    ],
)
def test_an_unmarked_text_is_found(source):
    assert unmarked(source) == ["Hello"]


@pytest.mark.parametrize(
    "source",
    [
        '<a class="button" title="{% translate "Hello" context "Greeting" %}">{{ name }} · 1</a>',
        "{% blocktranslate %}<b>Hello</b>, {{ name }}{% endblocktranslate %}",
        '{{ greeting|default:_("Hello") }}{# A comment #}',
    ],
)
def test_a_marked_text_passes(source):
    assert unmarked(source) == []


def test_every_template_compiles():
    for name in ALL:
        get_template(name)
