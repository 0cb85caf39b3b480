"""Tables, questions and settlements for a terminal."""

from collections.abc import Sequence
from textwrap import indent

from trainer.engine.cards import write_cards
from trainer.engine.house import House
from trainer.engine.lines import Line
from trainer.engine.money import write_amount
from trainer.engine.sentences import line_sentence
from trainer.engine.table import Bet, Box, Move, Table, Wager, WagerRef
from trainer.houses.examples import range_text
from trainer.i18n.messages import ContextMessage, Message, tr
from trainer.i18n.prose import labelled, sentences
from trainer.questions.feedback import answer_words
from trainer.questions.model import Answer, Question
from ui.cli.columns import columns

_WAGERS = {
    Wager.HAND: ContextMessage("Hand", "kind of bet"),
    Wager.THREE_SEVENS: Message("Three sevens"),
    Wager.BONUS: Message("Bonus"),
    Wager.INSURANCE: Message("Insurance"),
    Wager.SIDE: Message("Side bet"),
}


def question_text(number: int, question: Question) -> str:
    framing, explanation = question.framing, question.explanation
    marked = framing.marked
    where = (
        tr("Box {box}, position {position}.", box=marked[0].box, position=marked[0].position)
        if marked
        else ""
    )
    body = [
        _table_text(question.table),
        sentences(where, framing.prompt),
        sentences(
            tr(
                "Correct answer: {answer}.", answer=answer_words(question.table.house, question.key)
            ),
            explanation.rule,
        ),
        *(f"{step.label}: {step.sum}" for step in explanation.working),
    ]
    return f"{number}. {question.drill.title}\n" + indent("\n".join(body), "   ")


def settlement_text(table: Table, lines: Sequence[Line]) -> str:
    rows = [(tr("Box"), tr("Position"), tr("Type"), tr("Bet"), tr("Action"), tr("Reason"))]
    rows += [
        (
            str(line.place.box),
            str(line.place.position),
            _wager_words(table, line.place),
            write_amount(line.stake),
            answer_words(table.house, Answer.settling(line.net)),
            line_sentence(table, line),
        )
        for line in lines
    ]
    return "\n".join(
        [
            tr("{house}. Dealer: {cards}", house=table.house.name, cards=write_cards(table.dealer)),
            columns(rows, ">><><<"),
        ]
    )


def _wager_words(table: Table, place: WagerRef) -> str:
    is_split = place.hand and table.box(place.box).is_split
    side = table.house.side_bet(place.side)
    name = side.name if side and len(table.house.side_bets) > 1 else _WAGERS[place.wager]()
    return f"{name} {place.hand}" if is_split else name


def _table_text(table: Table) -> str:
    hole_card = tr("Hole card") if table.hole_card_is_down else ""
    dealer = " + ".join(filter(None, (write_cards(table.dealer), hole_card)))
    limits = tr("Limits: {limits}", limits=range_text(table.house, table.limits))
    rows = [(tr("Dealer"), dealer or tr("No cards yet"), limits)]
    for box in table.boxes:
        bets = ", ".join(_bet_words(table.house, bet) for bet in box.bets)
        rows.append((tr("Box {number}", number=box.number), _hands_words(box), bets))
    return columns(rows, "<<<")


def _hands_words(box: Box) -> str:
    hands = (_noted(write_cards(hand.cards), hand.doubled and tr("Doubled")) for hand in box.hands)
    return _noted(
        " | ".join(hands),
        box.even_money and tr("Even money"),
        box.surrendered and tr("Surrendered"),
    )


def _bet_words(house: House, bet: Bet) -> str:
    return _noted(
        house.money(bet.amount),
        bet.insurance and labelled(tr("Insurance"), house.money(bet.insurance)),
        *(
            labelled(each.name, house.money(bet.side(each.id)))
            for each in house.side_bets
            if bet.side(each.id)
        ),
        *(
            tr("Doubles hand {number} for {amount}", number=hand, amount=house.money(amount))
            for hand, amount in bet.doubled_for
        ),
        Move.DOUBLE in bet.declines and tr("Sits out the double"),
        Move.SPLIT in bet.declines and tr("Sits out the split"),
    )


def _noted(text: str, *notes: str | int) -> str:
    """Adds the notes that apply, in brackets."""
    said = "; ".join(str(note) for note in notes if note)
    return f"{text} ({said})" if said else text
