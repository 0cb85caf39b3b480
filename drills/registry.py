"""Every drill, in the order that the app shows them."""

from drills import (
    chips,
    dealer_call,
    follow,
    inspect,
    insurance,
    next_step,
    payout,
    requests,
    side_bet,
    totals,
)
from trainer.questions.model import Drills

DRILLS: Drills = {
    drill.name: drill
    for drill in (
        payout.DRILL,
        dealer_call.DRILL,
        insurance.DRILL,
        follow.DRILL,
        side_bet.DRILL,
        requests.DRILL,
        totals.DRILL,
        chips.DRILL,
        inspect.DRILL,
        next_step.DRILL,
    )
}
