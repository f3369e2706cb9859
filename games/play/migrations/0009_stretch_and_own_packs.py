from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0008_home_and_watchable"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="clues",
            field=models.JSONField(
                help_text="For each word of a ladder that someone made.", null=True
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="pack",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="The slug of its pack.",
                max_length=50,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="stretch",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
