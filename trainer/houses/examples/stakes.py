"""Examples of what may be staked."""

from trainer.engine.bets import insurance_range, why_not_bet
from trainer.engine.cards import parse_card
from trainer.engine.house import House, Limits
from trainer.engine.money import Cents
from trainer.engine.moves import why_not_sit_out
from trainer.engine.table import HOLDER, Bet, Box, Move
from trainer.houses.examples.pieces import box, hand, ruling, usual_bet, verdict

_FOLLOWER = HOLDER + 1


def currency(house: House) -> str:
    return f"The lowest bet at the first table reads {house.money(house.limits[0].minimum)}."


def limits(house: House) -> str:
    most = house.limits[0].maximum
    return "\n".join(["At the first table:", _bet(house, most), _bet(house, most + house.bet_step)])


def bet_step(house: House) -> str:
    least = house.limits[0].minimum
    rises = sorted({house.smallest_chip, house.bet_step})
    return "\n".join(_bet(house, least + rise) for rise in rises)


def positions(house: House) -> str:
    bet, table = Bet(house.limits[0].minimum), house.limits[0]
    return "\n".join(
        f"A {nth} bet on one box: {verdict(house, why_not_bet(house, table, [bet] * placed, bet))}."
        for placed, nth in enumerate(("second", "third", "fourth"), 1)
        if placed <= house.boxes.positions
    )


def shared_maximum(house: House) -> str:
    table = house.limits[0]
    refusal = why_not_bet(house, table, [Bet(table.maximum)], Bet(table.minimum))
    return (
        f"The holder bets the maximum, {house.money(table.maximum)}. "
        f"A follower adds {house.money(table.minimum)}: {verdict(house, refusal)}."
    )


def followers(house: House) -> str:
    if house.boxes.positions < _FOLLOWER:
        return "A box takes one bet, so this never comes up."
    bet, refusal = usual_bet(house), why_not_sit_out(house, _FOLLOWER)
    follower = Bet(bet, declines=frozenset() if refusal else frozenset({Move.DOUBLE}))
    doubled = Box(1, (hand("6S 5H 9D", doubled=True),), (Bet(bet), follower))
    return (
        f"The holder doubles. A follower with {house.money(bet)} asks to sit out: "
        f"{ruling(refusal)}. "
        f"Their stake is then {house.money(doubled.stake(_FOLLOWER, 1))}."
    )


def insurance(house: House) -> str:
    bet, table = usual_bet(house), house.limits[0]
    up_card = parse_card(f"{(house.insurance_against or 'A')[0]}D")
    allowed = insurance_range(house, table, up_card, box(Bet(bet), hand("TS 6H")), HOLDER)
    asks = f"At a table with a minimum of {house.money(table.minimum)}, a bet of {house.money(bet)}"
    if not isinstance(allowed, Limits):
        return f"{asks} asks to insure: {verdict(house, allowed)}."
    least, most = map(house.money, allowed)
    return f"{asks} may insure for {f'exactly {most}' if least == most else f'{least} to {most}'}."


def side_bet(house: House) -> str:
    assert house.side_bet
    most, table = house.side_bet.limits.maximum, house.limits[0]
    return "\n".join(
        f"A side bet of {house.money(side)}: "
        f"{ruling(why_not_bet(house, table, [], Bet(table.minimum, side=side)))}."
        for side in (most, most + house.smallest_chip)
    )


def _bet(house: House, amount: Cents) -> str:
    refusal = why_not_bet(house, house.limits[0], [], Bet(amount))
    return f"A bet of {house.money(amount)} is {ruling(refusal)}."
