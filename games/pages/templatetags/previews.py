from django import template

from games.pages.previews.pictures import picture_for
from games.web.links import shareable_link

register = template.Library()


@register.simple_tag(takes_context=True)
def preview_image(context: template.Context) -> dict[str, str]:
    picture = picture_for(context)
    return {"link": shareable_link(context["request"], picture.path), "alt": picture.description}
