"""What the site's database holds, whatever the state of its schema."""

from django.apps import apps
from django.db import connection

IN_USE = "The site is running, or another program has its database open. Stop it first."
HAS_DATA = "This site already has data. Add --replace to put the backup in its place."

# Rows that appear with no player and no curator: from migrating, serving or a visit. A table that
# has been dropped stays listed, since the site may be of an earlier release.
_BOOKKEEPING = {
    "accounts_guess",
    "auth_group",
    "auth_group_permissions",
    "auth_permission",
    "django_content_type",
    "django_migrations",
    "django_session",
    "play_heartbeat",
    "play_process",
}
_NOT_BY_THE_SITE = {"puzzles_puzzle": "WHERE NOT picked"}


def site_tables() -> dict[str, list[str]]:
    """Each table of this release, with its columns."""
    return {
        model._meta.db_table: [str(field.column) for field in model._meta.concrete_fields]
        for model in apps.get_models(include_auto_created=True)
        if not model._meta.proxy
    }


def has_data() -> bool:
    with connection.cursor() as cursor:
        for table in set(connection.introspection.table_names(cursor)) - _BOOKKEEPING:
            rows = f"{connection.ops.quote_name(table)} {_NOT_BY_THE_SITE.get(table, '')}"
            cursor.execute(f"SELECT 1 FROM {rows} LIMIT 1")
            if cursor.fetchone():
                return True
    return False
