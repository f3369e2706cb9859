from typing import Any
from uuid import uuid4

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def keep_last_sign_of_life(apps: Any, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Downtime is now measured from the processes' leases, so the heartbeat becomes one."""
    database = schema_editor.connection.alias
    processes = apps.get_model("play", "Process").objects.using(database)
    for heartbeat in apps.get_model("play", "Heartbeat").objects.using(database):
        if not processes.filter(seen_at__gte=heartbeat.at).exists():
            processes.create(pk=uuid4(), seen_at=heartbeat.at)


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial")]

    operations = [
        migrations.RunPython(keep_last_sign_of_life, migrations.RunPython.noop),
        migrations.DeleteModel("Heartbeat"),
    ]
