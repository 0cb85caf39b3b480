"""What a dealer says at each step of a round."""

from trainer.engine.cards import STANDS_ON, TWENTY_ONE, Cards, best_total, is_two_card_21
from trainer.engine.house import House
from trainer.engine.lines import Line, Reason
from trainer.engine.round import Step
from trainer.engine.sentences import total_label
from trainer.engine.settlement import PUSHING_BUST
from trainer.engine.table import Hand, Table
from trainer.i18n.messages import tr


def on_offer(step: Step) -> str:
    return tr("Even money?") if step is Step.EVEN_MONEY else tr("Insurance is open.")


def on_hand(house: House, hand: Hand) -> str:
    total = hand.total(house)
    if hand.is_bust:
        # Translators: what a dealer says for a bust hand, such as "24. Too many."
        return tr("{total}. Too many.", total=total)
    return f"{total if hand.doubled or total == TWENTY_ONE else total_label(hand.cards)}."


def on_dealers_hand(house: House, cards: Cards) -> str:
    total = best_total(cards)
    if is_two_card_21(cards):
        return tr("Dealer has blackjack.")
    if total > TWENTY_ONE and not (total == PUSHING_BUST and house.dealer.pushes_on_22):
        return tr("Dealer busts.")
    return tr("Dealer has {total}.", total=total) if total >= STANDS_ON else ""


def on_settling(table: Table, line: Line) -> str:
    if line.reason is Reason.BUST:
        return on_hand(table.house, table.box(line.place.box).hand(line.place.hand or 1))
    if line.reason is Reason.SURRENDER:
        return tr("Surrender.")
    if line.net > 0:
        return tr("Pays {amount}.", amount=table.house.money(line.net))
    return tr("The bet loses.") if line.net else tr("Push.")
