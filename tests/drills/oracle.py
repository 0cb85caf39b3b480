"""Any house's answers, worked from a question's JSON alone, sharing no code with the engine."""

from fractions import Fraction
from math import ceil, floor

from tests.drills.oracle_houses import BY_NAME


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


def up_card(table):
    return "T" if table["dealer"][0] in "TJQK" else table["dealer"][0]


def in_chips(table, amount, way):
    chip = min(map(Fraction, table["house"]["chips"]))
    return {"down": floor, "up": ceil}[way](amount / chip) * chip


def paid(table, stake, odds):
    return in_chips(table, stake * Fraction(odds.replace(":", "/")), table["house"]["rounding"])


def settling(net):
    return ("push", None) if not net else ("pay" if net > 0 else "take", abs(net))


def hand_total(table, hand):
    cards = hand["cards"]
    if hand.get("doubled") and table["house"]["double"]["ace"] == "stays-one":
        return total(cards) if ranks(cards)[2] == "A" else low(cards)
    return total(cards)


def rides(bet, number):
    return number == 1 or "split" not in bet.get("declines", [])


def hand_net(table, box, bet, number):
    house, hand, amount = table["house"], box["hands"][number - 1], Fraction(bet["amount"])
    if not rides(bet, number):
        return 0
    stake = amount * (2 if hand.get("doubled") and "double" not in bet.get("declines", []) else 1)
    mine, dealers = hand_total(table, hand), total(table["dealer"])
    if box.get("even_money"):
        return stake
    if box.get("surrendered"):
        return paid(table, stake, "1:2") - stake
    if blackjack(box):
        return 0 if natural(table["dealer"]) else paid(table, stake, house["blackjack"]["pays"])
    if mine > 21:
        return -stake
    if natural(table["dealer"]):
        is_first = all(low(each["cards"]) > 21 for each in box["hands"][: number - 1])
        takes = {"all": stake, "one-bet-per-hand": amount, "one-bet": amount * is_first}
        return -takes[house["dealer"]["blackjack_takes"]]
    assert dealers >= 17
    return stake if dealers > 21 or mine > dealers else -stake * (mine < dealers)


def bonus(table, box, bet, number):
    rules = table["house"].get("three_sevens")
    if not rules or ranks(box["hands"][number - 1]["cards"]) != ["7"] * 3:
        return 0
    counts = rides(bet, number) and (rules["after_split"] or len(box["hands"]) == 1)
    return counts * paid(table, Fraction(bet["amount"]), rules["pays"])


def payout(table, box, bet, ask):
    if ask["wager"] == "insurance":
        assert len(ranks(table["dealer"])) > 1
        stake, odds = Fraction(bet["insurance"]), table["house"]["insurance"]["pays"]
        won = paid(table, stake, odds[up_card(table)])
        return settling(won if natural(table["dealer"]) else -stake)
    if ask["wager"] == "three-sevens":
        assert ranks(box["hands"][ask["hand"] - 1]["cards"]) == ["7"] * 3
        return settling(bonus(table, box, bet, ask["hand"]))
    if blackjack(box) and not box.get("even_money") and up_card(table) in "AT":
        assert ask.get("peeked") or len(ranks(table["dealer"])) > 1
    return settling(hand_net(table, box, bet, ask["hand"]))


def dealer_call(table):
    dealer, boxes = table["dealer"], table["boxes"]
    playing = [box for box in boxes if not blackjack(box) and not box.get("surrendered")]
    if any(total(hand["cards"]) <= 21 for box in playing for hand in box["hands"]):
        soft_17 = (total(dealer), low(dealer)) == (17, 7)
        return total(dealer) < 17 or (soft_17 and table["house"]["dealer"]["draws_soft_17"])
    insured = any("insurance" in bet for box in boxes for bet in box["bets"])
    waiting = any(blackjack(box) and not box.get("even_money") for box in boxes)
    return len(ranks(dealer)) == 1 and dealer[0] in "ATJQK" and (insured or waiting)


def insurance(table, box, bet, limit):
    rules, amount = table["house"].get("insurance"), Fraction(bet["amount"])
    if not rules or up_card(table) not in rules["pays"] or box.get("even_money"):
        return "refuse", None
    most = in_chips(table, amount if rules["maximum"] == "bet" else amount / 2, "down")
    least = {
        "half-table-minimum": Fraction(table["limits"][0]) / 2,
        "half-bet": amount / 2,
        "smallest-chip": Fraction(1, 100),
    }[rules["minimum"]]
    if not most:
        return "refuse", None
    return "insure", most if limit == "most" else min(in_chips(table, least, "up"), most)


def may(move, table, box, number):
    house, hand, hands = table["house"], box["hands"][number - 1], len(box["hands"])
    cards, double, split = hand["cards"], house["double"], house["split"]
    faces = ranks(cards)
    is_split_ace, has_two = hands > 1 and faces[0] == "A", len(faces) == 2
    if move == "split":
        is_pair = faces[0] == faces[1] or (split["match"] == "value" and low(cards) == 20)
        has_room = hands < split["max_hands"] and (split["resplit_aces"] or not is_split_ace)
        return has_two and is_pair and has_room
    if move == "surrender":
        against = (house.get("surrender") or {"against": []})["against"]
        return up_card(table) in against and has_two and hands == 1 and not natural(cards)
    if hand.get("doubled") or total(cards) >= 21 or (is_split_ace and split["aces_one_card"]):
        return False
    return move == "hit" or (
        has_two
        and (hands == 1 or double["after_split"])
        and not (double["ace"] == "not-allowed" and "A" in faces)
        and (double["totals"] == "any" or low(cards) in double["totals"])
    )


