from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import games.rooms.codes


def give_each_member_a_pass(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Adding the field gave them all the same one."""
    members = apps.get_model("rooms", "Member").objects.using(schema_editor.connection.alias)
    rows = list(members.only("pk"))
    for member in rows:
        member.pass_code = games.rooms.codes.new_pass()
    members.bulk_update(rows, ["pass_code"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0005_lessons")]

    operations = [migrations.RunPython(give_each_member_a_pass, migrations.RunPython.noop)]
