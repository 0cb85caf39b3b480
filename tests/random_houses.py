"""Random valid houses for property tests, over every setting in the rules."""

from hypothesis import Phase, settings
from hypothesis import strategies as st

from tests.sweeps import sweep_size
from trainer.engine.bonuses import BONUS_KINDS
from trainer.engine.side_bets.registry import SIDE_BET_KINDS
from trainer.houses.catalogue import find_house
from trainer.houses.notation import read_house, write_house

_UP_CARDS = list("23456789TA")
_SIDE_HANDS = ["straight-flush", "three-of-a-kind", "straight", "flush"]
_SMALLEST_CHIPS = [50, 100, 500, 250, 25, 1, 30, 2500, 100_000, 1_000_000]
_CHIP_MULTIPLES = [2, 3, 4, 5, 7, 10, 20, 25, 50, 100, 200, 1000, 5000]

_ONE_BET = {"limits": [[5, 5]], "bet_step": 5}
_ONE_CHIP = {"chips": {"5": "#c9302c"}, "bet_step": 5, "side_bet": False}
_ONE_SEAT = {"boxes": {"count": 1, "positions": 1}}
_NO_MOVES = {"double": {"totals": []}, "split": {"max_hands": 1}}
EXTREMES = {
    "one box": {"boxes": {"count": 1}},
    "one deck": {"decks": 1, "split": {"max_hands": 4, "aces_one_card": False}},
    "one chip": _ONE_CHIP,
    "one bet": _ONE_BET,
    "no doubles or splits": _NO_MOVES,
    "one rare double": {"double": {"totals": [20], "ace": "not-allowed"}},
    "huge odds": {
        "blackjack": {"pays": "999999:1"},
        "insurance": {"pays": {"A": "999999:7"}},
        "three_sevens": {"pays": "999999:2", "after_split": True},
    },
    "tiny odds": {"blackjack": {"pays": "1:999999"}, "insurance": {"pays": {"T": "1:999999"}}},
    "no splits, and only 20 doubles": _NO_MOVES | {"double": {"totals": [20]}},
    "one table in twenty with room": _ONE_CHIP | {"limits": [[5, 5]] * 19 + [[5, 500]]},
    "a side bet that wins under a chip": {
        "side_bet": {"name": "Bonus", "limits": [1, 2], "pays": dict.fromkeys(_SIDE_HANDS, "1:9")}
    },
    "every bonus ends the hand": {
        "three_sevens": False,
        "bonuses": {each: {"pays": "2:1", "ends": True} for each in BONUS_KINDS},
    },
    "side bets that never win or never lose": {
        "decks": 1,
        "side_bets": {
            id_: {"kind": id_, "name": id_, "limits": [1, 5], "pays": dict.fromkeys(lines, "1:1")}
            for id_, lines in (
                ("pairs", ["same-suit"]),
                ("dealer", SIDE_BET_KINDS["dealer"].outcomes),
            )
        },
    },
    "a vast spread": {"limits": [[5, 1_000_000_000]]},
    "one of everything": {"decks": 1} | _ONE_SEAT | _ONE_CHIP | _ONE_BET | _NO_MOVES,
}
"""Changes to any built-in house."""


def changed_house(base, **changes):
    """Sections merge key by key, as under `extends`."""
    settings = write_house(find_house(base)) | {"to_confirm": []}
    for key, value in changes.items():
        merges = key != "chips" and isinstance(value, dict)
        settings[key] = settings.get(key, {}) | value if merges else value
    return read_house(settings)


def large_chip_house(currency, smallest, base="hole-card", **changes):
    """No cents, chips up to 100,000,000, four bettors on a box and four split hands."""
    values = [smallest * times for times in (1, 5, 10, 25, 100, 500, 1000, 5000, 10_000, 100_000)]
    values = [*(value for value in values if value < 100_000_000), 100_000_000]
    colours = [
        "8a94a0",
        "f2efe6",
        "2a56a5",
        "1f8a4c",
        "1d1f24",
        "6f3fa8",
        "e0b020",
        "e98ab0",
        "d9762b",
        "c9302c",
        "20a0b0",
    ]
    settings = {
        "name": f"Grand {currency}",
        "currency": currency,
        "chips": {str(value): f"#{colour}" for value, colour in zip(values, colours, strict=False)},
        "bet_step": smallest,
        "limits": [[10 * smallest, 5000 * smallest], [10_000_000, 2_000_000_000]],
        "boxes": {"positions": 4},
        "split": {"max_hands": 4},
        "side_bet": write_house(find_house("trilux"))["side_bet"]
        | {"limits": [10 * smallest, 100_000_000]},
    }
    return changed_house(base, **settings | changes)


def seeded(examples):
    """Hypothesis settings under which every run tries the same examples."""
    return settings(
        max_examples=sweep_size(examples),
        derandomize=True,
        phases=[Phase.generate],
        database=None,
        deadline=None,
    )


def houses():
    return house_settings().map(read_house)


def _amount(cents):
    return f"{cents // 100}.{cents % 100:02}"


def _one(*options):
    return st.sampled_from(options)


def _section(**keys):
    return st.fixed_dictionaries(keys)


