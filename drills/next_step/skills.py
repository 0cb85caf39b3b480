"""The skills of the next-step drill, and which of them each step of a round tests."""

from random import Random

from drills.common.conditions import has_an_offer, peeks
from drills.next_step.answers import Phase, peek_ended_round, phase_of
from trainer.engine.house import House
from trainer.i18n.messages import ContextMessage, Message
from trainer.questions.model import Difficulty, Family, Restage, Situation, Skill, in_family


def _only_in_a_shoe(house: House, difficulty: Difficulty, chance: Random) -> Situation:
    raise Restage


SKILLS = in_family(
    Family("order", ContextMessage("Order of play", "group of skills")),
    Skill("step-play-on", Message("Continuing the round"), 2, _only_in_a_shoe),
    Skill(
        "step-offer", Message("Offering insurance or even money"), 2, _only_in_a_shoe, has_an_offer
    ),
    Skill("step-peek", Message("The peek"), 2, _only_in_a_shoe, peeks),
    Skill("step-watch-bets", Message("Watching the bets"), 4, _only_in_a_shoe),
    Skill("step-signals", Message("Players' signals"), 2, _only_in_a_shoe),
    Skill("step-at-once", Message("Settling during the round"), 3, _only_in_a_shoe),
    Skill("step-in-order", Message("Settling from right to left"), 2, _only_in_a_shoe),
)


def skill_of(situation: Situation) -> str:
    ask, phase = situation.ask, phase_of(situation.ask)
    if phase is Phase.BETS or "bet_was" in ask:
        return "step-watch-bets"
    if ask.get("peek") or peek_ended_round(ask):
        return "step-peek"
    if "due" in ask:
        return "step-in-order" if phase is Phase.END else "step-at-once"
    if phase is Phase.PLAY:
        return "step-signals"
    return "step-offer" if ask.get("offer") else "step-play-on"
