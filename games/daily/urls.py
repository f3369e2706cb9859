import datetime as dt

from django.urls import path, register_converter

from games.daily import views


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> dt.date:
        return dt.date.fromisoformat(value)

    def to_url(self, value: dt.date) -> str:
        return value.isoformat()


register_converter(DayConverter, "day")

urlpatterns = [
    path("daily", views.daily, name="daily"),
    path("daily/archive", views.archive, name="archive"),
    path("daily/<day:day>", views.daily, name="daily_on"),
    path("daily/<day:day>/result", views.result, name="daily_result"),
]
