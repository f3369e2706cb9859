import logging
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from games.play import leases
from games.web.links import set_network_origin
from games.words.languages import word_languages
from games.words.wordlist import base_words
from ladder_site.addresses import network_address
from ladder_site.server import systemd
from ladder_site.server.open_files import raise_open_file_limit
from ladder_site.storage import checks
from ladder_site.storage.migrate import migrate_if_needed
from ladder_site.storage.peers import check_peers

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Migrates the database, then serves pages, static files and websockets."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets friends connect.")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port.")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.", returncode=2)
        raise_open_file_limit()
        checks.check_secret_key()
        checks.check_redis()
        base_words(word_languages()[0])  # an unusable dictionary should stop us now
        with checks.database_in_use():
            check_peers()
            if applied := migrate_if_needed():
                logger.info("The database is up to date. Migrations applied: %d", applied)
            connection.close()
            connection.settings_dict["SERVING"] = True  # PostgreSQL's timeouts hold from here on

        from ladder_site.server.daphne_server import LadderServer  # installs Twisted's reactor

        server = LadderServer.at(host, port, on_listening=partial(self.announce, host))
        # This moves the clocks past any downtime, the slow imports above too, before anyone looks.
        with checks.database_in_use():
            leases.renew_lease(leases.THIS_PROCESS)
        connection.close()
        server.run()
        if server.failure:
            reason = getattr(server.failure, "strerror", server.failure)
            message = f"Cannot listen on {host}:{port}: {reason}. Try another --host or --port."
            raise CommandError(message, returncode=2)

    def announce(self, host: str, port: int) -> None:
        everywhere = host in ("0.0.0.0", "::")
        shown = "127.0.0.1" if everywhere else f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS.append(shown)  # the address that we print has to open
        self.stdout.write(f"Word Ladder is running at http://{shown}:{port}/")
        if settings.LADDER_PUBLIC_URL:
            self.stdout.write(f"Players reach it at {settings.LADDER_PUBLIC_URL}/")
        elif everywhere and (address := network_address()):
            set_network_origin(f"http://{address}:{port}")
            self.stdout.write(f"A friend on the same network can open http://{address}:{port}/")
        self.stdout.write("Press Ctrl-C to stop.")
        self.stdout.flush()
        systemd.report_ready()
