"""Which processor cores the server and its workers run on."""

import os
import sys
from pathlib import Path

import pytest

from tests.support.site import Site

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a program choose."),
]


def test_a_lone_server_keeps_to_one_core_and_its_workers_to_none(tmp_path):
    with Site(tmp_path / "site") as site:
        assert site.visitor().get("/solver?start=cold&target=warm").status_code == 200
        server = site.process.pid
        lists = Path(f"/proc/{server}/task").glob("*/children")
        children = [int(pid) for each in lists for pid in each.read_text().split()]

        assert len(os.sched_getaffinity(server)) == 1
        assert {frozenset(os.sched_getaffinity(pid)) for pid in children} == {
            frozenset(os.sched_getaffinity(0))
        }
