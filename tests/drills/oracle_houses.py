"""The built-in houses as the rules give them, written apart from the files that the app reads."""

TRILUX = {
    "chips": ["0.50"],
    "rounding": "down",
    "boxes": {"positions": 3, "maximum_applies_to": "bet", "followers": "may-decline"},
    "dealer": {"hole_card": False, "draws_soft_17": False, "blackjack_takes": "all"},
    "blackjack": {"pays": "3:2", "even_money_against": []},
    "double": {"totals": range(2, 12), "ace": "counts-one", "after_split": True},
    "split": {"match": "value", "max_hands": 2, "aces_one_card": True, "resplit_aces": False},
    "insurance": {"pays": {"A": "2:1"}, "minimum": "half-table-minimum", "maximum": "half-bet"},
    "side_bet": {
        "pays": {
            "straight-flush": "25:1",
            "three-of-a-kind": "15:1",
            "straight": "8:1",
            "flush": "5:1",
        }
    },
}
THREE_SEVENS = TRILUX | {
    "boxes": {"positions": 4, "maximum_applies_to": "box", "followers": "must-follow"},
    "blackjack": {"pays": "3:2", "even_money_against": ["A", "T"]},
    "double": TRILUX["double"] | {"totals": [9, 10, 11]},
    "split": TRILUX["split"] | {"match": "rank"},
    "insurance": {"pays": {"A": "2:1", "T": "2:1"}, "minimum": "half-bet", "maximum": "bet"},
    "three_sevens": {"pays": "1:1", "after_split": True},
    "side_bet": None,
}
HOLE_CARD = TRILUX | {
    "boxes": TRILUX["boxes"] | {"positions": 1},
    "dealer": {"hole_card": True, "draws_soft_17": True, "blackjack_takes": "all"},
    "blackjack": {"pays": "6:5", "even_money_against": []},
    "double": TRILUX["double"] | {"totals": "any"},
    "split": TRILUX["split"] | {"max_hands": 4, "resplit_aces": True},
    "insurance": TRILUX["insurance"] | {"minimum": "smallest-chip"},
    "surrender": {"against": list("23456789TA")},
    "side_bet": None,
}
HARBOUR_LIGHTS = TRILUX | {
    "dealer": TRILUX["dealer"] | {"blackjack_takes": "one-bet"},
    "blackjack": {"pays": "3:2", "even_money_against": ["A"]},
    "play": {"must_draw": True},
    "double": HOLE_CARD["double"],
    "split": TRILUX["split"] | {"max_hands": 3},
    "insurance": HOLE_CARD["insurance"],
    "bonuses": {"five-cards": {"pays": "1:1"}},
    "side_bets": {
        "pairs": {
            "kind": "pairs",
            "pays": {"same-suit": "25:1", "same-colour": "12:1", "pair": "6:1"},
        }
    },
}
RED_CANYON = HOLE_CARD | {
    "bet_step": 5,
    "blackjack": TRILUX["blackjack"],
    "double": HOLE_CARD["double"] | {"for_less": True},
    "split": TRILUX["split"] | {"max_hands": 4},
    "insurance": HOLE_CARD["insurance"] | {"lost": "after-peek"},
    "surrender": None,
    "bonuses": {"suited-678": {"pays": "2:1"}},
    "side_bets": {
        "bust": {
            "kind": "dealer",
            "pays": {
                f"bust-{size}": f"{odds}:1" for size, odds in enumerate((2, 2, 4, 12, 50, 250), 3)
            },
        },
        "match": {"kind": "match-dealer", "pays": {"suited": "14:1", "rank": "3:1"}},
    },
}
BY_NAME = {
    "trilux": TRILUX,
    "three-sevens": THREE_SEVENS,
    "hole-card": HOLE_CARD,
    "harbour-lights": HARBOUR_LIGHTS,
    "red-canyon": RED_CANYON,
}
