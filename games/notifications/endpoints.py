"""Where the site may post a message. An endpoint comes from a client, and so is not trusted."""

import re

from django.conf import settings

# Narrower than any parser's idea of an address, so that no two can disagree about its host.
_ENDPOINT = re.compile(r"(?P<origin>https?://[a-z0-9.:\[\]-]+)(/[\w.~%!$&'()*+,;=:@/?-]*)?", re.A)
_KNOWN_SERVICE = re.compile(
    r"https://("
    r"(fcm|android)\.googleapis\.com|jmt17\.google\.com"
    r"|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com)"
    r")"
)


def allowed_origin(endpoint: str) -> str | None:
    """The endpoint's origin, if it is a push service's."""
    if not (found := _ENDPOINT.fullmatch(endpoint)):
        return None
    origin = found["origin"]
    origin = origin.removesuffix(":443" if origin.startswith("https:") else ":80")
    is_allowed = _KNOWN_SERVICE.fullmatch(origin) or origin in settings.LADDER_PUSH_ORIGINS
    return origin if is_allowed else None
