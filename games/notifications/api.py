import datetime as dt
from typing import Annotated
from zoneinfo import ZoneInfo

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.http import HttpRequest
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from ninja import Router
from pydantic import BaseModel, Field, field_validator

from games.notifications import subscriptions, vapid
from games.notifications.endpoints import allowed_origin
from games.notifications.models import MAX_ENDPOINT_LENGTH, Subscription
from games.players.identity import current_player, ensure_player
from games.web.limits import AddressLimit
from games.web.schemas import GET_ERRORS, POST_ERRORS, Body

router = Router()

SUBSCRIPTIONS = AddressLimit("push subscriptions", per_minute=600)  # as many as new players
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


class NewSubscription(Endpoint):
    keys: Keys
    daily_at: Annotated[str | None, Field(description="A reminder's time, as 08:00.")] = None
    time_zone: Annotated[str | None, Field(description="By default, the site's.")] = None

    @field_validator("endpoint")
    @classmethod
    def _is_push_service(cls, endpoint: str) -> str:
        if not allowed_origin(endpoint):
            raise ValueError(
                "must be https, at Google's, Mozilla's, Apple's or Microsoft's service"
            )
        return endpoint

    @field_validator("daily_at")
    @classmethod
    def _is_time(cls, text: str) -> str:
        try:
            return dt.datetime.strptime(text, "%H:%M").time().isoformat()  # noqa: DTZ007
        except ValueError:
            raise ValueError("must be a time of day, such as 08:00") from None

    @field_validator("time_zone")
    @classmethod
    def _is_time_zone(cls, name: str) -> str:
        try:
            return ZoneInfo(name).key
        except (KeyError, ValueError, OSError):
            raise ValueError("must be a time zone, such as Europe/London") from None


class PublicKey(BaseModel):
    key: Annotated[str, Field(description="The site's VAPID public key, in base64url.")]


class Subscribed(BaseModel):
    subscribed: bool


class Choice(Subscribed):
    daily_at: str | None


@router.get("/push/subscription", response={200: Choice, **GET_ERRORS}, auth=None)
def subscription(request: HttpRequest) -> Choice:
    """Whether this browser has one, and its reminder's time."""
    stored = subscriptions.of_this_browser(request).last()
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
        **body.keys.model_dump(),
    )
    subscriptions.subscribe(request, wanted)
    return Subscribed(subscribed=True)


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
