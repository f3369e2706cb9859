"""Changing the word list, and the puzzles with it."""

from dataclasses import dataclass

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.utils.text import Truncator

from games.curation import history
from games.curation.advice import rudeness
from games.curation.batch_solver import BatchSolver
from games.curation.edit_effects import (
    PuzzleUpdate,
    WordListChange,
    pack_updates,
    played_day_updates,
    update_of,
)
from games.curation.languages import with_language
from games.curation.models import Suggestion
from games.curation.schedule import Basis, exclusively, store
from games.engine.puzzles.solved import PuzzleOrFault
from games.engine.refusals import Refusal
from games.play.everyday_par import restate_everyday_pars
from games.puzzles.models import Puzzle
from games.web.refusals import NotAllowed
from games.wording.refusals import message_of
from games.wording.text import capitals
from games.words.models import WordEdit
from games.words.wordlist import Edits, base_words, fresh_words, stored_edits, tier_in, tier_name
from solver.words import Tier

_LONGEST_NAME = 60


@dataclass
class EditPlan:
    changes: Edits
    replaced: Edits
    """The tiers that those words have now."""
    coming: list[PuzzleUpdate]
    """Those in reserve too."""
    in_packs: list[PuzzleUpdate]
    played: list[PuzzleUpdate]
    """Past or played days. They keep their par."""
    warnings: list[str]
    refusal: str
    answers_suggestions: bool
    basis: Basis

    @property
    def summary(self) -> str:
        words, broken = len(self.changes), len(self.broken)
        altered = len(self.coming) + len(self.in_packs) - broken
        return (
            f"Changed {words} word{pluralize(words)}. "
            f"Puzzles altered: {altered:,}. Broken: {broken:,}."
        )

    @property
    def broken(self) -> list[PuzzleUpdate]:
        return [each for each in (*self.coming, *self.in_packs) if each.breaks]


def plan_edit(wanted: Edits, language: str) -> EditPlan:
    """What giving words these tiers would do. Nothing is stored."""
    before, edits = fresh_words(language)
    basis = Basis.now(language)._replace(edits=edits)
    changes = {word: tier for word, tier in wanted.items() if tier_in(before, word) is not tier}
    edit = WordListChange(before, changes)
    batch = BatchSolver(language, edit.after, edits | changes)
    not_past = Puzzle.objects.in_language(language).not_past().order_by("date")
    puzzles = list(filter(edit.may_alter, not_past))
    batch.solve(puzzle.pair for puzzle in puzzles)

    coming, warnings, refusal = [], [], ""
    made_rude = edit.after.only(lambda word: changes.get(word) is Tier.RUDE)
    for puzzle in puzzles:
        result = batch.results[puzzle.pair]
        if puzzle.date == basis.today:
            refusal = _objection(puzzle, result, played=basis.today_is_played)
        if not (puzzle.date and basis.is_settled(puzzle.date)):
            update = update_of(puzzle, result)
            coming += [update] if update.differences else []
            warnings += rudeness(update.after, made_rude) if update.after.date else []
    asked_for = Suggestion.objects.filter(
        language=language, word__in=changes, status=Suggestion.Status.OPEN
    )
    return EditPlan(
        changes=changes,
        replaced={word: tier_in(before, word) for word in changes},
        coming=coming,
        in_packs=pack_updates(edit, language),
        played=played_day_updates(edit, basis),
        warnings=warnings,
        refusal=refusal,
        answers_suggestions=asked_for.exists(),
        basis=basis,
    )


def apply_edit(plan: EditPlan) -> bool:
    """False if the list is so already, as it is when a form is sent twice."""
    if plan.refusal:
        raise NotAllowed(plan.refusal)
    language = plan.basis.language
    base, now = base_words(language), timezone.now()
    differing = {w: tier for w, tier in plan.changes.items() if tier_in(base, w) is not tier}
    listed = [word for word, tier in plan.changes.items() if tier is not None]
    suggestions = Suggestion.objects.filter(language=language, word__in=plan.changes)
    with exclusively():
        stored = stored_edits(language)
        if all(stored.get(w, tier_in(base, w)) is tier for w, tier in plan.changes.items()):
            return False
        store([each.after for each in (*plan.coming, *plan.played)], plan.basis)
        WordEdit.objects.filter(language=language, word__in=plan.changes).delete()
        WordEdit.objects.bulk_create(
            WordEdit(language=language, word=word, tier=tier, changed_at=now)
            for word, tier in differing.items()
        )
        suggestions.filter(word__in=listed).update(status=Suggestion.Status.ADDED)
        suggestions.exclude(word__in=listed).update(status=Suggestion.Status.DISMISSED)
    # The graphs are built here, so that no move has to wait for one.
    words = fresh_words(language)[0]
    for length in set(map(len, plan.changes)):
        words.graph(length)
        restate_everyday_pars(length, language)
    return True


def record_edit(curator_id: int, plan: EditPlan) -> None:
    """One entry in the history for all the words, and one for each puzzle that loses its day."""
    moves = (
        f"{capitals(word)}: was {tier_name(plan.replaced[word])}, now {tier_name(tier)}."
        for word, tier in plan.changes.items()
    )
    word_list = with_language("Word list", plan.basis.language)
    name = Truncator(f"{word_list}: {', '.join(map(capitals, plan.changes))}").chars(_LONGEST_NAME)
    LogEntry.objects.create(
        user_id=curator_id,
        content_type=ContentType.objects.get_for_model(WordEdit),
        object_id="",  # no page to link to; None marks an import or a fill
        object_repr=name,
        action_flag=CHANGE,
        change_message=" ".join(moves),
    )
    history.record(curator_id, name, (each.change for each in plan.coming))


def _objection(today: Puzzle, result: PuzzleOrFault, *, played: bool) -> str:
    if isinstance(result, Refusal):
        harm = f"break today's puzzle, {today}. {message_of(result)}"
    elif result.par != today.par:
        harm = f"change the par of today's puzzle, {today}, from {today.par} to {result.par}."
    elif result.fair != today.fair:
        harm = f"make today's puzzle, {today}, {'fair' if result.fair else 'unfair'}."
    else:
        return ""
    way_out = "" if played else ", or replace today's puzzle first"
    return f"This would {harm} Make the change tomorrow{way_out}."
