from django.urls import path

from games.rooms import lesson_views, views

urlpatterns = [
    path("join", views.join, name="join"),
    path("rooms/<code>", views.room, name="room"),
    path("rooms/<code>/screen", views.screen, name="room_screen"),
    path("rooms/<code>/qr.svg", views.invitation_code, name="room_qr_code"),
    path("rooms/<code>/results.csv", views.results, name="room_results"),
    path("rooms/<code>/ladders/<int:number>", lesson_views.ladder, name="homework"),
    path("rooms/<code>/report", lesson_views.report, name="room_report"),
    path("rooms/<code>/passes", lesson_views.passes, name="room_passes"),
]
