"""Examples of what is paid and taken."""

from fractions import Fraction

from trainer.engine.bets import HALF, insurance_range, why_not_even_money
from trainer.engine.cards import UP_CARDS, faces, parse_card, parse_cards
from trainer.engine.chips import as_chips
from trainer.engine.house import House, Limits
from trainer.engine.money import Cents
from trainer.engine.moves import why_not_double, why_not_split, why_not_surrender
from trainer.engine.sentences import refusal_clause, up_cards_words
from trainer.engine.settlement import insurance_line, side_line, three_sevens_line
from trainer.engine.table import HOLDER, Bet, Hand
from trainer.houses.examples.pieces import box, hand, net, outcome, usual_bet, verdict
from trainer.i18n.prose import listed

_BLACKJACK = hand("AS KH")
_SIXTEEN = hand("TS 6H")
_SEVENS = hand("7S 7H 7D")
_SIDE_HANDS = ("7♥ 8♥ 9♥", "8♠ 8♥ 8♦", "7♣ 8♥ 9♠", "2♦ 9♦ K♦")


def blackjack(house: House) -> str:
    bet = usual_bet(house)
    return f"A blackjack on {house.money(bet)} {outcome(house, _blackjack_win(house, bet))}."


def chips(house: House) -> str:
    bet = house.limits[0].minimum
    win = _blackjack_win(house, bet)
    cut = listed(f"{count} × {house.money(chip.value)}" for chip, count in as_chips(house, win))
    paid = cut and f", paid as\n{cut}"
    return f"A blackjack on {house.money(bet)} {outcome(house, win)}{paid}."


def rounding(house: House) -> str:
    """If two neighbouring bets come out exact, so does every other."""
    least, most = house.limits[0]
    shares = {"A blackjack on": house.blackjack.pays}
    if house.surrender_against:
        shares["The half returned on a surrender of"] = HALF
    for words, odds in shares.items():
        for bet in (least, min(least + house.bet_step, most)):
            if (paid := house.payout(bet, odds)) != bet * odds:
                return (
                    f"{words} {house.money(bet)} comes to {_exactly(house, bet * odds)}, "
                    f"which chips cannot make. The player receives {house.money(paid)}."
                )
    return (
        f"A blackjack on {house.money(least)} {outcome(house, _blackjack_win(house, least))} "
        "exactly. With these chips and bets, a blackjack at this table never needs rounding."
    )


def dealer_blackjack(house: House) -> str:
    bet = Bet(usual_bet(house))
    hands = _split_and_doubled(house)
    played = box(bet, *hands)
    staked = sum(played.stake(HOLDER, number) for number in range(1, len(hands) + 1))
    moves = ["splits"] * played.is_split + ["doubles"] * hands[0].doubled
    words = (
        f"A player {listed([f'bets {house.money(bet.amount)}', *moves])}, "
        f"with {house.money(staked)} out in all. The dealer makes a blackjack, "
        f"and takes {house.money(-net(house, played, 'AD KC'))}."
    )
    if house.dealer.hole_card and moves:
        return f"{words} With a hole card, though, the peek ends the round before any move."
    return words


def even_money(house: House) -> str:
    held = box(Bet(usual_bet(house)), _BLACKJACK)

    def against(kind: str) -> str:
        if why_not_even_money(house, parse_card(f"{kind}D"), held):
            return f"Against {up_cards_words(kind)}: refused."
        paid = net(house, held._replace(even_money=True), f"{kind}D")
        return f"Against {up_cards_words(kind)}: paid {house.money(paid)} at once."

    asks = f"A blackjack on {house.money(usual_bet(house))} asks for even money."
    return "\n".join([asks, *map(against, "AT")])


