"""Any house's answers, worked from a question's JSON alone, sharing no code with the engine."""

from fractions import Fraction
from math import ceil, floor

from tests.drills.oracle_cards import bonus_kinds, low, natural, ranks, side_odds, suited, total
from tests.drills.oracle_houses import BY_NAME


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
        return total(cards) if ranks(cards)[-1] == "A" else low(cards)
    return total(cards)


def rides(bet, number):
    return number == 1 or "split" not in bet.get("declines", [])


def hand_net(table, box, bet, number):
    house, hand, amount = table["house"], box["hands"][number - 1], Fraction(bet["amount"])
    if not rides(bet, number):
        return 0
    doubles = hand.get("doubled") and "double" not in bet.get("declines", [])
    stake = amount + bool(doubles) * Fraction(bet.get("doubled_for", {}).get(str(number), amount))
    mine, dealers = hand_total(table, hand), total(table["dealer"])
    if box.get("even_money"):
        return stake
    if box.get("surrendered"):
        return paid(table, stake, "1:2") - stake
    if blackjack(box):
        rules = house["blackjack"]
        odds = (suited(hand["cards"]) and rules.get("suited_pays")) or rules["pays"]
        return paid(table, stake, odds) * bool(
            rules.get("always_wins") or not natural(table["dealer"])
        )
    if mine > 21:
        return -stake
    if is_ended(table, box, number):
        return paid(table, stake, earned(table, box, number)["pays"])
    if natural(table["dealer"]):
        is_first = all(is_out(table, box, each) for each in range(1, number))
        takes = {"all": stake, "one-bet-per-hand": amount, "one-bet": amount * is_first}
        return -takes[house["dealer"]["blackjack_takes"]]
    assert dealers >= 17
    if dealers == 22 and house["dealer"].get("pushes_on_22"):
        return 0
    return stake if dealers > 21 or mine > dealers else -stake * (mine < dealers)


def bonus(table, box, bet, number):
    rules = earned(table, box, number)
    if not rules or rules["ends"] or not rides(bet, number):
        return 0
    return paid(table, Fraction(bet["amount"]), rules["pays"])


def stakes(bet):
    return bet.get("sides", {}) | ({"side": bet["side"]} if "side" in bet else {})


def side_rules(table, id_):
    house = table["house"]
    return house.get("side_bets", {}).get(id_) or house["side_bet"] | {"kind": "three-card"}


def box_cards(box):
    hands = [hand["cards"].split() for hand in box["hands"]]
    return hands[0][:3] if len(hands) == 1 else [hands[0][0], hands[1][0]]


def payout(table, box, bet, ask):
    if ask["wager"] == "insurance":
        is_early = ask.get("peeked") and table["house"]["insurance"].get("lost") == "after-peek"
        assert is_early or len(ranks(table["dealer"])) > 1
        stake, odds = Fraction(bet["insurance"]), table["house"]["insurance"]["pays"]
        won = paid(table, stake, odds[up_card(table)])
        return settling(won if natural(table["dealer"]) else -stake)
    if ask["wager"] in ("three-sevens", "bonus"):
        assert (earned(table, box, ask["hand"])["kind"] == "777") == (ask["wager"] != "bonus")
        return settling(bonus(table, box, bet, ask["hand"]))
    is_sure = box.get("even_money") or table["house"]["blackjack"].get("always_wins")
    if blackjack(box) and not is_sure and up_card(table) in "AT":
        assert ask.get("peeked") or len(ranks(table["dealer"])) > 1
    return settling(hand_net(table, box, bet, ask["hand"]))


