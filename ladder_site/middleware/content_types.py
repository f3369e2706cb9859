"""Content-Type headers that Django would stumble on."""

from typing import Any

from django.utils.http import parse_header_parameters


def with_usable_content_type(scope: Any) -> Any:
    """Leaves the header out under /api/, where every body is JSON, and where it is malformed.

    Django parses it before any middleware runs, and lets the error out as a 500.
    """
    headers = [
        (name, value)
        for name, value in scope["headers"]
        if name != b"content-type" or (not scope["path"].startswith("/api/") and _parses(value))
    ]
    return scope | {"headers": headers}


def _parses(header: bytes) -> bool:
    try:
        parse_header_parameters(header.decode("latin-1"))
    except (ValueError, LookupError):
        return False
    return True