def _some(options, **sizes):
    return st.lists(st.sampled_from(options), unique=True, **sizes)


def _odds(*usual):
    return _one(*usual) | st.builds("{}:{}".format, st.integers(1, 40), st.integers(1, 12))


def _limits(step):
    """Some have room for a single bet only."""
    return st.builds(
        lambda least, room: [_amount(least * step), _amount((least + room) * step)],
        _one(5, 1, 2, 3, 10, 25),
        _one(495, 0, 1, 4, 37, 100, 20_000),
    )


_RARELY = _one(False, False, True)
_RULES = st.fixed_dictionaries(
    {
        "name": _one("Random House", "A & B <i>", "Καζίνο"),
        "currency": _one("EUR", "USD", "CHF", "JPY", "VND"),
        "decks": _one(6, 1, 2, 3, 4, 5, 7, 8),
        "rounding": _one("down", "up"),
        "boxes": _section(
            count=_one(7, 1, 2, 3, 4, 5, 6, 8, 9),
            positions=_one(3, 1, 2, 4),
            maximum_applies_to=_one("bet", "box"),
            followers=_one("may-decline", "must-follow"),
        ),
        "dealer": _section(
            hole_card=st.booleans(),
            draws_soft_17=st.booleans(),
            blackjack_takes=_one("all", "one-bet", "one-bet-per-hand"),
            peeks_under=_one(["A", "T"], ["A"], ["T"], []),
            pushes_on_22=_RARELY,
        ),
        "blackjack": _section(
            pays=_odds("3:2", "6:5", "7:5", "1:1", "2:1"),
            even_money_against=_some("AT"),
            suited_pays=_one(False, False, "2:1", "7:3"),
        )
        | _section(pays=_odds("3:2"), even_money_against=st.just([]), always_wins=st.just(True)),
        "play": _section(must_draw=_RARELY),
        "double": _section(
            totals=_one("any", [9, 10, 11], list(range(2, 12))) | _some(range(2, 22)),
            ace=_one("counts-one", "stays-one", "not-allowed"),
            after_split=st.booleans(),
            for_less=st.booleans(),
            cards=_one(2, 3),
        ),
        "split": _section(
            match=_one("value", "rank"),
            max_hands=_one(2, 1, 3, 4),
            aces_one_card=st.booleans(),
            resplit_aces=st.booleans(),
        ),
        "insurance": st.just(False)
        | _section(
            pays=st.dictionaries(_one("A", "T"), _odds("2:1", "10:1"), min_size=1),
            minimum=_one("half-table-minimum", "half-bet", "smallest-chip"),
            maximum=_one("half-bet", "bet"),
            lost=_one("at-end", "after-peek"),
        ),
        "three_sevens": st.just(False)
        | _section(pays=_odds("1:1", "3:2"), after_split=st.booleans()),
        "surrender": st.just(False) | _section(against=st.just(_UP_CARDS) | _some(_UP_CARDS)),
        "to_confirm": _some(["decks", "chips", "side_bet", "split.match"]),
    }
)
_PAY_TABLE = st.fixed_dictionaries(dict.fromkeys(_SIDE_HANDS, _odds("25:1", "8:1", "5:2")))


def _bonus(kind):
    ends = st.just(True) if kind.endswith("cards") else st.booleans()
    return _section(
        pays=_odds("1:1", "3:2"), ends=ends, after_split=st.booleans(), after_double=st.booleans()
    )


def _side_bet(kind, chip):
    """A usual pay table goes up to 5000:1, which the largest chips leave no room for."""
    usual = st.just(dict(kind.usual_pays)) if chip <= 500 else st.nothing()
    lines = st.dictionaries(
        _one(*kind.outcomes),
        _odds("25:1", "5:2"),
        min_size=1,
        max_size=1 if kind.exclusive else None,
    )
    return _section(
        kind=st.just(kind.name),
        name=st.just("Extra <b>"),
        limits=_limits(chip),
        pays=usual | lines,
    )


@st.composite
def house_settings(draw):
    """A house as it would stand in a file."""
    chip = draw(_one(*_SMALLEST_CHIPS))
    multiples = [1, *draw(_some(_CHIP_MULTIPLES, max_size=11))]
    step = chip * draw(_one(2, 1, 3, 5, 10))
    side_bet = _section(name=st.just("Bonus"), limits=_limits(chip), pays=_PAY_TABLE)
    kinds = draw(st.lists(st.sampled_from(list(SIDE_BET_KINDS.values())), max_size=3))
    rules = draw(_RULES)
    bonuses = draw(
        _some(
            [each for each in BONUS_KINDS if each != "777" or not rules["three_sevens"]], max_size=4
        )
    )
    return rules | {
        "bonuses": {each: draw(_bonus(each)) for each in bonuses},
        "side_bets": {f"bet{at}": draw(_side_bet(kind, chip)) for at, kind in enumerate(kinds)},
        "chips": {_amount(chip * times): f"#{times * 3301:06x}" for times in multiples},
        "bet_step": _amount(step),
        "limits": draw(st.lists(_limits(step), min_size=1, max_size=3)),
        "side_bet": draw(st.just(False) | side_bet),
    }
