"""Random valid houses for property tests, over every setting in the rules."""

from hypothesis import Phase, settings
from hypothesis import strategies as st

from trainer.houses.notation import read_house

_UP_CARDS = list("23456789TA")
_SIDE_HANDS = ["straight-flush", "three-of-a-kind", "straight", "flush"]
_SMALLEST_CHIPS = [50, 100, 500, 250, 25, 1, 30, 2500, 100_000]
_CHIP_MULTIPLES = [2, 3, 4, 5, 7, 10, 20, 25, 50, 100, 200, 1000, 5000]


def seeded(examples):
    """Hypothesis settings under which every run tries the same examples."""
    return settings(
        max_examples=examples,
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


_RULES = st.fixed_dictionaries(
    {
        "name": _one("Random House", "A & B <i>", "Καζίνο"),
        "currency": _one("EUR", "USD", "CHF", "JPY"),
        "decks": _one(6, 1, 2, 3, 4, 5, 7, 8),
        "rounding": _one("down", "up"),
        "boxes": _section(
            count=_one(7, 1, 2, 3, 4, 5, 6),
            positions=_one(3, 1, 2, 4),
            maximum_applies_to=_one("bet", "box"),
            followers=_one("may-decline", "must-follow"),
        ),
        "dealer": _section(
            hole_card=st.booleans(),
            draws_soft_17=st.booleans(),
            blackjack_takes=_one("all", "one-bet", "one-bet-per-hand"),
        ),
        "blackjack": _section(
            pays=_odds("3:2", "6:5", "7:5", "1:1", "2:1"), even_money_against=_some("AT")
        ),
        "double": _section(
            totals=_one("any", [9, 10, 11], list(range(2, 12))) | _some(range(2, 22)),
            ace=_one("counts-one", "stays-one", "not-allowed"),
            after_split=st.booleans(),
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
        ),
        "three_sevens": st.just(False)
        | _section(pays=_odds("1:1", "3:2"), after_split=st.booleans()),
        "surrender": st.just(False) | _section(against=st.just(_UP_CARDS) | _some(_UP_CARDS)),
        "to_confirm": _some(["decks", "chips", "side_bet", "split.match"]),
    }
)
_PAY_TABLE = st.fixed_dictionaries(dict.fromkeys(_SIDE_HANDS, _odds("25:1", "8:1", "5:2")))


@st.composite
def house_settings(draw):
    """A house as it would stand in a file."""
    chip = draw(_one(*_SMALLEST_CHIPS))
    multiples = [1, *draw(_some(_CHIP_MULTIPLES, max_size=11))]
    step = chip * draw(_one(2, 1, 3, 5, 10))
    side_bet = _section(name=st.just("Bonus"), limits=_limits(chip), pays=_PAY_TABLE)
    return draw(_RULES) | {
        "chips": {_amount(chip * times): f"#{times * 3301:06x}" for times in multiples},
        "bet_step": _amount(step),
        "limits": draw(st.lists(_limits(step), min_size=1, max_size=3)),
        "side_bet": draw(st.just(False) | side_bet),
    }
