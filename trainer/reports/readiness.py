"""An estimate of passing the blueprint, from recent unaided answers."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from trainer.blueprints.blueprint import Blueprint, ExamSection
from trainer.blueprints.chances import passing_ways
from trainer.blueprints.forms import skill_counts
from trainer.i18n.formats import and_list, percent_text
from trainer.i18n.messages import ContextMessage, Message, tr, tr_plural
from trainer.questions.model import DIFFICULTY_MIX, Drills
from trainer.records import totals
from trainer.records.totals import Band, DayTotal, Picker, Slots
from trainer.reports.progress import FAIR_PERCENT, skill_counters

RECENT_DAYS = 30
RECENT_ANSWERS = 300
FEWEST_ANSWERS = 60
FEWEST_IN_A_SECTION = 10
FEWEST_HARD = 20
READY_PERCENT = 80

_ACCURACY_STEPS = 500
_BANDS = (Band.PLAIN, Band.HARD)
_BORROWED_ANSWERS = 2
"""A skill seen only a few times leans on its section, as if by this many more answers."""
_MOST_LENT_BY_A_SKILL = 10


class Standing(StrEnum):
    NEEDS_HELP = "Needs help"
    PRACTISING = "Practising"
    NEW = "New"
    READY = "Ready"
    CERTIFIED = "Certified"

    @property
    def label(self) -> str:
        return _LABELS[self]()


_LABELS = {
    Standing.NEEDS_HELP: Message("Needs help"),
    Standing.PRACTISING: Message("Practising"),
    Standing.NEW: ContextMessage("New", "trainee"),
    Standing.READY: ContextMessage("Ready", "trainee"),
    Standing.CERTIFIED: Message("Certified"),
}


class Readiness(NamedTuple):
    answers: int
    """The recent unaided answers on the blueprint's skills."""
    house: str
    percent: int | None = None
    """Accuracy, weighted as the exam is."""
    chance: int | None = None
    thin_sections: tuple[str, ...] = ()
    """The titles of the sections with too few answers for an estimate."""
    is_too_slow: bool = False

    @property
    def standing(self) -> Standing:
        if self.chance is not None and self.chance >= READY_PERCENT and not self.is_too_slow:
            return Standing.READY
        if self.percent is not None and self.percent < FAIR_PERCENT:
            return Standing.NEEDS_HELP
        return Standing.PRACTISING

    @property
    def basis(self) -> str:
        return " ".join(self._sentences())

    def _sentences(self) -> Iterator[str]:
        if self.chance is None:
            yield self._what_is_lacking()
        else:
            chance = percent_text(self.chance)
            yield tr("The chance of passing the exam is about {percent}.", percent=chance)
        yield tr_plural(
            "There is {count} recent answer without aids in {house}.",
            "There are {count} recent answers without aids in {house}.",
            self.answers,
            house=self.house,
        )
        if self.percent is not None:
            percent = percent_text(self.percent)
            yield tr("With the exam's mix of questions, accuracy is {percent}.", percent=percent)
        if self.is_too_slow:
            yield tr("At this speed, the trainee would not finish the exam in time.")

    def _what_is_lacking(self) -> str:
        if self.answers < FEWEST_ANSWERS:
            return tr(
                "To estimate the chance of passing, at least {minimum} answers are needed.",
                minimum=FEWEST_ANSWERS,
            )
        if self.thin_sections:
            return tr(
                "To estimate the chance of passing, at least {minimum} answers are needed "
                "in each of these sections: {sections}.",
                minimum=FEWEST_IN_A_SECTION,
                sections=and_list(self.thin_sections),
            )
        return tr(
            "To estimate the chance of passing, at least {minimum} answers are needed "
            "with mixed stacks or a full table.",
            minimum=FEWEST_HARD,
        )


class _BandCounters(NamedTuple):
    """One band of one section: where its skills' counters lie, and what each is worth."""

    answered: Picker
    right: Picker
    weights: list[float]


def _band_counters(section: ExamSection, drills: Drills, slots: Slots) -> list[_BandCounters]:
    asked, found = skill_counts(section, drills), []
    mix = [totals.band_of(0, difficulty) for difficulty in DIFFICULTY_MIX]
    for band in _BANDS:
        weights = [
            count / section.questions * mix.count(band) / len(mix) for count in asked.values()
        ]
        found.append(_BandCounters(*skill_counters(slots, asked, [band]), weights))
    return found


