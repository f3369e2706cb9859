from django.apps.registry import Apps
from django.db import migrations, models

NAMED_FOR = ("Badger", "Bison", "Dolphin", "Koala", "Moose", "Otter", "Panda", "Seal", "Tiger")


def match_made_up_names(apps: Apps, schema_editor: object) -> None:
    players = apps.get_model("players", "Player").objects
    for animal in NAMED_FOR:
        players.filter(name__endswith=f" {animal}").update(own_face=animal.lower())


class Migration(migrations.Migration):
    dependencies = [("players", "0002_unconfirmed_email")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="own_face",
            field=models.CharField(editable=False, max_length=16, null=True),
        ),
        migrations.RunPython(match_made_up_names, migrations.RunPython.noop),
    ]
