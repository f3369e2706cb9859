from django.urls import path

from games.play import views

urlpatterns = [
    path("games/<game_id>", views.game, name="game"),
    path("games/<game_id>/route", views.route, name="route"),
    path("games/<game_id>/review", views.review, name="review"),
    path("games/<game_id>/qr.svg", views.invitation_code, name="invitation_code"),
]
