from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.curation.views.base import AdminPage
from games.engine.modes import MODES
from games.engine.puzzles.solved import solve_puzzle
from games.play.page_context import challenge_context
from games.players.identity import current_player
from games.words.wordlist import site_words


class TrialPage(AdminPage):
    """A pair as players would see it. The game is practice, so the day stays unplayed."""

    permission_required = "puzzles.view_puzzle"

    def get(self, request: HttpRequest, start: str, target: str) -> HttpResponse:
        puzzle = solve_puzzle(start, target, site_words(self.language).suited_to(start, target))
        context = challenge_context(MODES["solo"], puzzle, current_player(request))
        title = request.GET.get("title", "")
        return render(request, "play/game.html", context | {"puzzle_title": title})
