from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0004_game_family_and_undos"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="room",
            field=models.CharField(
                blank=True,
                help_text="The code of its room. Nobody can watch such a game.",
                max_length=6,
            ),
        ),
    ]
