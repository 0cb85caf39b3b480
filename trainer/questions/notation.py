"""Questions and answers as JSON values."""

from trainer.engine.house import House
from trainer.engine.money import parse_amount, write_amount
from trainer.engine.notation import Json, read_table, read_wager_ref, write_table, write_wager_ref
from trainer.houses.catalogue import house_reference
from trainer.i18n.language import ENGLISH, speaking
from trainer.questions.model import Answer, Call, Question, Situation


def write_question(question: Question) -> Json:
    with speaking(ENGLISH):
        framing = question.framing
    return {
        "drill": question.drill.name,
        "skill": question.skill,
        "difficulty": int(question.difficulty),
        "table": write_table(question.table, house_reference(question.table.house)),
        "settled": _write_settled(question.situation),
        "prompt": framing.prompt,
        "calls": [call.value for call in framing.calls],
        "ask": question.situation.ask,
        "answer": write_answer(question.key),
    }


def write_situation(situation: Situation) -> Json:
    """Without the house, which is stored once for many situations."""
    table = write_table(situation.table, house=None)
    return {"table": table, "ask": situation.ask, "settled": _write_settled(situation)}


def read_situation(keys: Json, house: House) -> Situation:
    table = read_table(keys["table"], lambda _: house, may_be_undealt=True)
    return Situation(table, keys["ask"], frozenset(map(read_wager_ref, keys["settled"])))


def _write_settled(situation: Situation) -> list[Json]:
    in_order = sorted(situation.settled, key=lambda place: place.order)
    return [write_wager_ref(place) for place in in_order]


def write_answer(answer: Answer) -> Json:
    amount = {"amount": write_amount(answer.amount)} if answer.call.has_amount else {}
    number = {"number": answer.number} if answer.call.has_number else {}
    return {"call": answer.call.value, **amount, **number}


def read_answer(keys: Json) -> Answer:
    return Answer(Call(keys["call"]), parse_amount(keys.get("amount", "0")), keys.get("number", 0))
