"""Requests that come faster than they can be answered."""

import asyncio
import json
import threading
from concurrent.futures import Future

import pytest
import pytest_asyncio
from channels.testing import HttpCommunicator
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import re_path

from games.web import waiting
from games.web.waiting import wait_for
from ladder_site import request_queue, urls
from ladder_site.request_queue import PAGE_THREADS, QueueingHandler
from tests.support.communicators import eventually
from tests.support.waiting import PATIENCE

pytestmark = [pytest.mark.asyncio, pytest.mark.urls(__name__)]

begun, go, answer = [], threading.Event(), Future()


def view(request):
    begun.append(request.get_full_path())
    if "stall" in request.GET:
        go.wait(PATIENCE)
    if "wait" in request.GET:
        wait_for(answer)
    if "stream" in request.GET:
        return StreamingHttpResponse(begun.append(part) or part for part in "abc")
    return HttpResponse("done")


urlpatterns = [re_path("", view), *urls.urlpatterns]


@pytest_asyncio.fixture
async def ask(transactional_db):
    handler, requests = QueueingHandler(), []
    begun.clear()
    go.clear()

    async def ask_(path, method="GET"):
        requests.append(HttpCommunicator(handler, method, path, headers=[(b"host", b"localhost")]))
        await requests[-1].send_input({"type": "http.request"})
        return requests[-1]

    yield ask_
    go.set()
    await asyncio.gather(*(request.wait(PATIENCE) for request in requests))


async def answer_to(request):
    start, body = [await request.receive_output(PATIENCE) for _ in range(2)]
    return start["status"], dict(start["headers"]), body["body"].decode()


async def stall_every_page_thread(ask):
    for _ in range(PAGE_THREADS):
        await ask("/?stall")
    await eventually(lambda: len(begun) == PAGE_THREADS)


async def test_a_page_that_stalls_is_overtaken(ask):
    stalled = await ask("/?stall")
    await eventually(lambda: begun)

    assert (await answer_to(await ask("/daily")))[0] == 200
    assert await stalled.receive_nothing()


async def test_a_request_whose_client_has_left_is_never_begun(ask):
    await stall_every_page_thread(ask)
    left = await ask("/left")
    await left.send_input({"type": "http.disconnect"})
    await left.wait(PATIENCE)

    go.set()

    assert (await answer_to(await ask("/stayed")))[0] == 200
    assert begun[PAGE_THREADS:] == ["/stayed"]


async def test_a_request_that_has_queued_too_long_is_told_to_come_back(ask, monkeypatch):
    await stall_every_page_thread(ask)
    monkeypatch.setattr(request_queue, "LONGEST_WAIT_SECONDS", 0.01)

    page, form, call = [
        await answer_to(await ask(*each))
        for each in (("/daily", "GET"), ("/daily", "POST"), ("/api/games", "POST"))
    ]

    assert (page[0], page[1][b"Refresh"], "busy" in page[2]) == (503, b"5", True)
    assert (form[0], b"Refresh" in form[1]) == (503, False)
    assert (call[0], json.loads(call[2])["code"]) == (503, "unavailable")
    assert call[1][b"Retry-After"] == b"1"
    assert len(begun) == PAGE_THREADS


@pytest.mark.parametrize(
    "path", ["/healthz", "/admin/", "/account/sign-in", "/games/a/review", "/api/rooms/a/play"]
)
async def test_what_has_threads_of_its_own_does_not_queue_behind_pages(ask, path):
    await stall_every_page_thread(ask)

    assert (await answer_to(await ask(path)))[2] == "done"


async def test_a_page_that_waits_for_a_worker_gives_up_its_turn(ask, monkeypatch):
    monkeypatch.setattr(waiting, "_STALLED_SECONDS", 2 * PATIENCE)
    review = await ask("/games/a/review?wait")
    await eventually(lambda: begun)

    assert (await answer_to(await ask("/daily")))[2] == "done"
    answer.set_result(None)
    assert (await answer_to(review))[2] == "done"


async def test_a_stream_is_sent_part_by_part(ask):
    request = await ask("/?stream")

    _, *parts = [await request.receive_output(PATIENCE) for _ in range(5)]

    assert [part.get("body") for part in parts] == [b"a", b"b", b"c", None]
