import io
import os
import signal
import subprocess
from subprocess import PIPE

import pytest
from django.core.management import CommandError, call_command

from games.engine.refusals import Refusal
from games.terminal import word_ladder
from solver import Dictionary
from tests.support.site import LADDER

WORDS = Dictionary(["cat", "cot", "dot", "dog", "cab", "bat", "bag", "big", "emu"])


@pytest.fixture
def play(monkeypatch, capsys):
    def play(moves, start="CAT", end="DOG"):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{move}\n" for move in moves)))
        return word_ladder(start, end, WORDS), capsys.readouterr().out.splitlines()

    return play


@pytest.fixture
def environment(tmp_path):
    settings = {"DJANGO_SETTINGS_MODULE": "ladder_site.settings"}
    return {**os.environ, **settings, "LADDER_DATA_DIR": str(tmp_path / "data")}


def test_a_game_from_start_to_finish(play):
    assert play(["cot", "dog", "dot", "dog"]) == (
        "Player 1",
        [
            "Player 1's turn. Enter a word: cot",
            "CAT -> COT",
            "Player 2's turn. Enter a word: dog",
            "Invalid move. Please try again. (DOG changes two letters of COT.)",
            "Player 2's turn. Enter a word: dot",
            "CAT -> COT -> DOT",
            "Player 1's turn. Enter a word: dog",
            "CAT -> COT -> DOT -> DOG",
            "Player 1 wins!",
        ],
    )


def test_player_2_can_win(play):
    result, lines = play([" COT ", "Dot"], end="dot")
    assert (result, lines[-1]) == ("Player 2", "Player 2 wins!")


@pytest.mark.parametrize(
    ("move", "why"), [("cab", "No move is left."), ("bat", "DOG can no longer be reached.")]
)
def test_a_tie_says_why(play, move, why):
    result, lines = play([move])
    assert (result, lines[-2:]) == ("Tie", [why, "It's a tie!"])


@pytest.mark.parametrize(
    ("move", "why"),
    [("", "three letters"), ("cut", "not in the word list"), ("cat", "already on the ladder")],
)
def test_an_invalid_move_says_why_and_keeps_the_turn(play, move, why):
    _, lines = play(["cot", move])
    assert why in lines[3]
    assert lines[4].startswith("Player 2's turn.")


def test_the_end_of_input_leaves_the_game(play):
    result, lines = play(["cot"])
    assert (result, lines[-1]) == (None, "The game was left unfinished.")


def test_an_invalid_puzzle_is_refused(play):
    with pytest.raises(Refusal, match="No ladder joins CAT to EMU"):
        play([], end="emu")
    with pytest.raises(CommandError, match="same length") as error:
        call_command("play", "cat", "horse")
    assert error.value.returncode == 2


def test_the_command_takes_a_dictionary_and_untidy_moves(tmp_path, environment):
    (words := tmp_path / "words.txt").write_text("fuß\nmuß\nmut\n", "latin-1")
    done = subprocess.run(
        [LADDER, "play", "fuß", "mut", "--dictionary", words, "--encoding", "latin-1"],
        input="\ufeffmuß\r\n".encode() + b"\xff\rmut",
        capture_output=True,
        env=environment,
    )
    assert done.stdout.decode().endswith("FUẞ -> MUẞ -> MUT\nPlayer 2 wins!\n")
    assert (done.returncode, done.stderr) == (0, b"")
    assert not (tmp_path / "data").exists()


def test_ctrl_c_leaves_without_a_traceback(environment):
    command = [LADDER, "play", "cat", "dog"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment) as game:
        game.stdout.read(len("Player 1's turn."))
        game.send_signal(signal.SIGINT)
        out, err = game.communicate()
    assert b"left unfinished" in out
    assert err == b""
