"""Every kind of side bet, in the order that the editor lists them."""

from trainer.engine.side_bets import (
    dealer_hand,
    match_dealer,
    pairs,
    sevens,
    suited,
    thirteen,
    three_card,
    three_card_total,
    twenty,
)

SIDE_BET_KINDS = {
    kind.name: kind
    for kind in (
        three_card.KIND,
        three_card_total.KIND,
        match_dealer.KIND,
        pairs.KIND,
        suited.KIND,
        thirteen.KIND,
        twenty.KIND,
        sevens.KIND,
        dealer_hand.KIND,
    )
}
