import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Suggestion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("word", models.CharField(max_length=64, unique=True)),
                (
                    "status",
                    models.CharField(
                        choices=[("open", "Open"), ("added", "Added"), ("dismissed", "Dismissed")],
                        default="open",
                        max_length=16,
                    ),
                ),
                ("count", models.PositiveIntegerField(default=0, verbose_name="players")),
                (
                    "suggested_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="last suggested"
                    ),
                ),
                ("players", models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL)),
            ],
            options={
                "verbose_name": "suggested word",
                "indexes": [
                    models.Index(fields=["status", "-count", "word"], name="suggestions_queue")
                ],
            },
        ),
    ]
