"""The site's settings, with a data folder and databases that are thrown away."""

import atexit
import os
import shutil
import tempfile
from unittest.mock import patch

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.shared_servers import storage_for  # noqa: E402

_folder = tempfile.mkdtemp(prefix="ladder-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("LADDER_")]:
    del os.environ[_name]
for _name in ("DATABASE_URL", "REDIS_URL"):
    os.environ.pop(_name, None)
os.environ["LADDER_DATA_DIR"] = _folder

with patch.dict(os.environ, storage_for(_folder)):
    from ladder_site.settings import *  # noqa: F403

if not storage_for(_folder):
    # A file, as in production: threads cannot share an in-memory database's locks.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
