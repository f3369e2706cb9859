import pytest

from tests.backups.support import lived_in


@pytest.fixture(scope="session")
def old(tmp_path_factory):
    return lived_in(tmp_path_factory.mktemp("old") / "site")