class Estimator:
    def __init__(
        self, blueprint: Blueprint, drills: Drills, slots: Slots, house: str, today: date
    ) -> None:
        self._blueprint, self._slots, self._house = blueprint, slots, house
        self._since = (today - timedelta(days=RECENT_DAYS - 1)).isoformat()
        self._sections = [_band_counters(each, drills, slots) for each in blueprint.sections]

    def estimate(self, days: Sequence[DayTotal]) -> Readiness:
        """`days` are one person's, in the exam's house."""
        packed = self._recent(days)
        counts, sections = self._slots.unpack(packed), self._blueprint.sections
        asked = [[cells.answered(counts) for cells in bands] for bands in self._sections]
        seen = [list(map(sum, bands)) for bands in asked]
        answers, hard = sum(map(sum, seen)), sum(each[_BANDS.index(Band.HARD)] for each in seen)
        if answers < FEWEST_ANSWERS:
            return Readiness(answers, self._house)
        accuracies = {
            index: _accuracy(counts, asked[index], bands)
            for index, bands in enumerate(self._sections)
            if sum(seen[index]) >= FEWEST_IN_A_SECTION
        }
        weight = sum(sections[index].questions for index in accuracies)
        weighted = sum(sections[index].questions * each for index, each in accuracies.items())
        found = Readiness(answers, self._house, int(100 * weighted / weight) if weight else None)
        if thin := [each.label for index, each in enumerate(sections) if index not in accuracies]:
            return found._replace(thin_sections=tuple(thin))
        if hard < FEWEST_HARD:
            return found
        steps = [(round(_ACCURACY_STEPS * each), _ACCURACY_STEPS) for each in accuracies.values()]
        passing, possible = passing_ways(self._blueprint, steps)
        chance = 100 * passing // possible
        return found._replace(chance=chance, is_too_slow=self._is_too_slow(packed))

    def _recent(self, days: Sequence[DayTotal]) -> int:
        """Add up the latest whole days, until they hold enough answers."""
        packed, reached, unaided = 0, "", 0
        for each in sorted(days, reverse=True):
            if each.day < self._since or (unaided >= RECENT_ANSWERS and each.day != reached):
                break
            packed, reached = packed + each.counts, each.day
            unaided += self._slots.read(each.counts, totals.UNAIDED)
        return packed

    def _is_too_slow(self, packed: int) -> bool:
        timed, tenths = (
            self._slots.read(packed, name) for name in (totals.TIMED, totals.TIMED_TENTHS)
        )
        return tenths * self._blueprint.questions > 600 * self._blueprint.minutes * timed


def _accuracy(
    counts: Sequence[int], asked: Sequence[Sequence[int]], bands: Sequence[_BandCounters]
) -> float:
    """Each skill's accuracy is (right + borrowed) / (answered + the answers borrowed)."""
    parts = [
        _BandSums.of(times, cells.right(counts), cells.weights)
        for times, cells in zip(asked, bands, strict=True)
    ]
    overall = sum([each.lent_right for each in parts]) / sum([each.lent for each in parts])
    weighted = 0.0
    for lent, lent_right, own, borrowing in parts:
        in_band = (lent_right + _BORROWED_ANSWERS * overall) / (lent + _BORROWED_ANSWERS)
        weighted += own + borrowing * _BORROWED_ANSWERS * in_band
    answered = sum(map(sum, asked))
    # Half an error more, so that a short clean run is not taken for perfection.
    return (weighted * answered + 0.5) / (answered + 1)


class _BandSums(NamedTuple):
    """One band's sums, made in one pass because a large class has 100,000 terms."""

    lent: float
    lent_right: float
    """Answers and right ones, with no skill counting for more than a few of them."""
    own: float
    borrowing: float
    """The weighted accuracy is `own` + `borrowing` × the right answers borrowed."""

    @staticmethod
    def of(asked: Sequence[int], right: Sequence[int], weights: Sequence[float]) -> "_BandSums":
        lent = lent_right = own = borrowing = 0.0
        for times, correct, weight in zip(asked, right, weights, strict=True):
            share = weight / (times + _BORROWED_ANSWERS)
            borrowing += share
            own += share * correct
            if times > _MOST_LENT_BY_A_SKILL:
                lent += _MOST_LENT_BY_A_SKILL
                lent_right += correct * _MOST_LENT_BY_A_SKILL / times
            else:
                lent += times
                lent_right += correct
        return _BandSums(lent, lent_right, own, borrowing)
