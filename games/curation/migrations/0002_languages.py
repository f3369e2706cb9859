from django.conf import settings
from django.db import migrations, models

import games.words.languages


class Migration(migrations.Migration):
    dependencies = [
        ("curation", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="suggestion",
            name="suggestions_queue",
        ),
        migrations.AddField(
            model_name="suggestion",
            name="language",
            field=models.CharField(
                choices=games.words.languages.language_choices,
                db_default="en",
                default="en",
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="suggestion",
            name="word",
            field=models.CharField(max_length=64),
        ),
        migrations.AddIndex(
            model_name="suggestion",
            index=models.Index(
                fields=["language", "status", "-count", "word"], name="suggestions_queue"
            ),
        ),
        migrations.AddConstraint(
            model_name="suggestion",
            constraint=models.UniqueConstraint(
                fields=("language", "word"), name="one_suggestion_a_word"
            ),
        ),
    ]
