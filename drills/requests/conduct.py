"""Situations that test a dealer's conduct: change, advice and disputes."""

from drills.requests import amounts
from drills.requests.asks import Request, write_dispute
from drills.requests.speaking import asking, before_deal, in_play
from drills.staging.script import Script
from drills.staging.stage import Rehearsal, Stage
from trainer.engine.round import Step
from trainer.questions.model import Situation


def _at_any_time(stage: Stage) -> Rehearsal:
    return before_deal(stage) if stage.one_in(2) else in_play(stage)


def change(stage: Stage) -> Situation:
    amount = amounts.to_change(stage.house, stage.chance)
    return asking(stage, _at_any_time(stage), Request.CHANGE, amount=amount)


def advice(stage: Stage) -> Situation:
    return asking(stage, _at_any_time(stage), stage.pick(Request.ADVICE, Request.RULES))


def dispute(stage: Stage) -> Situation:
    rehearsal = stage.run(Script()).until(lambda round_: round_.step is Step.OVER)
    # A finished table must not be enough to give the answer away.
    if stage.one_in(4):
        return asking(stage, rehearsal, stage.pick(Request.RULES, Request.RULES, Request.ADVICE))
    bettor = (rehearsal.number, rehearsal.position)
    places = [line.place for line in rehearsal.round.settled if line.place[:2] == bettor]
    return rehearsal.situation(write_dispute(stage.pick(*places), stage.chance))
