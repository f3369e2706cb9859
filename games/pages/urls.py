from django.urls import path

from games.pages import views

urlpatterns = [
    path("", views.home, name="home"),
    path("about", views.about, name="about"),
    path("healthz", views.health, name="health"),
]
