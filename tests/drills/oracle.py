"""The built-in houses, worked from a question's JSON alone, sharing no code with the engine."""

from decimal import Decimal
from math import ceil, floor

HALF = Decimal("0.5")


def ranks(cards):
    return [card[0] for card in cards.split()]


def low(cards):
    return sum(1 if rank == "A" else 10 if rank in "TJQK" else int(rank) for rank in ranks(cards))


def total(cards):
    return low(cards) + 10 if "A" in ranks(cards) and low(cards) <= 11 else low(cards)


def natural(cards):
    return len(ranks(cards)) == 2 and total(cards) == 21


def blackjack(box):
    return len(box["hands"]) == 1 and natural(box["hands"][0]["cards"])


def settling(net):
    return ("push", None) if not net else ("pay" if net > 0 else "take", abs(net))


def hand_net(table, box, bet, number):
    hand, declines, amount = (
        box["hands"][number - 1],
        bet.get("declines", []),
        Decimal(bet["amount"]),
    )
    if number > 1 and "split" in declines:
        return 0
    stake = amount * (2 if hand.get("doubled") and "double" not in declines else 1)
    mine, dealers = total(hand["cards"]), total(table["dealer"])
    if box.get("even_money"):
        return stake
    if box.get("surrendered"):
        return -stake / 2
    if blackjack(box):
        odds = Decimal("1.2" if table["house"] == "hole-card" else "1.5")
        return 0 if natural(table["dealer"]) else floor(stake * odds / HALF) * HALF
    if mine > 21 or natural(table["dealer"]):
        return -stake
    assert dealers >= 17
    return stake if dealers > 21 or mine > dealers else -stake * (mine < dealers)


def payout(table, box, bet, ask):
    if ask["wager"] == "insurance":
        assert len(ranks(table["dealer"])) > 1
        return settling(Decimal(bet["insurance"]) * (2 if natural(table["dealer"]) else -1))
    if ask["wager"] == "three-sevens":
        assert ranks(box["hands"][ask["hand"] - 1]["cards"]) == ["7"] * 3
        return settling(Decimal(bet["amount"]))
    return settling(hand_net(table, box, bet, ask["hand"]))


def dealer_call(table):
    dealer, boxes = table["dealer"], table["boxes"]
    playing = [box for box in boxes if not blackjack(box) and not box.get("surrendered")]
    if any(total(hand["cards"]) <= 21 for box in playing for hand in box["hands"]):
        soft_17 = (total(dealer), low(dealer)) == (17, 7)
        return total(dealer) < 17 or (soft_17 and table["house"] == "hole-card")
    insured = any("insurance" in bet for box in boxes for bet in box["bets"])
    waiting = any(blackjack(box) and not box.get("even_money") for box in boxes)
    return len(ranks(dealer)) == 1 and dealer[0] in "ATJQK" and (insured or waiting)


def insurance(table, bet, limit):
    house, amount = table["house"], Decimal(bet["amount"])
    if table["dealer"][0] not in ("ATJQK" if house == "three-sevens" else "A"):
        return "refuse", None
    least, most = {
        "trilux": (Decimal(table["limits"][0]) / 2, amount / 2),
        "three-sevens": (amount / 2, amount),
        "hole-card": (HALF, amount / 2),
    }[house]
    return "insure", floor(most / HALF) * HALF if limit == "most" else ceil(least / HALF) * HALF


def may(move, house, box, cards):
    two, is_split = ranks(cards), len(box["hands"]) > 1
    if len(two) != 2:
        return False
    if move == "split":
        tens = house == "trilux" and low(cards) == 20
        return not is_split and (two[0] == two[1] or tens)
    lowest = 9 if house == "three-sevens" else 2
    return lowest <= low(cards) <= 11 and total(cards) < 21 and not (is_split and two[0] == "A")


def follow(table, box, bet, ask):
    house, decision, amount = table["house"], ask["decision"], Decimal(bet["amount"])
    cards = box["hands"][ask["hand"] - 1]["cards"]
    assert ask["position"] > 1
    if decision in ("double", "split"):
        return ("add", amount) if may(decision, house, box, cards) else ("refuse", None)
    if decision == "sit-out":
        assert may(ask["move"], house, box, cards)
        return "allow" if house == "trilux" else "refuse", None
    if decision == "even-money":
        offered = house == "three-sevens" and table["dealer"][0] in "ATJQK" and blackjack(box)
        return ("pay", amount) if offered else ("refuse", None)
    sevens = sum(ranks(hand["cards"]) == ["7"] * 3 for hand in box["hands"])
    hands = sum(hand_net(table, box, bet, n) for n in range(1, len(box["hands"]) + 1))
    return settling(hands + sevens * amount * (house == "three-sevens"))


def running_total(cards):
    if low(cards) > 21:
        return "too-many", None
    return "total" if total(cards) == low(cards) else "soft", total(cards)


def chips(bet, ask):
    amount = Decimal(bet["amount"])
    if ask["task"] == "read":
        return "value", amount
    named = Decimal(ask["with"])
    return ("count", amount / named) if ask["task"] == "break" else ("change", named - amount)


def expected(question):
    table, ask = question["table"], question["ask"]
    if question["drill"] == "totals":
        return running_total(table["dealer"])
    if question["drill"] == "dealer-call":
        return "draw" if dealer_call(table) else "stand", None
    [box] = [box for box in table["boxes"] if box["box"] == ask["box"]]
    bet = box["bets"][ask["position"] - 1]
    if question["drill"] == "chips":
        return chips(bet, ask)
    if question["drill"] == "insurance":
        return insurance(table, bet, ask["limit"])
    return {"payout": payout, "follow": follow}[question["drill"]](table, box, bet, ask)
