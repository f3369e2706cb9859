import datetime as dt
from typing import Annotated
from zoneinfo import ZoneInfo

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.cache import add_never_cache_headers
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import BaseModel, Field, field_validator

from games.notifications import inbox, subscriptions, vapid
from games.notifications.endpoints import allowed_origin
from games.notifications.models import MAX_ENDPOINT_LENGTH, Subscription
from games.players.identity import current_player, ensure_player
from games.web.limits import AddressLimit
from games.web.schemas import GET_ERRORS, POST_ERRORS, Body

router = Router()

SUBSCRIPTIONS = AddressLimit("push subscriptions", per_minute=3000)  # as many as new players
_AUTH_BYTES, _POINT_BYTES = 16, 65


class Keys(BaseModel):
    p256dh: str
    auth: str

    @field_validator("p256dh")
    @classmethod
    def _is_public_key(cls, text: str) -> str:
        try:
            point = _decode(text, _POINT_BYTES)
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise ValueError("must be an uncompressed P-256 public key, in base64url") from None
        return urlsafe_base64_encode(point)

    @field_validator("auth")
    @classmethod
    def _is_secret(cls, text: str) -> str:
        try:
            return urlsafe_base64_encode(_decode(text, _AUTH_BYTES))
        except ValueError:
            raise ValueError(f"must be {_AUTH_BYTES} bytes, in base64url") from None


class Endpoint(Body):
    endpoint: Annotated[str, Field(max_length=MAX_ENDPOINT_LENGTH, pattern=r"^[!-~]+$")]


class BrowserSubscription(Endpoint):
    """As `PushSubscription.toJSON()` gives it."""

    keys: Keys

    @field_validator("endpoint")
    @classmethod
    def _is_push_service(cls, endpoint: str) -> str:
        if not allowed_origin(endpoint):
            # Translators: follows the name of a field, and a colon.
            why = _("must be https, at Google's, Mozilla's, Apple's or Microsoft's service")
            raise ValueError(why)
        return endpoint


class NewSubscription(BrowserSubscription):
    daily_at: Annotated[str | None, Field(description="A reminder's time, as 08:00.")] = None
    time_zone: Annotated[str | None, Field(description="By default, the site's.")] = None

    @field_validator("daily_at")
    @classmethod
    def _is_time(cls, text: str) -> str:
        try:
            return dt.datetime.strptime(text, "%H:%M").time().isoformat()  # noqa: DTZ007
        except ValueError:
            # Translators: follows the name of a field, and a colon.
            raise ValueError(_("must be a time of day, such as 08:00")) from None

    @field_validator("time_zone")
    @classmethod
    def _is_time_zone(cls, name: str) -> str:
        try:
            return ZoneInfo(name).key
        except (KeyError, ValueError, OSError):
            # Translators: follows the name of a field, and a colon.
            raise ValueError(_("must be a time zone, such as Europe/London")) from None


class PublicKey(BaseModel):
    key: Annotated[str, Field(description="The site's VAPID public key, in base64url.")]


class Subscribed(BaseModel):
    subscribed: bool


class Choice(Subscribed):
    daily_at: str | None


class Renewal(PublicKey):
    endpoint: Annotated[str | None, Field(description="This browser's. Null if push is off.")]
    expired: Annotated[bool, Field(description="Its service says that the endpoint is gone.")]
    csrf_token: Annotated[str, Field(description="For a service worker, which reads no cookies.")]


class Shown(Body):
    game: Annotated[str, Field(pattern=r"^[a-zA-Z0-9]{16}$")]
    version: Annotated[int, Field(ge=0, lt=2**31)]


class Seen(BaseModel):
    seen: bool = True


@router.post("/inbox/seen", response={200: Seen, **POST_ERRORS})
def seen(request: HttpRequest, body: Shown) -> Seen:
    """Say that this player has been shown a finished game, which takes it off their home page."""
    if player := current_player(request):
        inbox.mark_seen(player, body.game, body.version)
    return Seen()


@router.get("/push/subscription", response={200: Choice, **GET_ERRORS}, auth=None)
def subscription(request: HttpRequest) -> Choice:
    """Whether this browser has one, and its reminder's time."""
    stored = subscriptions.of_this_browser(request).live().last()
    daily_at = f"{stored.daily_at:%H:%M}" if stored and stored.daily_at else None
    return Choice(subscribed=stored is not None, daily_at=daily_at)


@router.get("/push", response={200: PublicKey, **GET_ERRORS}, auth=None)
def push_key(request: HttpRequest) -> PublicKey:
    return PublicKey(key=vapid.public_key())


@router.post("/push/subscribe", response={200: Subscribed, **POST_ERRORS})
def subscribe(request: HttpRequest, body: NewSubscription) -> Subscribed:
    """Send this player's messages to an endpoint. Again for one endpoint, it replaces."""
    SUBSCRIPTIONS.spend(request)
    wanted = Subscription(
        player=ensure_player(request),
        endpoint=body.endpoint,
        daily_at=dt.time.fromisoformat(body.daily_at) if body.daily_at else None,
        time_zone=body.time_zone or settings.TIME_ZONE,
        locale=request.LANGUAGE_CODE,
        **body.keys.model_dump(),
    )
    subscriptions.subscribe(request, wanted)
    return Subscribed(subscribed=True)


@router.get("/push/renewal", response={200: Renewal, **GET_ERRORS}, auth=None)
def renewal(request: HttpRequest, response: HttpResponse) -> Renewal:
    """What a browser needs to tell whether its subscription must be renewed, and to renew it."""
    add_never_cache_headers(response)
    stored = subscriptions.latest_of_this_browser(request)
    return Renewal(
        key=vapid.public_key(),
        endpoint=stored.endpoint if stored else None,
        expired=stored is not None and stored.status == Subscription.Status.EXPIRED,
        csrf_token=get_token(request),
    )


@router.post("/push/renewal", response={200: Subscribed, **POST_ERRORS})
def renew(request: HttpRequest, body: BrowserSubscription) -> Subscribed:
    """Replace this browser's endpoint and keys, and keep its reminder. Off stays off."""
    SUBSCRIPTIONS.spend(request)
    player, keys = current_player(request), body.keys.model_dump()
    renewed = player is not None and subscriptions.renew(request, player, body.endpoint, **keys)
    return Subscribed(subscribed=renewed)


@router.post("/push/unsubscribe", response={200: Subscribed, **POST_ERRORS})
def unsubscribe(request: HttpRequest, body: Endpoint) -> Subscribed:
    """End one of this player's subscriptions, if they have it."""
    if player := current_player(request):
        subscriptions.unsubscribe(player, body.endpoint)
    return Subscribed(subscribed=False)


def _decode(text: str, length: int) -> bytes:
    if len(data := urlsafe_base64_decode(text)) != length:
        raise ValueError
    return data
