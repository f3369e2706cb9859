"""The text fields of a state, added to its facts as it is sent."""

from games.engine.notes import Note, Remark
from games.play.schemas import HintState, MoveState, NoteState, State
from games.players.names import shown_name
from games.wording.notes import sentences


def worded(state: State) -> State:
    target, hint = state["target"] or "", state["hint"]
    moves = [_worded_move(move, target) for move in state["moves"]]
    players = [player | {"name": shown_name(player["name"])} for player in state["players"]]
    return state | {"moves": moves, "players": players, "hint": hint and worded_hint(hint, target)}


def worded_hint(hint: HintState, target: str) -> HintState:
    return hint | {"note": _sentences(hint["notes"], target)} if "notes" in hint else hint


def _worded_move(move: MoveState, target: str) -> MoveState:
    return move | {"why": _sentences(move["notes"], target)} if "notes" in move else move


def _sentences(notes: list[NoteState], target: str) -> str:
    return sentences((Note(Remark(note["code"]), note["word"]) for note in notes), target)
