import pytest
import time_machine

from tests.notifications.support import subscribed


@pytest.fixture
def clock(db):
    with time_machine.travel("2027-03-10 12:00:30Z", tick=False) as traveller:
        yield traveller


@pytest.fixture
def ada(clock):
    return subscribed("Ada")


@pytest.fixture
def bo(clock):
    return subscribed("Bo")
