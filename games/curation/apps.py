from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CurationConfig(AppConfig):
    name = "games.curation"

    def ready(self) -> None:
        from games.curation.curators import ensure_group

        post_migrate.connect(ensure_group, sender=self)