def dealer_call(table):
    dealer, boxes = table["dealer"], table["boxes"]
    playing = [box for box in boxes if not blackjack(box) and not box.get("surrendered")]
    sides = [
        (side_rules(table, id_), box) for box in boxes for bet in box["bets"] for id_ in stakes(bet)
    ]
    is_to_beat = any(
        not is_out(table, box, n + 1) for box in playing for n in range(len(box["hands"]))
    )
    if is_to_beat or any(rules["kind"] == "dealer" for rules, _ in sides):
        soft_17 = (total(dealer), low(dealer)) == (17, 7)
        return total(dealer) < 17 or (soft_17 and table["house"]["dealer"]["draws_soft_17"])
    insured = any("insurance" in bet for box in boxes for bet in box["bets"])
    waiting = any(blackjack(box) and not box.get("even_money") for box in boxes)
    waiting &= not table["house"]["blackjack"].get("always_wins")
    waiting |= any(
        "queens-of-hearts-and-blackjack" in rules["pays"] and box_cards(box)[:2] == ["QH"] * 2
        for rules, box in sides
    )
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
    if move == "stand":
        must_draw = house.get("play", {}).get("must_draw") and total(cards) <= 11
        return not (must_draw and may("hit", table, box, number))
    if hand.get("doubled") or total(cards) >= 21 or (is_split_ace and split["aces_one_card"]):
        return False
    if is_ended(table, box, number):
        return False
    return move == "hit" or (
        len(faces) <= double.get("cards", 2)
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


def side_bet(table, box, bet, ask):
    rules, stake = side_rules(table, ask["side"]), Fraction(stakes(bet)[ask["side"]])
    assert rules["kind"] != "dealer" or not dealer_call(table)
    odds = side_odds(rules, box_cards(box), table["dealer"].split())
    return settling(in_chips(table, stake * odds, table["house"]["rounding"]) if odds else -stake)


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
    house, bet = table["house"], Fraction(box["bets"][0]["amount"])
    amount = Fraction(ask.get("amount", bet))
    is_less = (
        house["double"].get("for_less")
        and amount < bet
        and not amount % Fraction(house["bet_step"])
    )
    if ask["position"] > 1 or not (amount == bet or is_less):
        return False
    return may(ask["request"], table, box, ask["hand"])


def may_insure(table, box, bet, amount):
    call, most = insurance(table, box, bet, "most")
    return call == "insure" and insurance(table, box, bet, "least")[1] <= amount <= most


def is_allowed(table, box, bet, ask):
    request = ask["request"]
    if request in ("bet", "join", "another-box"):
        return may_bet(table, box, ask)
    if request in ("hit", "stand", "double", "split", "surrender"):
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
        return "value", sum(map(Fraction, ask.get("chips", [amount])))
    assert sum(map(Fraction, ask.get("chips", [amount]))) == amount
    named = Fraction(ask["with"])
    if ask["task"] == "colour-up":
        return "count", amount // named
    if ask["task"] == "buy-in":
        return "count", (Fraction(ask["cash"]) - amount) / named
    return ("count", amount / named) if ask["task"] == "break" else ("change", named - amount)


def has_a_fault(table, ask):
    boxes, dealer = {box["box"]: box for box in table["boxes"]}, table["dealer"].split()
    for box in boxes.values():
        if Fraction(box["bets"][0]["amount"]) > Fraction(table["limits"][1]):
            return True
        for number, hand in enumerate(box["hands"]):
            before = {"cards": hand["cards"].rpartition(" ")[0]}
            hands = [*box["hands"][:number], before, *box["hands"][number + 1 :]]
            if not before["cards"] or (
                hand.get("doubled") and not may("double", table, box | {"hands": hands}, number + 1)
            ):
                return True
    if dealer[2:] and not dealer_call(table | {"dealer": " ".join(dealer[:-1])}):
        return True
    paid_out = ((boxes[each["box"]], Fraction(each["amount"])) for each in ask["payouts"])
    return any(hand_net(table, box, box["bets"][0], 1) != amount for box, amount in paid_out)


def expected(question):
    table, ask, house = question["table"], question["ask"], question["table"]["house"]
    table = table | {"house": BY_NAME[house] if isinstance(house, str) else house}
    if question["drill"] == "totals":
        return running_total(table, ask)
    if question["drill"] == "inspect":
        return "inspector" if has_a_fault(table, ask) else "allow", None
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


def earned(table, box, number):
    house, hand = table["house"], box["hands"][number - 1]
    offered = house.get("bonuses", {}) | (
        {"777": house["three_sevens"]} if house.get("three_sevens") else {}
    )
    for kind in [] if blackjack(box) else bonus_kinds(hand["cards"], hand_total(table, hand)):
        if rules := offered.get(kind):
            is_barred = (len(box["hands"]) > 1 and not rules.get("after_split", True)) or (
                hand.get("doubled") and not rules.get("after_double", True)
            )
            if not is_barred:
                return {"kind": kind, "ends": kind.endswith("cards")} | rules
    return None


def is_ended(table, box, number):
    return (earned(table, box, number) or {}).get("ends", False)


def is_out(table, box, number):
    return low(box["hands"][number - 1]["cards"]) > 21 or is_ended(table, box, number)
