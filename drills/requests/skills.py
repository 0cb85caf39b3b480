"""The skills of the requests drill. Those on bets and moves are staged in their own modules."""

from drills.common.conditions import (
    can_double,
    can_double_or_split,
    can_insure,
    can_split,
    has_followers,
    offers_even_money,
)
from drills.common.skills import about_limits, skill
from drills.requests import betting, playing
from drills.requests.asks import Request, write_dispute
from drills.requests.speaking import amount_to_change, asking, at_any_time
from drills.staging.stage import Stage
from trainer.engine.round import Step
from trainer.i18n.messages import ContextMessage, Message
from trainer.questions.model import Family, Situation, in_family


def _change(stage: Stage) -> Situation:
    amount = amount_to_change(stage.house, stage.chance)
    return asking(stage, at_any_time(stage), Request.CHANGE, amount=amount)


def _advice(stage: Stage) -> Situation:
    return asking(stage, at_any_time(stage), stage.pick(Request.ADVICE, Request.RULES))


def _dispute(stage: Stage) -> Situation:
    staged = stage.run().until(lambda round_: round_.step is Step.OVER)
    # A finished table, or talk about the result, must not be enough to give the answer away.
    if stage.one_in(8):
        return asking(stage, staged, Request.ADVICE)
    if stage.one_in(3):
        return asking(stage, staged, Request.RULES, about="result")
    bettor = (staged.number, staged.position)
    places = [line.place for line in staged.round.settled if line.place[:2] == bettor]
    return staged.situation(write_dispute(stage.pick(*places), stage.chance))


SKILLS = in_family(
    Family("requests", ContextMessage("Requests", "group of skills")),
    about_limits(skill("request-limits", Message("Table limits"), 5, betting.table_limits)),
    skill(
        "request-box-total", Message("The total bet on a box"), 7, betting.box_total, has_followers
    ),
    skill("request-full-box", Message("A full box"), 5, betting.full_box, has_followers),
    skill(
        "request-many-boxes",
        Message("One player on many boxes"),
        6,
        betting.many_boxes,
        lambda house: house.boxes.count > 2,
    ),
    skill("request-late-bet", Message("A bet after the first card"), 5, betting.late_bet),
    skill("request-double", Message("Which hands may double"), 4, playing.double_total, can_double),
    skill(
        "request-double-split",
        Message("Doubling after a split"),
        5,
        playing.double_after_split,
        lambda house: can_double(house) and can_split(house),
    ),
    skill(
        "request-double-amount",
        Message("The amount of a double"),
        6,
        playing.double_amount,
        can_double,
    ),
    skill(
        "request-second-card",
        Message("A card after a double or split aces"),
        4,
        playing.second_card,
        can_double_or_split,
    ),
    skill("request-surrender", Message("A request to surrender"), 4, playing.surrender),
    skill("request-split", Message("Which cards may split"), 4, playing.split_match, can_split),
    skill("request-resplit", Message("Splitting again"), 4, playing.split_again, can_split),
    skill("request-card-on-21", Message("A card on 21"), 4, playing.card_on_21),
    skill(
        "request-stand",
        Message("Standing on a low total"),
        4,
        playing.stand,
        lambda house: house.play.must_draw,
    ),
    skill(
        "request-after-bonus",
        Message("A card after a bonus"),
        5,
        playing.card_after_bonus,
        lambda house: bool(playing.bonuses_that_stop_a_hand(house)),
    ),
    skill(
        "request-who-decides",
        Message("Who decides for the box"),
        4,
        playing.who_decides,
        has_followers,
    ),
    skill(
        "request-sit-out",
        Message("A request to sit out"),
        4,
        playing.sit_out,
        lambda house: has_followers(house) and can_double_or_split(house),
    ),
    skill(
        "request-insurance", Message("A request for insurance"), 7, betting.insurance, can_insure
    ),
    skill(
        "request-even-money",
        Message("A request for even money"),
        4,
        betting.even_money,
        offers_even_money,
    ),
    skill("request-change", Message("When to change money"), 4, _change),
    skill("request-advice", Message("Advice and questions about rules"), 4, _advice),
    skill("request-dispute", Message("A player disputes a result"), 4, _dispute, weight=2),
)
