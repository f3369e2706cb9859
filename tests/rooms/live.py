"""Rooms on a running site."""

from itertools import pairwise

from tests.rooms.support import CAT_TO_DOG, accepted


class LiveRoom:
    """With a host who does not play."""

    def __init__(self, site):
        self.site, self.host = site, site.visitor()
        self.code = accepted(self.host.post("/api/rooms", host_plays=False))["code"]
        self.path = f"/api/rooms/{self.code}"

    def join(self, name, site=None):
        member = (site or self.site).visitor()
        accepted(member.post(f"{self.path}/join", name=name))
        return member

    def start(self, **fields):
        return accepted(self.host.post(f"{self.path}/rounds", **CAT_TO_DOG | fields))

    def game_of(self, member):
        return accepted(member.post(f"{self.path}/play"))["id"]

    def state(self):
        return accepted(self.host.get(self.path))


def climb(socket, *words):
    for after, word in pairwise(words):
        socket.play(after, word)


def points(state):
    return {member["name"]: member["points"] for member in state["members"]}
