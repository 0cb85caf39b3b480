"""What a certificate says."""

from datetime import date
from typing import NamedTuple

from trainer.blueprints.blueprint import exam_label
from trainer.exams.table_tests import TableTest


class ExamName(NamedTuple):
    """Which of a site's exams was passed."""

    name: str
    is_adaptive: bool

    @property
    def label(self) -> str:
        return exam_label(self.name, is_adaptive=self.is_adaptive)


class Certificate(NamedTuple):
    id: str
    """Such as `3F2A-91C0-77DE-0B14`."""
    site: str
    name: str
    staff_id: str | None
    house: str
    rules_version: str
    """The first eight characters of the house version."""
    correct: int
    asked: int
    needed: int
    examined: date
    issued: date
    expires: date
    """The last day on which it is valid."""
    supervisor: str
    table_test: TableTest | None
    code: str
    """What the QR code holds: capitals, digits and hyphens, usually 200 and at most 1,300."""
    is_sample: bool = False
    exam: ExamName | None = None
    """None in a certificate of the first release, which had one exam."""
    checking_page: str = ""

    @property
    def qr_text(self) -> str:
        return f"{self.checking_page}#{self.code}" if self.checking_page else self.code
