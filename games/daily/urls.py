from django.urls import path

from games.daily import views

urlpatterns = [path("daily", views.daily, name="daily")]
