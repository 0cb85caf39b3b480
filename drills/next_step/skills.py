"""The skills of the next-step drill, and which of them each step of a round tests."""

from collections.abc import Sequence
from random import Random

from drills.common.conditions import has_an_offer, peeks
from drills.next_step.answers import Event, peek_ended_round
from trainer.engine.house import House
from trainer.engine.lines import Due
from trainer.engine.notation import Json, write_wager_ref
from trainer.engine.round import Round, Step
from trainer.i18n.messages import ContextMessage, Message
from trainer.questions.model import Difficulty, Family, Restage, Situation, Skill, in_family


def ask_about(round_: Round, events: Sequence[tuple[Event, int]]) -> tuple[str, Json]:
    """The skill and the ask for the step that a round has come to."""
    ask: Json = {"events": [[event.value, box] for event, box in events]}
    if line := round_.due:
        skill = "step-in-order" if line.due is Due.AT_END else "step-at-once"
        ask["due"] = write_wager_ref(line.place)
        return "step-peek" if peek_ended_round(ask) else skill, ask
    if round_.step is Step.PEEK:
        return "step-peek", {**ask, "peek": True}
    if round_.step in (Step.EVEN_MONEY, Step.INSURANCE):
        return "step-offer", {**ask, "offer": True}
    return "step-play-on", ask


def _only_in_a_shoe(house: House, difficulty: Difficulty, chance: Random) -> Situation:
    raise Restage


SKILLS = in_family(
    Family("order", ContextMessage("Order of play", "group of skills")),
    Skill("step-play-on", Message("Continuing the round"), 2, _only_in_a_shoe),
    Skill(
        "step-offer", Message("Offering insurance or even money"), 2, _only_in_a_shoe, has_an_offer
    ),
    Skill("step-peek", Message("The peek"), 2, _only_in_a_shoe, peeks),
    Skill("step-at-once", Message("Settling during the round"), 3, _only_in_a_shoe),
    Skill("step-in-order", Message("Settling from right to left"), 2, _only_in_a_shoe),
)
