import django.core.validators
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start", models.CharField(max_length=64)),
                ("target", models.CharField(max_length=64)),
                (
                    "title",
                    models.CharField(
                        blank=True,
                        max_length=80,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f-\\x9f\\ud800-\\udfff\\ufffe\\uffff]",
                                "It holds a character that cannot be shown.",
                                inverse_match=True,
                            )
                        ],
                    ),
                ),
                (
                    "date",
                    models.DateField(
                        blank=True,
                        help_text="The day on which it is the daily puzzle. Without one, it waits in reserve.",
                        null=True,
                        unique=True,
                    ),
                ),
                (
                    "picked",
                    models.BooleanField(
                        default=False, editable=False, verbose_name="picked by the site"
                    ),
                ),
                ("par", models.PositiveSmallIntegerField(editable=False)),
                (
                    "everyday_par",
                    models.PositiveSmallIntegerField(
                        editable=False, null=True, verbose_name="par in everyday words"
                    ),
                ),
                ("fair", models.BooleanField(editable=False)),
                ("solution", models.JSONField(editable=False)),
                (
                    "ladder_count",
                    models.PositiveBigIntegerField(editable=False, verbose_name="shortest ladders"),
                ),
                (
                    "difficulty",
                    models.CharField(
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        editable=False,
                        max_length=8,
                    ),
                ),
                (
                    "fault",
                    models.TextField(
                        blank=True,
                        editable=False,
                        help_text="How a change to the word list broke it.",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WordEdit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("word", models.CharField(max_length=64, unique=True)),
                (
                    "tier",
                    models.PositiveSmallIntegerField(
                        choices=[(0, "Everyday"), (1, "Rare"), (2, "Rude")],
                        help_text="Empty where the word is removed.",
                        null=True,
                    ),
                ),
                (
                    "changed_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="changed"),
                ),
            ],
            options={
                "verbose_name": "word-list edit",
            },
        ),
    ]
