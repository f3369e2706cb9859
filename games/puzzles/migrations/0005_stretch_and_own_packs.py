import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.puzzles.models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0004_pack_picture"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="packpuzzle",
            name="a_pair_once_a_pack",
        ),
        migrations.AddField(
            model_name="pack",
            name="owner",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="packs",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="pack",
            name="taken_down",
            field=models.BooleanField(default=False, help_text="Its link leads nowhere."),
        ),
        migrations.AddField(
            model_name="pack",
            name="version",
            field=models.PositiveIntegerField(default=1, editable=False),
        ),
        migrations.AddField(
            model_name="packpuzzle",
            name="clues",
            field=models.JSONField(
                help_text="For each of them, its author's clue or null.", null=True
            ),
        ),
        migrations.AddField(
            model_name="packpuzzle",
            name="key",
            field=models.CharField(
                blank=True, help_text="The editor knows it by this.", max_length=24
            ),
        ),
        migrations.AddField(
            model_name="packpuzzle",
            name="stretch",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="packpuzzle",
            name="words",
            field=models.JSONField(
                help_text="Those of a set ladder, its ends included.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="pack",
            name="published",
            field=models.BooleanField(
                default=True, help_text="Shown on /packs.", verbose_name="listed"
            ),
        ),
        migrations.AlterField(
            model_name="pack",
            name="slug",
            field=models.SlugField(
                default=games.puzzles.models.new_slug,
                help_text="Its address under /packs/. With that of a shipped pack, it takes its place.",
                unique=True,
                validators=[games.puzzles.models.validate_decency],
            ),
        ),
        migrations.AlterField(
            model_name="packpuzzle",
            name="pack",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="puzzles",
                to="puzzles.pack",
            ),
        ),
    ]
