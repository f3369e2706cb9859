from django.urls import path

from games.notifications import views

urlpatterns = [
    path("notifications", views.notifications, name="notifications"),
    path("inbox/clear", views.clear_results, name="clear_results"),
]
