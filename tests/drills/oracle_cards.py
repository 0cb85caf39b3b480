"""What cards are worth, for the oracle. It shares no code with the engine."""

from fractions import Fraction


def ranks(cards):
    return [card[0] for card in cards.split()]


def low(cards):
    return sum(1 if rank == "A" else 10 if rank in "TJQK" else int(rank) for rank in ranks(cards))


def total(cards):
    return low(cards) + 10 if "A" in ranks(cards) and low(cards) <= 11 else low(cards)


def natural(cards):
    return len(ranks(cards)) == 2 and total(cards) == 21


def suited(cards):
    return len({card[1] for card in cards.split()}) == 1


def bonus_kinds(cards, counted):
    faces, is_21 = "".join(sorted(ranks(cards))), counted == 21
    kinds = {
        "suited-777": faces == "777" and suited(cards),
        "777": faces == "777",
        "suited-678": faces == "678" and suited(cards),
        "678": faces == "678",
        "seven-card-21": is_21 and len(faces) >= 7,
        "six-card-21": is_21 and len(faces) == 6,
        "five-card-21": is_21 and len(faces) == 5,
        "21": is_21,
        "seven-cards": len(faces) == 7,
        "six-cards": len(faces) == 6,
        "five-cards": len(faces) == 5,
    }
    return [kind for kind, holds in kinds.items() if holds and counted <= 21]


def outcomes(kind, box, dealer):
    two, three, final = " ".join(box[:2]), " ".join([*box[:2], dealer[0]]), " ".join(dealer)
    values = sorted("A23456789TJQK".index(face) + 1 for face in ranks(three))
    is_run = values in ([1, 12, 13], [values[0], values[0] + 1, values[0] + 2])
    is_pair, is_20, is_bust = box[0][0] == box[1][0], total(two) == 20, total(final) > 21
    sevens = "".join(card[0] for card in box)
    return {
        "three-card": {
            "suited-three-of-a-kind": values[0] == values[2] and suited(three),
            "straight-flush": is_run and suited(three),
            "three-of-a-kind": values[0] == values[2],
            "straight": is_run,
            "flush": suited(three),
            "pair": len(set(values)) < 3,
        },
        "three-card-total": {
            "suited-777": values == [7, 7, 7] and suited(three),
            "suited-678": values == [6, 7, 8] and suited(three),
            "777": values == [7, 7, 7],
            "678": values == [6, 7, 8],
            "suited-21": total(three) == 21 and suited(three),
            **{str(each): total(three) == each for each in (21, 20, 19)},
        },
        "pairs": {
            "same-suit": box[0] == box[1],
            "same-colour": is_pair and (box[0][1] in "HD") == (box[1][1] in "HD"),
            "pair": is_pair,
        },
        "suited": {
            "king-queen": suited(two) and set(ranks(two)) == {"K", "Q"},
            "blackjack": suited(two) and natural(two),
            "suited": suited(two),
        },
        "thirteen": {"over": low(two) > 13, "under": low(two) < 13},
        "twenty": {
            "queens-of-hearts-and-blackjack": two == "QH QH" and natural(final),
            "queens-of-hearts": two == "QH QH",
            "identical": is_20 and box[0] == box[1],
            "suited": is_20 and suited(two),
            "twenty": is_20,
        },
        "sevens": {
            "suited-777": sevens == "777" and suited(" ".join(box)),
            "777": sevens == "777",
            "suited-77": sevens[:2] == "77" and suited(two),
            "77": sevens[:2] == "77",
            "7": sevens[0] == "7",
        },
        "dealer": {
            "blackjack": natural(final),
            "bust-8": is_bust and len(dealer) >= 8,
            **{f"bust-{size}": is_bust and len(dealer) == size for size in range(7, 2, -1)},
            "22": total(final) == 22,
            "bust": is_bust,
            **{
                str(each): total(final) == each and not natural(final) for each in range(21, 16, -1)
            },
        },
    }[kind]


def side_odds(rules, box, dealer):
    if rules["kind"] == "match-dealer":
        chances = [{"suited": it == dealer[0], "rank": it[0] == dealer[0][0]} for it in box[:2]]
    else:
        chances = [outcomes(rules["kind"], box, dealer)]
    lines = [
        [rules["pays"][it] for it in each if each[it] and it in rules["pays"]] for each in chances
    ]
    return sum(Fraction(each[0].replace(":", "/")) for each in lines if each)
