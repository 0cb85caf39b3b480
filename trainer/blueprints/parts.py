"""Draws an exam part by part. An adaptive exam has a core, and then one block at a time."""

from collections.abc import Collection, Sequence
from functools import partial
from random import Random, SystemRandom

from trainer.blueprints.adaptive import FOLLOW_UPS, Ending, decide
from trainer.blueprints.blueprint import Blueprint, parts_of
from trainer.blueprints.coverage import CorePlanner, Slot, traps_of
from trainer.blueprints.forms import FormBuilder, FormQuestion, build_form, difficulties
from trainer.engine.house import House
from trainer.questions.model import Difficulty, Drills, skills_by_name


class PartDrawer:
    """With a `seed`, the same misses always give the same exam."""

    def __init__(
        self, adapted: Blueprint, drills: Drills, house: House, seed: str | None = None
    ) -> None:
        assert adapted.adaptive
        self._blueprint, self._rule = adapted, adapted.adaptive
        self._drills, self._house, self._seed = drills, house, seed
        self._section_of = {
            name: index for index, section in enumerate(adapted.sections) for name in section.skills
        }

    def next_part(
        self, form: Sequence[FormQuestion], misses: Collection[int]
    ) -> list[FormQuestion]:
        """The part that comes after `form`. `misses` are positions."""
        chance = self._chance(len(form))
        followed = {each.follows_up for each in form}
        missed = min(
            (at for at in misses if at <= self._rule.core and at not in followed), default=None
        )
        if form:
            slots = [_slot_like(form[missed - 1])] * FOLLOW_UPS if missed else []
            slots += self._by_weight(self._rule.block - len(slots), chance)
        else:
            planner = CorePlanner(self._blueprint, self._drills, self._house)
            slots = planner.plan(self._rule.core, chance)
            slots += self._by_weight(self._rule.core - len(slots), chance)
            slots = planner.with_lawful_requests(slots)
        builder = self._builder(form, chance)
        part = [
            self._fill(builder, slot, difficulty)._replace(
                follows_up=missed if at < FOLLOW_UPS else None
            )
            for at, (slot, difficulty) in enumerate(
                zip(slots, difficulties(len(slots), chance), strict=True)
            )
        ]
        chance.shuffle(part)
        return part

    def again(self, form: Sequence[FormQuestion], positions: Sequence[int]) -> list[FormQuestion]:
        """New questions for these positions, in a new order. Having seen the old is no help."""
        chance = self._chance(len(form))
        builder, drawn = self._builder(form, chance), []
        for old in (form[at - 1] for at in positions):
            is_tied = old.catches or old.follows_up
            slot = _slot_like(old) if is_tied else Slot(old.question.skill)
            new = self._fill(builder, slot, old.question.difficulty, is_known_to_fit=True)
            drawn.append(new._replace(follows_up=old.follows_up))
        chance.shuffle(drawn)
        return drawn

    def _chance(self, after: int) -> Random:
        if self._seed is None:
            return SystemRandom()
        return Random(f"{self._house.name}|exam|{self._seed}|{after}")

    def _builder(self, form: Sequence[FormQuestion], chance: Random) -> FormBuilder:
        return FormBuilder(self._drills, self._house, chance, (each.question for each in form))

    def _by_weight(self, count: int, chance: Random) -> list[Slot]:
        shares = skill_shares(self._blueprint, self._drills)
        return [Slot(name) for name in chance.choices(list(shares), list(shares.values()), k=count)]

    def _fill(
        self,
        builder: FormBuilder,
        slot: Slot,
        difficulty: Difficulty,
        *,
        is_known_to_fit: bool = False,
    ) -> FormQuestion:
        """If a house has no new question that fits, one is repeated. An exam must never stop."""
        fits = partial(traps_of(self._house).fits, slot)
        question = (
            builder.find(slot.skill, difficulty, fits, is_known_to_fit=is_known_to_fit)
            or (
                slot.like
                and slot.like._replace(situation=slot.like.situation.in_house(self._house))
            )
            or self._builder((), self._chance(0)).draw(slot.skill, difficulty)
        )
        return FormQuestion(self._section_of[slot.skill], question, slot.catches)


def _slot_like(asked: FormQuestion) -> Slot:
    return Slot(asked.question.skill, asked.catches, asked.question)


def skill_shares(adapted: Blueprint, drills: Drills) -> dict[str, float]:
    """Each skill's share of the questions that are drawn by weight. The shares add up to 1."""
    skills, shares = skills_by_name(drills), dict[str, float]()
    for part in (each for section in adapted.sections for each in parts_of(section, drills)):
        whole = sum(skills[name].weight for name in part.skills) * adapted.section_total
        shares |= {name: part.questions * skills[name].weight / whole for name in part.skills}
    return shares


def follow_ups_in(form: Sequence[FormQuestion]) -> dict[int, int]:
    """The position that each follow-up follows up, by its own position."""
    return {at: each.follows_up for at, each in enumerate(form, 1) if each.follows_up}


def first_part(
    blueprint: Blueprint, drills: Drills, house: House, seed: str | None
) -> list[FormQuestion]:
    """A fixed exam, or the core of an adaptive exam. With no seed it cannot be foreseen."""
    if blueprint.adaptive:
        return PartDrawer(blueprint, drills, house, seed).next_part([], [])
    chance = SystemRandom() if seed is None else Random(f"{house.name}|exam|{seed}")
    return build_form(blueprint, drills, house, chance)


def whole_exam(
    blueprint: Blueprint, drills: Drills, house: House, seed: str, missed: Collection[int] = ()
) -> list[FormQuestion]:
    """Every question that a candidate meets who gets the `missed` positions wrong."""
    form, parts = first_part(blueprint, drills, house, seed), 1
    while rule := blueprint.adaptive:
        if decide(rule, parts, missed, follow_ups_in(form)).ending is not Ending.BLOCKS_LEFT:
            break
        form += PartDrawer(blueprint, drills, house, seed).next_part(form, missed)
        parts += 1
    return form
