import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0005_game_room"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="race",
            field=models.ForeignKey(
                db_index=False,
                help_text="The Race whose ladder this Solo game goes on with.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="continuations",
                to="play.game",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("race__isnull", False)), fields=["race"], name="continuations"
            ),
        ),
    ]
