"""Tables, questions and settlements for a terminal."""

from collections.abc import Sequence
from textwrap import indent

from trainer.engine.cards import write_cards
from trainer.engine.house import House
from trainer.engine.lines import Line
from trainer.engine.money import write_amount
from trainer.engine.sentences import line_clause
from trainer.engine.table import Bet, Box, Table, WagerRef
from trainer.questions.feedback import answer_words
from trainer.questions.model import Answer, Question
from ui.cli.columns import columns


def question_text(number: int, question: Question) -> str:
    framing, explanation = question.framing, question.explanation
    marked = framing.marked
    where = f"Box {marked[0].box}, position {marked[0].position}: " if marked else ""
    body = [
        _table_text(question.table),
        where + framing.prompt,
        f"Answer: {answer_words(question.table.house, question.key)}. {explanation.rule}",
        *(f"{step.label}: {step.sum}" for step in explanation.working),
    ]
    return f"{number}. {question.drill.title}\n" + indent("\n".join(body), "   ")


def settlement_text(table: Table, lines: Sequence[Line]) -> str:
    rows = [("Box", "Position", "Wager", "Stake", "Call", "Why")]
    rows += [
        (
            str(line.place.box),
            str(line.place.position),
            _wager_words(table, line.place),
            write_amount(line.stake),
            answer_words(table.house, Answer.settling(line.net)),
            line_clause(table, line),
        )
        for line in lines
    ]
    return f"{table.house.name}, dealer {write_cards(table.dealer)}\n{columns(rows, '>><><<')}"


def _wager_words(table: Table, place: WagerRef) -> str:
    is_split = place.hand and table.box(place.box).is_split
    return f"{place.wager} {place.hand}" if is_split else place.wager


def _table_text(table: Table) -> str:
    money = table.house.money
    dealer = write_cards(table.dealer) + (" and a hole card" if table.hole_card_is_down else "")
    limits = f"limits {money(table.limits.minimum)} to {money(table.limits.maximum)}"
    rows = [("Dealer", dealer or "no cards yet", limits)]
    for box in table.boxes:
        bets = ", ".join(_bet_words(table.house, bet) for bet in box.bets)
        rows.append((f"Box {box.number}", _hands_words(box), bets))
    return columns(rows, "<<<")


def _hands_words(box: Box) -> str:
    words = " | ".join(
        write_cards(hand.cards) + (" doubled" if hand.doubled else "") for hand in box.hands
    )
    if box.even_money:
        words += " even money"
    return f"{words} surrendered" if box.surrendered else words


def _bet_words(house: House, bet: Bet) -> str:
    extras = [f"insurance {house.money(bet.insurance)}"] if bet.insurance else []
    extras += [f"side bet {house.money(bet.side)}"] if bet.side else []
    extras += [f"sits out the {move}" for move in sorted(bet.declines)]
    return house.money(bet.amount) + (f" ({'; '.join(extras)})" if extras else "")