def may_take_even_money(table, box):
    return up_card(table) in table["house"]["blackjack"]["even_money_against"] and blackjack(box)


def may_sit_out(table):
    return table["house"]["boxes"]["followers"] == "may-decline"


def follow(table, box, bet, ask):
    decision, amount = ask["decision"], Fraction(bet["amount"])
    assert ask["position"] > 1 or decision == "sit-out"
    if decision in ("double", "split"):
        return ("add", amount) if may(decision, table, box, ask["hand"]) else ("refuse", None)
    if decision == "sit-out":
        assert may(ask["move"], table, box, ask["hand"])
        return "allow" if may_sit_out(table) and ask["position"] > 1 else "refuse", None
    if decision == "even-money":
        return ("pay", amount) if may_take_even_money(table, box) else ("refuse", None)
    numbers = range(1, len(box["hands"]) + 1)
    return settling(sum(net(table, box, bet, n) for n in numbers for net in (hand_net, bonus)))


def side_hand(cards):
    faces, suited = ranks(cards), len({card[1] for card in cards.split()}) == 1
    values = sorted("A23456789TJQK".index(face) + 1 for face in faces)
    if values == [1, 12, 13] or values == [values[0], values[0] + 1, values[0] + 2]:
        return "straight-flush" if suited else "straight"
    return "three-of-a-kind" if values[0] == values[2] else "flush" if suited else None


def side_bet(table, box, bet, ask):
    made, stake = side_hand(f"{box['hands'][0]['cards']} {table['dealer']}"), Fraction(bet["side"])
    pays = table["house"]["side_bet"]["pays"]
    return settling(paid(table, stake, pays[made]) if made else -stake)


def may_bet(table, box, ask):
    rules, bets = table["house"]["boxes"], [Fraction(bet["amount"]) for bet in box["bets"]]
    if ask["request"] == "bet":
        del bets[ask["position"] - 1]
    if ask["request"] == "another-box":
        onto = [each for each in table["boxes"] if each["box"] == ask["onto"]]
        bets = [Fraction(bet["amount"]) for each in onto for bet in each["bets"]]
    amount, (least, most) = Fraction(ask["amount"]), map(Fraction, table["limits"])
    counted = amount + sum(bets) * (rules["maximum_applies_to"] == "box")
    has_room = len(bets) < rules["positions"]
    return not table["dealer"] and has_room and least <= amount and counted <= most


def may_move(table, box, ask):
    assert not natural(table["dealer"])
    if ask["position"] > 1 or ("amount" in ask and ask["amount"] != box["bets"][0]["amount"]):
        return False
    return may(ask["request"], table, box, ask["hand"])


def may_insure(table, box, bet, amount):
    call, most = insurance(table, box, bet, "most")
    return call == "insure" and insurance(table, box, bet, "least")[1] <= amount <= most


def is_allowed(table, box, bet, ask):
    request = ask["request"]
    if request in ("bet", "join", "another-box"):
        return may_bet(table, box, ask)
    if request in ("hit", "double", "split", "surrender"):
        return may_move(table, box, ask)
    if request == "insurance":
        return may_insure(table, box, bet, Fraction(ask["amount"]))
    if request == "even-money":
        return may_take_even_money(table, box)
    return {
        "sit-out": may_sit_out(table) and ask["position"] > 1,
        "change": not table["dealer"],
        "rules": True,
        "advice": False,
    }[request]


def request_call(table, box, bet, ask):
    if ask["request"] == "dispute":
        return "inspector", None
    return "allow" if is_allowed(table, box, bet, ask) else "refuse", None


def running_total(table, ask):
    if "box" in ask:
        [box] = [box for box in table["boxes"] if box["box"] == ask["box"]]
        hand, is_open = box["hands"][ask["hand"] - 1], may("hit", table, box, ask["hand"])
    else:
        hand, is_open = {"cards": table["dealer"]}, dealer_call(table)
    cards = hand["cards"]
    if low(cards) > 21:
        return "too-many", None
    return "soft" if is_open and total(cards) != low(cards) else "total", hand_total(table, hand)


def chips(table, box, bet, ask):
    amount = Fraction(bet["amount"])
    if ask["task"] == "read":
        return "value", amount
    named = Fraction(ask["with"])
    return ("count", amount / named) if ask["task"] == "break" else ("change", named - amount)


def expected(question):
    table, ask, house = question["table"], question["ask"], question["table"]["house"]
    table = table | {"house": BY_NAME[house] if isinstance(house, str) else house}
    if question["drill"] == "totals":
        return running_total(table, ask)
    if question["drill"] == "dealer-call":
        return "draw" if dealer_call(table) else "stand", None
    [box] = [box for box in table["boxes"] if box["box"] == ask["box"]]
    bet = box["bets"][ask["position"] - 1]
    if question["drill"] == "insurance":
        return insurance(table, box, bet, ask["limit"])
    work_out = {
        "payout": payout,
        "follow": follow,
        "side-bet": side_bet,
        "requests": request_call,
        "chips": chips,
    }[question["drill"]]
    return work_out(table, box, bet, ask)


def agrees(question):
    key = question["answer"]
    figure = Fraction(key["amount"]) if "amount" in key else key.get("number")
    return (key["call"], figure) == expected(question)
