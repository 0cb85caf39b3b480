"""An estimate of passing the blueprint, from recent unaided answers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache
from math import exp, log
from operator import add, sub
from typing import NamedTuple

from trainer.blueprints.adaptive import AdaptiveRule, prospect
from trainer.blueprints.blueprint import Blueprint, ExamSection
from trainer.blueprints.chances import passing_ways
from trainer.blueprints.forms import skill_counts
from trainer.i18n.formats import and_list, percent_text
from trainer.i18n.messages import ContextMessage, Message, tr, tr_plural
from trainer.i18n.prose import sentences
from trainer.questions.model import DIFFICULTY_MIX, Drills, mistake_titles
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
_TIMES_TO_STAND_OUT = 3
_LITTLE_CHANCE = 20
_ERROR_RATES = [(step + 0.5) / 250 for step in range(100)]
_HOPELESS_RATE = 0.2


class Standing(StrEnum):
    EXPIRED = "Expired"
    REVOKED = "Revoked"
    AWAITING = "Waiting for sign-off"
    NEEDS_HELP = "Needs help"
    PRACTISING = "Practising"
    NEW = "New"
    READY = "Ready"
    CERTIFIED = "Certified"

    @property
    def label(self) -> str:
        return _LABELS[self]()


_LABELS = {
    Standing.EXPIRED: ContextMessage("Expired", "certificate"),
    Standing.REVOKED: ContextMessage("Revoked", "certificate"),
    Standing.AWAITING: Message("Exam passed"),
    Standing.NEEDS_HELP: Message("Needs help"),
    Standing.PRACTISING: Message("Practising"),
    Standing.NEW: ContextMessage("New", "trainee"),
    Standing.READY: ContextMessage("Ready", "trainee"),
    Standing.CERTIFIED: Message("Certified"),
}


class Estimate(NamedTuple):
    """The figures of a `Readiness`, with no words, so that they can be stored."""

    answers: int
    percent: int | None = None
    chance: int | None = None
    thin_sections: Sequence[int] = ()
    """Indexes into the blueprint's sections."""
    is_too_slow: bool = False
    repeated_mistake: str = ""
    """A mistake's code."""

    def in_words(self, blueprint: Blueprint, house: str, titles: Mapping[str, str]) -> "Readiness":
        """`titles` are those of the mistakes."""
        thin = tuple(blueprint.sections[index].label for index in self.thin_sections)
        mistake = titles.get(self.repeated_mistake, "")
        return Readiness(
            self.answers, house, self.percent, self.chance, thin, self.is_too_slow, mistake
        )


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
    repeated_mistake: str = ""
    """The title of a named mistake that keeps coming back. There is then no `chance`."""

    @property
    def standing(self) -> Standing:
        if self.chance is not None and self.chance >= READY_PERCENT and not self.is_too_slow:
            return Standing.READY
        if self.percent is not None and self.percent < FAIR_PERCENT:
            return Standing.NEEDS_HELP
        return Standing.PRACTISING

    @property
    def has_enough_answers(self) -> bool:
        return self.chance is not None or bool(self.repeated_mistake)

    @property
    def basis(self) -> str:
        return " ".join(self._sentences())

    @property
    def advice(self) -> str:
        """The reason for the standing, said to the trainee."""
        if self.repeated_mistake:
            return tr("One mistake keeps coming back: “{mistake}”.", mistake=self.repeated_mistake)
        if self.answers < FEWEST_ANSWERS:
            return tr("Follow your course. After some units, you will see your chance of passing.")
        if self.chance is None:
            return self._what_is_lacking()
        chance = tr("Your chance of passing is about {percent}.", percent=percent_text(self.chance))
        if self.is_too_slow:
            return sentences(chance, tr("You must answer faster to finish the exam in time."))
        is_ready = self.standing is Standing.READY
        return sentences(chance, tr("Ask a supervisor to start your real exam.") * is_ready)

    def _sentences(self) -> Iterator[str]:
        if self.repeated_mistake:
            yield tr(
                "One mistake keeps coming back, so the trainee is not ready: “{mistake}”.",
                mistake=self.repeated_mistake,
            )
        elif self.chance is None:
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
    def __init__(self, blueprint: Blueprint, drills: Drills, slots: Slots, today: date) -> None:
        self._blueprint, self._slots = blueprint, slots
        self._since = (today - timedelta(days=RECENT_DAYS - 1)).isoformat()
        self._sections = [_band_counters(each, drills, slots) for each in blueprint.sections]
        self._mistakes = list(mistake_titles(drills))
        self._mistake_counts = slots.picker(map(totals.mistake_counter, self._mistakes))
        names = [name for section in blueprint.sections for name in section.skills]
        self._skills = [skill_counters(slots, names, [band]) for band in _BANDS]

    def estimate(self, days: Sequence[DayTotal]) -> Estimate:
        """`days` are one person's, in the exam's house."""
        packed = self._recent(days)
        counts, sections = self._slots.unpack(packed), self._blueprint.sections
        asked = [[cells.answered(counts) for cells in bands] for bands in self._sections]
        seen = [list(map(sum, bands)) for bands in asked]
        answers, hard = sum(map(sum, seen)), sum(each[_BANDS.index(Band.HARD)] for each in seen)
        if answers < FEWEST_ANSWERS:
            return Estimate(answers)
        accuracies = {
            index: _accuracy(counts, asked[index], bands)
            for index, bands in enumerate(self._sections)
            if sum(seen[index]) >= FEWEST_IN_A_SECTION
        }
        weight = sum(sections[index].questions for index in accuracies)
        weighted = sum(sections[index].questions * each for index, each in accuracies.items())
        found = Estimate(answers, int(round(100 * weighted / weight, 6)) if weight else None)
        if thin := [index for index in range(len(sections)) if index not in accuracies]:
            return found._replace(thin_sections=thin)
        if hard < FEWEST_HARD:
            return found
        found = found._replace(is_too_slow=self._is_too_slow(packed))
        if rule := self._blueprint.adaptive:
            chance = _adaptive_chance(
                rule, answers, round(2 * answers * (1 - weighted / weight)) / 2
            )
        else:
            chance = _fixed_chance(self._blueprint, accuracies.values(), map(sum, seen))
        # Someone with little chance repeats many mistakes, and the low figure says more.
        if chance >= _LITTLE_CHANCE and (repeated := self._repeated_mistake(counts)):
            return found._replace(repeated_mistake=repeated)
        return found._replace(chance=chance)

    def _repeated_mistake(self, counts: Sequence[int]) -> str:
        """One that spoils half of a skill's answers, or that stands out among all the errors."""
        made = self._mistake_counts(counts)
        if (times := max(made)) < 2:
            return ""
        right = list(map(add, *(band.right(counts) for band in self._skills)))
        asked = map(add, *(band.answered(counts) for band in self._skills))
        wrong = list(map(sub, asked, right))
        spoils_a_skill = any(
            missed >= max(2, rest) for missed, rest in zip(wrong, right, strict=True)
        )
        stands_out = times >= max(_TIMES_TO_STAND_OUT, sum(wrong) / 3)
        return self._mistakes[made.index(times)] if spoils_a_skill or stands_out else ""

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
        asked = self._blueprint.questions
        return 100 * tenths * asked > self._blueprint.allowed_ms(asked) * timed


def _fixed_chance(blueprint: Blueprint, accuracies: Iterable[float], answers: Iterable[int]) -> int:
    """Each section gets half an error more, so that a short clean run is not taken as perfect."""
    cautious = (
        (each * count + 0.5) / (count + 1) for each, count in zip(accuracies, answers, strict=True)
    )
    passing, possible = passing_ways(
        blueprint, [(round(_ACCURACY_STEPS * each), _ACCURACY_STEPS) for each in cautious]
    )
    return 100 * passing // possible


@lru_cache(maxsize=4096)
def _adaptive_chance(rule: AdaptiveRule, answers: int, errors: float) -> int:
    """The mean chance over every error rate, each weighted by how well it explains the answers."""
    if errors > _HOPELESS_RATE * answers:
        return 0
    logs = [errors * log(rate) + (answers - errors) * log(1 - rate) for rate in _ERROR_RATES]
    likeliest = max(logs)
    weights = [exp(each - likeliest) for each in logs]
    passing = sum(
        weight * prospect(rule, 1 - rate).chance
        for rate, weight in zip(_ERROR_RATES, weights, strict=True)
        if rate < _HOPELESS_RATE
    )
    return min(round(100 * passing / sum(weights)), 99)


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
    return weighted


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
