from django.urls import path

from games.pages import health, installing, practice, solver_page, views, worksheet_page
from games.pages.language import choose_language
from games.pages.packs import views as packs
from games.pages.previews.views import preview_image

urlpatterns = [
    path("", views.home, name="home"),
    path("play", views.play, name="play"),
    path("teach", views.teach, name="teach"),
    path("practice", practice.practice, name="practice"),
    path("practice/choose", practice.choose, name="choose_practice"),
    path("challenge/<start>/<target>", practice.challenge, name="challenge"),
    path("packs", packs.pack_list, name="packs"),
    path("packs/new", packs.editor, name="new_pack"),
    path("packs/<slug:slug>", packs.pack, name="pack"),
    path("packs/<slug:slug>/<int:number>", packs.puzzle, name="pack_puzzle"),
    path("packs/<slug:slug>/edit", packs.editor, name="edit_pack"),
    path("packs/<slug:slug>/pack.xlsx", packs.spreadsheet, name="pack_spreadsheet"),
    path("worksheet", worksheet_page.worksheet_page, name="worksheet"),
    path("solver", solver_page.solver_page, name="solver"),
    path("language", choose_language, name="language"),
    path("about", views.about, name="about"),
    path("install", installing.install, name="install"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service_worker"),
    path("previews/<token>.png", preview_image, name="preview_image"),
    path("healthz", health.health, name="health"),
]
