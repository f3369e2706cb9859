"""The group whose members may curate, and nothing else."""

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import DEFAULT_DB_ALIAS

GROUP_NAME = "Curators"
_APPS = ("puzzles", "curation")


def ensure_group(using: str = DEFAULT_DB_ALIAS, apps: Apps = installed_apps, **_: object) -> None:
    """Runs after each migration. It takes away nothing that an admin gave the group."""
    if not {"auth", *_APPS} <= {config.label for config in apps.get_app_configs()}:
        return  # migrated only in part
    for label in _APPS:
        # Django makes them on the same signal, but app by app, and perhaps after this one.
        create_permissions(installed_apps.get_app_config(label), verbosity=0, using=using)
    group = Group.objects.using(using).get_or_create(name=GROUP_NAME)[0]
    group.permissions.add(
        *Permission.objects.using(using).filter(content_type__app_label__in=_APPS)
    )
