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


def side_odds(cards):
    faces, suited = ranks(cards), len({card[1] for card in cards.split()}) == 1
    values = sorted("A23456789TJQK".index(face) + 1 for face in faces)
    if values == [1, 12, 13] or values == [values[0], values[0] + 1, values[0] + 2]:
        return 25 if suited else 8
    return 15 if values[0] == values[2] else 5 if suited else -1


def may_bet(table, box, ask):
    bets = [Decimal(bet["amount"]) for bet in box["bets"]]
    if ask["request"] == "bet":
        del bets[ask["position"] - 1]
    if ask["request"] == "another-box":
        onto = [each for each in table["boxes"] if each["box"] == ask["onto"]]
        bets = [Decimal(bet["amount"]) for each in onto for bet in each["bets"]]
    amount, (least, most) = Decimal(ask["amount"]), map(Decimal, table["limits"])
    counted = amount + sum(bets) * (table["house"] == "three-sevens")
    has_room = len(bets) < {"trilux": 3, "three-sevens": 4, "hole-card": 1}[table["house"]]
    return not table["dealer"] and has_room and least <= amount and counted <= most


def may_move(house, box, ask):
    hand, hands = box["hands"][ask["hand"] - 1], len(box["hands"])
    cards = hand["cards"]
    faces = ranks(cards)
    may_resplit = house == "hole-card" and ask["request"] == "split"
    is_split_ace = hands > 1 and faces[0] == "A" and not may_resplit
    if ask["position"] > 1 or hand.get("doubled") or is_split_ace or total(cards) >= 21:
        return False
    if ask["request"] == "hit":
        return True
    if "amount" in ask and ask["amount"] != box["bets"][0]["amount"]:
        return False
    if house != "hole-card":
        return may(ask["request"], house, box, cards)
    is_pair = faces[0] == faces[1] or low(cards) == 20
    return len(faces) == 2 and (ask["request"] == "double" or (is_pair and hands < 4))


def may_insure(table, bet, amount):
    call, most = insurance(table, bet, "most")
    return call == "insure" and insurance(table, bet, "least")[1] <= amount <= most


def is_allowed(table, box, ask):
    house, request = table["house"], ask["request"]
    if request in ("bet", "join", "another-box"):
        return may_bet(table, box, ask)
    if request in ("hit", "double", "split"):
        return may_move(house, box, ask)
    if request == "insurance":
        return may_insure(table, box["bets"][ask["position"] - 1], Decimal(ask["amount"]))
    if request == "even-money":
        return house == "three-sevens" and table["dealer"][0] in "ATJQK" and blackjack(box)
    return {
        "sit-out": house == "trilux",
        "change": not table["dealer"],
        "rules": True,
        "advice": False,
    }[request]


def request_call(table, box, ask):
    if ask["request"] == "dispute":
        return "inspector", None
    return "allow" if is_allowed(table, box, ask) else "refuse", None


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
    if question["drill"] == "side-bet":
        odds = side_odds(f"{box['hands'][0]['cards']} {table['dealer']}")
        return settling(Decimal(bet["side"]) * odds)
    if question["drill"] == "requests":
        return request_call(table, box, ask)
    if question["drill"] == "chips":
        return chips(bet, ask)
    if question["drill"] == "insurance":
        return insurance(table, bet, ask["limit"])
    return {"payout": payout, "follow": follow}[question["drill"]](table, box, bet, ask)
