from django.urls import path

from games.pages import practice, solving, views

urlpatterns = [
    path("", views.home, name="home"),
    path("practice", practice.practice, name="practice"),
    path("challenge/<start>/<target>", practice.challenge, name="challenge"),
    path("solver", solving.solver_page, name="solver"),
    path("about", views.about, name="about"),
    path("healthz", views.health, name="health"),
]
