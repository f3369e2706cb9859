import hashlib
from collections import defaultdict

from django.apps.registry import Apps
from django.db import migrations


def fill_in_routes(apps: Apps, schema_editor: object) -> None:
    attempts, moves = apps.get_model("daily", "Attempt"), apps.get_model("play", "Move")
    solved, last = attempts.objects.exclude(over_par=None).order_by("pk"), 0
    while batch := dict(solved.filter(pk__gt=last).values_list("game", "pk")[:500]):
        ladders, alike = defaultdict(list), defaultdict(list)
        played = moves.objects.filter(game__in=batch).order_by("version")
        for game, word in played.values_list("game", "word"):
            ladders[game].append(word)
        for game, words in ladders.items():
            alike[hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]].append(batch[game])
        for route, ids in alike.items():
            attempts.objects.filter(pk__in=ids).update(route=route)
        last = max(batch.values())


class Migration(migrations.Migration):
    dependencies = [("daily", "0002_attempt_route")]

    operations = [migrations.RunPython(fill_in_routes, migrations.RunPython.noop)]
