"""The skills of the requests drill, and the houses that have each."""

from drills.requests import betting, conduct, playing
from drills.staging.bets import can_insure, has_followers
from drills.staging.hands import can_double, can_split
from drills.staging.stage import staged
from trainer.engine.house import House
from trainer.questions.model import Family, Skill, in_family


def _doubles_or_splits(house: House) -> bool:
    return can_double(house) or can_split(house)


SKILLS = in_family(
    Family("requests", "Requests"),
    Skill("request-limits", "A bet against the limits", 5, staged(betting.table_limits)),
    Skill("request-box-total", "A box's total", 7, staged(betting.box_total), has_followers),
    Skill("request-full-box", "A full box", 5, staged(betting.full_box), has_followers),
    Skill(
        "request-many-boxes",
        "One player on many boxes",
        6,
        staged(betting.many_boxes),
        lambda house: house.boxes.count > 2,
    ),
    Skill("request-late-bet", "A bet after the first card", 5, staged(betting.late_bet)),
    Skill("request-double", "A double by its total", 4, staged(playing.double_total), can_double),
    Skill(
        "request-double-split",
        "A double after a split",
        5,
        staged(playing.double_after_split),
        lambda house: can_double(house) and can_split(house),
    ),
    Skill(
        "request-double-amount", "A double's amount", 6, staged(playing.double_amount), can_double
    ),
    Skill(
        "request-second-card",
        "A card on a double or split ace",
        4,
        staged(playing.second_card),
        _doubles_or_splits,
    ),
    Skill("request-surrender", "A request to surrender", 4, staged(playing.surrender)),
    Skill("request-split", "A split by rank or value", 4, staged(playing.split_match), can_split),
    Skill("request-resplit", "Splitting again", 4, staged(playing.split_again), can_split),
    Skill("request-card-on-21", "A card on 21", 4, staged(playing.card_on_21)),
    Skill("request-who-decides", "Who decides", 4, staged(playing.who_decides), has_followers),
    Skill(
        "request-sit-out",
        "A request to sit out",
        4,
        staged(playing.sit_out),
        lambda house: has_followers(house) and _doubles_or_splits(house),
    ),
    Skill("request-insurance", "An amount of insurance", 7, staged(betting.insurance), can_insure),
    Skill(
        "request-even-money",
        "A request for even money",
        4,
        staged(betting.even_money),
        lambda house: bool(house.blackjack.even_money_against),
    ),
    Skill("request-change", "When to give change", 4, staged(conduct.change)),
    Skill("request-advice", "Advice or the rules", 4, staged(conduct.advice)),
    Skill("request-dispute", "A disputed payout", 4, staged(conduct.dispute), weight=2),
)
