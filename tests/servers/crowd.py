"""Games in progress, whose players behave as the game page does: they reconnect and resend.

Each also repeats their last acknowledged move, as though a fault had swallowed its result.
"""

import threading
import time
from contextlib import suppress
from itertools import cycle

from websockets import WebSocketException

from tests.support.classic import begin_game, wander
from tests.support.waiting import wait_until

LADDER = wander("cold", "warm", 400)
RECOVERY_SECONDS = 10
_PAUSE_SECONDS = 0.1


class Player(threading.Thread):
    def __init__(self, visitor, game, sites):
        super().__init__()
        self.visitor, self.game, self._sites = visitor, game, cycle(sites)
        self.state = self.unanswered = self._last_stored = None
        self.acknowledged, self.refusals, self.closes, self.lengths_shown = [], [], [], []
        self.moving = self.staying = True
        self.has_stopped = False

    def run(self):
        while self.staying:
            try:
                with self.visitor.socket(self.game, next(self._sites)) as socket:
                    self._play(socket)
            except (OSError, EOFError, WebSocketException) as error:
                self.closes.append(getattr(getattr(error, "rcvd", None), "code", None))
                time.sleep(_PAUSE_SECONDS)

    def _play(self, socket):
        sent = False
        while self.staying:
            if self.unanswered and not sent:
                time.sleep(_PAUSE_SECONDS)
                for move in filter(None, (self._last_stored, self.unanswered)):
                    socket.send(**move)
                sent = True
            with suppress(TimeoutError):
                message = socket.receive(_PAUSE_SECONDS)
                if message["type"] == "state":
                    self.state = message
                    self.lengths_shown.append(len(message["ladder"]))
                else:
                    sent = sent and message["id"] != self.unanswered["id"]
                    self._take_result(message)
            if not self.moving:
                self.has_stopped = True
            elif self.state and not self.unanswered:
                self.unanswered = self._next_move()

    def _take_result(self, result):
        if not result["ok"]:
            self.refusals.append(result["code"])
        elif result["id"] == self.unanswered["id"]:
            self.acknowledged.append(self.unanswered["word"])
            self._last_stored, self.unanswered = self.unanswered, None

    def _next_move(self):
        step = len(self.state["ladder"])
        if self.state["turn"] != self.state["you"] or LADDER[step] in self.acknowledged:
            return None
        return {"type": "move", "id": f"m{step}", "after": LADDER[step - 1], "word": LADDER[step]}


class Crowd:
    """In each game the two players begin on different sites, if there are two."""

    def __init__(self, *sites, games=6):
        self.site, self.games = sites[-1], {}
        for _ in range(games):
            game, ada, bo = begin_game(self.site, mode="coop", start="cold", target="warm")
            self.games[game] = [Player(ada, game, sites), Player(bo, game, sites[::-1])]
        self.players = [player for pair in self.games.values() for player in pair]

    def __enter__(self):
        for player in self.players:
            player.start()
        return self

    def __exit__(self, *_):
        for player in self.players:
            player.staying = False
        for player in self.players:
            player.join()

    def gathered(self, what):
        return {each for player in self.players for each in getattr(player, what)}

    def plays_on(self, moves=2, patience=30):
        """Wait until every player has had this many more moves acknowledged."""
        goals = {player: len(player.acknowledged) + moves for player in self.players}
        wait_until(lambda: all(len(p.acknowledged) >= n for p, n in goals.items()), patience)

    def assert_whole(self):
        """Stop moving. Everyone must come to see the truth, which is what was acknowledged."""
        for player in self.players:
            player.moving = False
        wait_until(lambda: all(player.has_stopped for player in self.players), RECOVERY_SECONDS)
        wait_until(lambda: all(map(self._sees_the_truth, self.players)), RECOVERY_SECONDS)
        for game, (ada, bo) in self.games.items():
            rows = self.site.sql(
                "SELECT word FROM play_move WHERE game_id = ? ORDER BY version", game
            )
            stored = [word for [word] in rows]
            assert stored == LADDER[1 : len(stored) + 1] == ada.state["ladder"][1:]
            assert (ada.acknowledged, bo.acknowledged) == (stored[::2], stored[1::2])
            for player in (ada, bo):
                assert player.lengths_shown == sorted(player.lengths_shown)
        [[moves, receipts]] = self.site.sql(
            "SELECT (SELECT COUNT(*) FROM play_move), (SELECT COUNT(*) FROM play_receipt)"
        )
        assert moves == receipts
        assert self.gathered("refusals") <= {"unavailable"}

    def _sees_the_truth(self, player):
        [[version]] = self.site.sql("SELECT version FROM play_game WHERE id = ?", player.game)
        return not player.unanswered and player.state["version"] == version
