from django.urls import path

from games.pages import health, practice, solver_page, views

urlpatterns = [
    path("", views.home, name="home"),
    path("practice", practice.practice, name="practice"),
    path("challenge/<start>/<target>", practice.challenge, name="challenge"),
    path("solver", solver_page.solver_page, name="solver"),
    path("about", views.about, name="about"),
    path("healthz", health.health, name="health"),
]
