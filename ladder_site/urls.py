from django.conf import settings
from django.contrib import admin
from django.urls import include, path

from games.accounts.forms import StaffSignInForm
from ladder_site.api import api

admin.site.site_header = admin.site.site_title = settings.LADDER_SITE_NAME
admin.site.enable_nav_sidebar = False  # the lists and the calendar need the width
admin.site.index_title = "Administration"
admin.site.login_form = StaffSignInForm
admin.site.login_template = "registration/admin_login.html"

urlpatterns = [
    path("api/", api.urls),
    path("", include("games.pages.urls")),
    path("", include("games.accounts.urls")),
    path("", include("games.notifications.urls")),
    path("", include("games.rooms.urls")),
    path("", include("games.daily.urls")),
    path("", include("games.lobby.urls")),
    path("", include("games.ratings.urls")),
    path("", include("games.play.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "games.pages.errors.bad_request"
handler403 = "games.pages.errors.forbidden"
handler404 = "games.pages.errors.not_found"
handler500 = "games.pages.errors.server_error"
