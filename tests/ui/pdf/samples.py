from datetime import date
from random import Random

from trainer.exams import certificate
from trainer.exams.table_tests import TableTest


def code_of(length):
    return "DT1-" + "".join(
        Random(length).choices("ABCDEFGHJKMNPQRSTVWXYZ0123456789-", k=length - 4)
    )


USUAL = certificate.Certificate(
    id="3F2A-91C0-77DE-0B14",
    site="Riverside Casino",
    name="Ana Ferreira",
    staff_id="00417",
    house="Harbour blackjack",
    rules_version="9c41e07b",
    correct=58,
    asked=60,
    needed=57,
    examined=date(2026, 3, 2),
    issued=date(2026, 3, 4),
    expires=date(2027, 3, 3),
    supervisor="Margaret Okafor",
    table_test=TableTest("Tom Reyes", "Pit boss", date(2026, 3, 3), True),
    code=code_of(200),
)
LONG_NAME = ("Maximiliana Wolfeschlegelstein " * 4)[:100]
LONGEST = USUAL._replace(
    site=LONG_NAME,
    name=LONG_NAME,
    staff_id="W" * 100,
    house=LONG_NAME,
    supervisor=LONG_NAME,
    table_test=TableTest(LONG_NAME, LONG_NAME, date(2026, 3, 3), False),
    code=code_of(1300),
)
