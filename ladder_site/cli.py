"""The `ladder` command, which is also `manage.py`."""

import os
import sys

# These use no model, so they skip loading the site's apps, which takes half a second.
_STANDALONE = {"solve": "solver", "play": "games"}


def main() -> None:
    # Not above: each worker process imports this file again, and needs none of Django.
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line, load_command_class
    from django.db import OperationalError
    from django.utils import translation

    from ladder_site.working_folder import leave_unreachable_folder

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ladder_site.settings")
    try:
        if sys.argv[1:] and (app := _STANDALONE.get(sys.argv[1])):
            load_command_class(app, sys.argv[1]).run_from_argv(sys.argv)
        else:
            # Django would swallow a bad setting here and report an unknown command instead.
            _ = settings.INSTALLED_APPS
            if sys.argv[1:2] == ["serve"]:
                leave_unreachable_folder()
            else:
                translation.deactivate_all()  # commands speak English
            execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except OperationalError as error:
        if "--traceback" in sys.argv:
            raise
        print(f"Cannot use the database: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