def doubled_ace(house: House) -> str:
    starts = [hand(f"AS {rank}H") for rank in "89765432"]
    start = next((each for each in starts if not why_not_double(house, each, 1)), starts[0])
    if refusal := why_not_double(house, start, 1):
        return f"The hand {faces(start.cards)} asks to double: {verdict(house, refusal)}."
    card = parse_card(f"{max(2, 10 - start.cards[1].points)}D")
    doubled, bet = Hand((*start.cards, card), doubled=True), usual_bet(house)
    return (
        f"The hand {faces(start.cards)} doubles a bet of {house.money(bet)} and draws "
        f"{up_cards_words(card.kind)}, which makes {doubled.total(house)}. "
        f"Against the dealer's 18 it {outcome(house, net(house, box(Bet(bet), doubled), 'TD 8C'))}."
    )


def insurance(house: House) -> str:
    bet = usual_bet(house)
    intro = f"A bet of {house.money(bet)} is fully insured, and the dealer makes a blackjack."
    return "\n".join([intro, _insured(house, bet, "AD KC"), _insured(house, bet, "KC AD")])


def three_sevens(house: House) -> str:
    return f"7 7 7 {_bonus(house, _SEVENS)}, and the hand plays on."


def three_sevens_after_split(house: House) -> str:
    return f"Sevens are split, and one hand makes 7 7 7. That {_bonus(house, _SEVENS, _SIXTEEN)}."


def side_bet(house: House) -> str:
    assert house.side_bet
    least, most = house.side_bet.limits
    bet = Bet(usual_bet(house), side=min(5 * least, most))

    def result(cards: str) -> str:
        *dealt, up_card = parse_cards(cards)
        line = side_line(house, up_card, box(bet, Hand(tuple(dealt))), HOLDER)
        return f"{cards} {outcome(house, line.net if line else 0)}."

    return "\n".join([f"With {house.money(bet.side)} on the side bet:", *map(result, _SIDE_HANDS)])


def surrender(house: House) -> str:
    bet, kind = usual_bet(house), (house.surrender_against or UP_CARDS)[-1]
    asks = f"10 6 on {house.money(bet)} surrenders against {up_cards_words(kind)}"
    if refusal := why_not_surrender(house, parse_card(f"{kind}D"), _SIXTEEN, 1):
        return f"{asks}: {verdict(house, refusal)}."
    lost = net(house, box(Bet(bet), _SIXTEEN)._replace(surrendered=True), f"{kind}D")
    return f"{asks}, and gets {house.money(bet + lost)} back."


def _blackjack_win(house: House, bet: Cents) -> Cents:
    return net(house, box(Bet(bet), _BLACKJACK), "9D")


def _exactly(house: House, cents: Fraction) -> str:
    return f"{'just over ' * (cents.denominator > 1)}{house.money(int(cents))}"


def _split_and_doubled(house: House) -> tuple[Hand, ...]:
    """As much money out on one bet as the house allows, with a split and a double."""
    others = () if why_not_split(house, hand("8S 8H"), 1) else (hand("8H TD"),)
    if why_not_double(house, hand("8S 3D"), 1 + len(others)):
        return hand("8S 3D 9C"), *others
    return hand("8S 3D 9C", doubled=True), *others


def _insured(house: House, bet: Cents, dealer: str) -> str:
    cards = parse_cards(dealer)
    against = f"Against {up_cards_words(cards[0].kind)}"
    allowed = insurance_range(house, house.limits[0], cards[0], box(Bet(bet), _SIXTEEN), HOLDER)
    if not isinstance(allowed, Limits):
        is_offered = cards[0].kind in house.insurance_against
        return f"{against}: {refusal_clause(house, allowed) if is_offered else 'no insurance'}."
    line = insurance_line(house, cards, box(Bet(bet, allowed.maximum), _SIXTEEN), HOLDER)
    return f"{against}: {house.money(allowed.maximum)} {outcome(house, line.net if line else 0)}."


def _bonus(house: House, *hands: Hand) -> str:
    played = box(Bet(usual_bet(house)), *hands)
    line = three_sevens_line(house, played, HOLDER, 1)
    bonus = f"a bonus of {house.money(line.net)}" if line else "no bonus"
    return f"earns {bonus} on a bet of {house.money(usual_bet(house))}"
