import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache

from drills.registry import DRILLS
from trainer.base.clock import TICK_MS, Clock
from trainer.engine.notation import read_table
from trainer.houses.catalogue import find_house
from trainer.practice.run import Run
from trainer.questions.model import Answer, Call, Difficulty, Question, Situation
from trainer.questions.sets import QuestionSet
from trainer.records.folder import DATABASE_NAME

AWKWARD_NAMES = [
    "<s>Ann",
    "A & B",
    "O'Neil\"; --",
    "../x",
    "=1+1",
    "Nguyễn Thị Ánh",
    "王小明",
    "محمد",
]


class SteppedClock(Clock):
    """Moves only when told to."""

    def __init__(self):
        self.wall = datetime(2026, 3, 2, 9, tzinfo=UTC)
        self.zone = UTC
        self.steady = 0

    def now(self):
        return self.wall.astimezone(self.zone)

    def steady_ms(self):
        return self.steady

    def jump(self, **span):
        self.wall += timedelta(**span)

    def wait(self, seconds, tick=lambda: None):
        for _ in range(int(seconds * 1000 / TICK_MS)):
            self.steady += TICK_MS
            self.jump(milliseconds=TICK_MS)
            tick()


def question_set(house="trilux", drill="payout", seed="1"):
    return QuestionSet(DRILLS, find_house(house), drill, seed)


@cache
def thousand(house, drill):
    questions = question_set(house, drill)
    return [questions.question(index) for index in range(1000)]


def wrong_answer(question):
    """An entry that is wrong, in a way that no named mistake explains where there is a choice."""
    if question.framing.calls[0].has_number:
        return Answer(question.framing.calls[0], number=987)
    call = next((call for call in question.framing.calls if call.has_amount), None)
    if call:
        return Answer(call, 987_654_00)
    return Answer(next(call for call in question.framing.calls if call != question.key.call))


def practise(records, trainee, marks, seconds=2, **chosen):
    """Answer a run rightly or wrongly, as `marks` says."""
    run = Run(records, trainee, question_set(**chosen), len(marks))
    for is_right in marks:
        run.begin()
        records.clock.wait(seconds, run.tick)
        run.submit(run.question.key if is_right else wrong_answer(run.question))
        run.save()
    return run


def asked(drill, dealer, hands, bets=(35,), house="trilux", limits=(5, 500), box=None, **ask):
    """A question about box 1 of a table written by hand. A `*` after a hand doubles it."""
    one_box = {
        "box": 1,
        "hands": [{"cards": hand.rstrip("*"), "doubled": "*" in hand} for hand in hands.split("|")],
        "bets": [bet if isinstance(bet, dict) else {"amount": bet} for bet in bets],
        **(box or {}),
    }
    table = read_table(
        {"house": house, "limits": limits, "dealer": dealer, "boxes": [one_box]}, find_house
    )
    if drill == "payout":
        ask = {"wager": "hand", **ask}
    if drill != "dealer-call":
        has_hand = drill != "insurance" and ask.get("wager") not in ("insurance", "side")
        ask = {"box": 1, "position": len(bets), **({"hand": 1} if has_hand else {}), **ask}
    situation = Situation(table, ask)
    return Question(
        DRILLS[drill], "", Difficulty.ROUND_BETS, situation, DRILLS[drill].key(situation)
    )


def answer(words):
    """`pay 52.5` or `push`."""
    call, _, amount = words.partition(" ")
    return Answer(Call(call), round(float(amount or 0) * 100))


@contextmanager
def raw_database(folder):
    with closing(sqlite3.connect(folder / DATABASE_NAME, isolation_level=None)) as connection:
        connection.row_factory = sqlite3.Row
        yield connection


def stored(folder, table="answers"):
    with raw_database(folder) as connection:
        return [dict(row) for row in connection.execute(f"SELECT * FROM {table} ORDER BY 1")]


@contextmanager
def write_lock(folder):
    with raw_database(folder) as other:
        other.execute("BEGIN IMMEDIATE")
        yield
