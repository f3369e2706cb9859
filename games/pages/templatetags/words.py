from django import template

from solver.words import capitals

register = template.Library()
register.filter(capitals)


@register.inclusion_tag("site/rung.html")
def rung(word: str, before: str, target: str) -> dict[str, list[tuple[str, bool, bool]]]:
    """A word as tiles, marking the letter changed since `before` and those that match `target`."""
    columns = zip(word, before or word, target, strict=True)
    return {"tiles": [(capitals(now), now != was, now == goal) for now, was, goal in columns]}
