"""Lists of quoted words in a script, as in `const WORDS = ['cat', 'dog',];`."""

import re

_QUOTED = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
_COMMENT = r"(?://|#).*+"
_ITEM = re.compile(rf"({_QUOTED})|{_COMMENT}")
# The closing bracket is optional here, so that a list without one is not searched again.
_LIST = re.compile(rf"(?:^|[=(]|default) *+\[((?:[\s,]|{_QUOTED}|{_COMMENT})*+)(\])?", re.MULTILINE)


def quoted_entries(text: str) -> list[str]:
    """None at all unless such lists are most of the text."""
    lists = [found[1] for found in _LIST.finditer(text) if found[2]] if "[" in text else []
    if 2 * sum(map(len, lists)) < len(text):
        return []
    return [item[1:-1] for body in lists for item in _ITEM.findall(body) if item]
