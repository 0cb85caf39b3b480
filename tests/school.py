from dataclasses import replace

from drills.registry import DRILLS
from tests.support import wrong_answer
from trainer.exams import certificates, invigilation
from trainer.exams.adaptive_sitting import open_sitting
from trainer.houses.catalogue import find_house
from trainer.records.preferences import THIS_PC
from trainer.site.settings import confirm_house, found_site
from trainer.site.supervisors import sign_in

PASSWORD = "correct horse"


def give(sitting, *, is_right=True):
    question = sitting.question(sitting.position)
    sitting.submit(question.key if is_right else wrong_answer(question))
    sitting.save()


def finish(sitting, wrong=()):
    while not sitting.is_finished:
        finish_part(sitting, wrong)
    return sitting.id


def finish_part(sitting, wrong=()):
    if sitting.is_between_parts:
        sitting.begin_part()
        sitting.save()
    while position := sitting.position:
        give(sitting, is_right=position not in wrong)
    sitting.hand_in()
    sitting.save()


def one_in_each_section(sitting, count):
    """Positions to get wrong without sinking any one section."""
    by_drill = {question.drill.name: at for at, question in enumerate(sitting.questions, 1)}
    return list(by_drill.values())[:count]


class School:
    """A site with a confirmed house, and Sam as its supervisor."""

    def __init__(self, records, *, is_adaptive=False):
        self.records = records
        house = find_house("three-sevens")
        first, self.recovery_code = found_site(
            records, "Riverside", house, "Sam", PASSWORD, is_adaptive=is_adaptive
        )
        records.preferences.set(THIS_PC, "adaptive exam suggested", True)
        confirm_house(records, first, replace(house, to_confirm=()), ())

    @classmethod
    def at(cls, records):
        """The same site, on another PC that holds its records."""
        school = cls.__new__(cls)
        school.records = records
        return school

    @property
    def sam(self):
        return sign_in(self.records, "Sam", PASSWORD)

    def start(self, trainee, **grants):
        session = self.sam
        id_ = invigilation.start_exam(self.records, session, DRILLS, trainee.id, **grants)
        return self._running(id_, session)

    def resume(self, id_, session=None, **grants):
        session = session or self.sam
        invigilation.resume_exam(self.records, session.signer, DRILLS, id_, **grants)
        return self._running(id_, session)

    def certify(self, trainee, session=None, **grants):
        sitting = finish(self.start(trainee, **grants))
        [issued] = certificates.sign_off_all(self.records, session or self.sam, [sitting])
        return issued.certificate

    def _running(self, id_, session):
        sitting = open_sitting(self.records, id_, DRILLS, session.signer)
        sitting.start_clock()
        return sitting
