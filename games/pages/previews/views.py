from django.conf import settings
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from games.engine.refusals import Refusal
from games.pages.previews.pictures import Picture
from games.web.limits import AddressLimit
from games.web.waiting import try_again_page

PICTURES = AddressLimit("pictures", per_minute=120)

_KEPT_SECONDS = 7 * 24 * 60 * 60  # not for good, since the site's name or look may change


@require_safe
def preview_image(request: HttpRequest, token: str) -> HttpResponse:
    try:
        picture = Picture.from_token(token)
        PICTURES.spend(request)
    except BadSignature as error:
        raise Http404 from error
    except Refusal as refusal:
        return try_again_page(request, refusal)

    from games.pages.previews.drawing import draw  # Pillow would slow every start

    response = HttpResponse(draw(picture, settings.LADDER_SITE_NAME), content_type="image/png")
    patch_cache_control(response, public=True, max_age=_KEPT_SECONDS)
    return response
