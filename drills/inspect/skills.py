"""A colleague's finished tables. Half of each skill's tables have one fault."""

from collections.abc import Mapping

from drills.common.conditions import can_double
from drills.common.skills import skill
from drills.inspect.answers import fault_in
from drills.staging import faults
from drills.staging.hands import ANY, LOW, STRONG
from drills.staging.script import Play, Script
from drills.staging.stage import Stage
from trainer.engine.cards import DECK, Cards, best_total
from trainer.engine.chips import as_chips
from trainer.engine.money import Cents, write_amount
from trainer.engine.moves import why_not_double
from trainer.engine.notation import write_wager_ref
from trainer.engine.round import Step
from trainer.engine.settlement import line_at, table_lines
from trainer.engine.table import HOLDER, Box, Hand, Move, Table, Wager, WagerRef
from trainer.i18n.messages import ContextMessage, Message
from trainer.questions.model import Family, Restage, Situation, in_family

_MOST_BOXES = 5


def _finished(stage: Stage, script: Script) -> tuple[Table, Box]:
    """The table with only the holders' own bets, so that each payout is plainly one player's.

    A careful colleague has already cleared a bust hand, a surrender and even money.
    """
    staged = stage.run(script._replace(least_boxes=2, most_boxes=_MOST_BOXES))
    table = staged.until(lambda round_: round_.step is Step.OVER).round.table()
    plain = (
        box._replace(bets=(box.bets[0]._replace(insurance=0, sides=()),))
        for box in table.boxes
        if not _is_cleared(box)
    )
    if _is_cleared(table.box(staged.number)):
        raise Restage
    table = table._replace(boxes=tuple(plain))
    if fault_in(Situation(table, {"payouts": []})):
        raise Restage
    return table, table.box(staged.number)


def _is_cleared(box: Box) -> bool:
    return box.surrendered or box.even_money or any(hand.is_bust for hand in box.hands)


def _paying(table: Table, wrong: Mapping[int, Cents] | None = None) -> Situation:
    """Each unsplit winning hand has its winnings beside it. `wrong` replaces some, by box."""
    lines = (
        line
        for line in table_lines(table)
        if line.clears_hand and not table.box(line.place.box).is_split
    )
    paid = ((line.place, (wrong or {}).get(line.place.box, line.net)) for line in lines)
    written = [
        write_wager_ref(place) | {"amount": write_amount(net)} for place, net in paid if net > 0
    ]
    return Situation(table, {"payouts": written})


def _with_box(table: Table, box: Box) -> Table:
    return Situation(table, {}).with_box(box).table


def _missing_card(stage: Stage) -> Situation:
    up = stage.find.card()
    table, box = _finished(
        stage,
        Script((up,), Play.drawing(stage.find.two_cards(lambda it: 17 <= best_total(it) < 21))),
    )
    if stage.one_in(2):
        return _paying(table)
    return _paying(_with_box(table, box._replace(hands=(Hand(box.dealt_cards[:1]),))))


def _dealers_cards(stage: Stage) -> Situation:
    dealer = stage.find.dealer(stage.find.card(), lambda cards: best_total(cards) in (17, 18))
    table, _ = _finished(stage, Script(dealer))
    if len(table.dealer) < len(dealer):
        raise Restage
    if stage.one_in(2):
        return _paying(table)
    seen = {
        *table.dealer,
        *(card for box in table.boxes for hand in box.hands for card in hand.cards),
    }
    extra = stage.pick(*(card for card in DECK if card not in seen))
    return _paying(table._replace(dealer=(*table.dealer, extra)))


def _limits(stage: Stage) -> Situation:
    table, box = _finished(stage, Script(bet=lambda house, limits, chance: limits.maximum))
    if stage.one_in(2):
        return _paying(table)
    return _paying(faults.with_bet(table, box.number, HOLDER, faults.over_the_maximum(table)))


def _double(stage: Stage) -> Situation:
    up = stage.find.card(STRONG)
    if stage.one_in(2):
        is_allowed = can_double(stage.house)
        play = Play(stage.find.double(up), (Move.DOUBLE,)) if is_allowed else Play()
        return _paying(_finished(stage, Script((up,), play))[0])

    def is_forbidden(cards: Cards) -> bool:
        has_drawn = len(cards) > 2 and not Hand(cards).is_bust
        return has_drawn and bool(why_not_double(stage.house, Hand(cards[:-1]), 1))

    cards = stage.find.played(up, is_forbidden, stage.pick(ANY, LOW))
    table, box = _finished(stage, Script((up,), Play.drawing(cards)))
    if len(box.hand(1).cards) != len(cards):
        raise Restage
    return _paying(_with_box(table, box._replace(hands=(box.hand(1)._replace(doubled=True),))))


def _payout(stage: Stage) -> Situation:
    table, box = _finished(
        stage, Script(play=Play(stage.find.blackjack()) if stage.one_in(2) else Play())
    )
    if box.is_split:
        raise Restage
    if stage.one_in(2):
        return _paying(table)
    line = line_at(table, WagerRef(box.number, HOLDER, Wager.HAND, 1))
    assert line
    chip = as_chips(stage.house, line.stake)[-1][0].value
    slips = (line.stake, line.net + chip, line.net - chip) if line.net > 0 else (line.stake,)
    return _paying(
        table, {box.number: stage.pick(*(each for each in slips if 0 < each != line.net))}
    )


SKILLS = in_family(
    Family("inspecting", ContextMessage("Checking a table", "group of skills")),
    skill("inspect-cards", Message("A missing card"), 10, _missing_card),
    skill("inspect-dealer", Message("A card too many for the dealer"), 10, _dealers_cards),
    skill("inspect-limits", Message("A bet over the limit"), 12, _limits),
    skill("inspect-double", Message("A double that is not allowed"), 12, _double),
    skill("inspect-payout", Message("A wrong payout"), 15, _payout, weight=2),
)
