"""Every sentence that a player can be sent from Python is marked for translation."""

import ast
import re
from fnmatch import fnmatch

import pytest

from games.wording import limits

MARKS = {"_", "gettext_noop"} | {
    f"{kind}gettext{lazy}" for kind in ("", "n", "p", "np") for lazy in ("", "_lazy")
}
# The admin, the commands, the terminal game and what only the site's host reads stay English.
NOT_FOR_PLAYERS = (
    *("*/migrations/*", "*/management/*", "*/admin*.py", "games/terminal.py"),
    *("games/curation/*", "games/pages/health.py", "games/prepared.py"),
    *("games/play/leases.py", "games/play/system_clock.py"),
    *("games/realtime/models.py", "games/realtime/outages.py"),
    *("ladder_site/server/*", "ladder_site/storage/*"),
    *(f"ladder_site/{name}.py" for name in ("cli", "environment", "events", "logs", "settings")),
)
# Curation's one route for players.
FOR_PLAYERS = ("games/curation/api.py",)
# What is given to these goes to a log, a traceback, a pattern or the API's description.
UNREAD_CALLS = re.compile(r"(logger|re|regex)\.\w+|ImproperlyConfigured|\w*(Operational|Type)Error")
UNREAD_KEYWORDS = {"help_text", "description"}
ENGLISH_ON_PURPOSE = {
    "games/accounts/cleanup.py": ["Removed {}.", "There was nothing to remove."],
    "games/notifications/models.py": ["Subscription {}", "Unseen result {}"],
    "games/play/models.py": ["Seat {}"],
    "games/players/api.py": ["Up to {} characters once trimmed. An empty one changes nothing."],
    "games/puzzles/models.py": [
        "That day has a puzzle already.",
        "That day is past. Choose today or a later day.",
        "{} Day lost: {}.",
    ],
    "games/puzzles/own_packs.py": ["Edited.", "{} Puzzles: {}."],
    "games/web/limits.py": ["A browser at {}"],
    "games/web/schemas.py": ["Value error, "],
    "games/words/workers.py": [
        "A worker process was killed or could not start, so nothing was done. Try again."
    ],
    "ladder_site/api.py": [
        "The value of the csrftoken cookie, which GET / sets. Send the cookie too."
    ],
}
_WORD = r"[a-z][a-z']+\b"
SENTENCE = re.compile(
    rf"(^ ?|[.:}}] )[A-Z][a-z'-]*,? (\d+ )?({_WORD}|a |{{}})"  # Your turn
    rf"|(^|}} )[A-Z][a-z]+[.!?:]( |$)"  # Saved.
    rf"|{{}},? {_WORD} {_WORD}|{{}} {_WORD}[.!?]"  # {} has no clock
)


def text_of(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(
            part.value if isinstance(part, ast.Constant) else "{}" for part in node.values
        )
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def is_mark(node):
    return isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in MARKS


def is_unread(node):
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert():
            return True
        case ast.Call():
            return bool(UNREAD_CALLS.fullmatch(ast.unparse(node.func)))
    return isinstance(node, ast.keyword) and node.arg in UNREAD_KEYWORDS


def unmarked(node):
    """The nodes of the sentences that makemessages would not find."""
    if (text := text_of(node)) is not None:
        # xgettext does not look inside an f-string.
        if SENTENCE.search(text) or any(map(is_mark, ast.walk(node))):
            yield node
    elif not is_unread(node):
        for child in ast.iter_child_nodes(node):
            if not (is_mark(node) and isinstance(child, ast.Constant)):
                yield from unmarked(child)


def translated_at_import(node):
    """The marks that would fix a text in whichever language was active as the module loaded."""
    if is_mark(node) and not ast.unparse(node.func).endswith(("_lazy", "_noop")):
        yield node
    elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from translated_at_import(child)


@pytest.fixture(scope="module")
def modules(pytestconfig):
    root = pytestconfig.rootpath
    paths = [
        path for package in ("games", "ladder_site") for path in (root / package).rglob("*.py")
    ]
    return {path.relative_to(root).as_posix(): ast.parse(path.read_text()) for path in paths}


def is_for_players(name):
    return name in FOR_PLAYERS or not any(fnmatch(name, each) for each in NOT_FOR_PLAYERS)


def test_every_sentence_for_a_player_is_marked(modules):
    found = {
        name: sorted(texts)
        for name, tree in modules.items()
        if is_for_players(name) and (texts := [text_of(node) for node in unmarked(tree)])
    }

    assert found == {name: sorted(texts) for name, texts in ENGLISH_ON_PURPOSE.items()}


@pytest.mark.parametrize(
    "source",
    [
        'raise NotFound("There is no such game.")',
        'title = "A secret puzzle" if hidden else str(game)',
        'messages.success(request, "Saved.")',
        'message = f"{word} is not in the list."',
        'label = f"Round {number}"',
        'message = _(f"You have {count} hints.")',
        'message = _("You won.") + " Well done!"',
        "message = f\"{why} {_('Try again.')}\"",
        'raise BadRequest("due: Only homework can be due.")',
    ],
)
def test_the_check_finds_an_unmarked_sentence(source):
    assert len([*unmarked(ast.parse(source))]) == 1


@pytest.mark.parametrize(
    "source",
    [
        '"""What a module is for."""',
        'raise NotFound(_("There is no such game."))',
        'ngettext("%(count)s step to go.", "%(count)s steps to go.", steps) % {"count": steps}',
        'logger.warning("A sign-in failed from %s", address)',
        'response["Retry-After"] = f"{why} {advice}"',
    ],
)
def test_the_check_passes_what_is_marked_or_is_not_for_players(source):
    assert not [*unmarked(ast.parse(source))]


def test_nothing_is_translated_as_its_module_loads(modules):
    assert [*translated_at_import(ast.parse('class Form:\n    label = _("Name")'))]
    assert [
        f"{name}:{node.lineno}"
        for name, tree in modules.items()
        for node in translated_at_import(tree)
    ] == []


def test_every_rate_limit_has_its_sentence(modules):
    counted = {
        node.args[0].value
        for tree in modules.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "AddressLimit"
    }

    assert counted == set(limits.SENTENCES)
