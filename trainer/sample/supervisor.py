"""Simulates the supervisor's work: enrolment, goals, notes, certificates and disputes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from trainer.engine.house import House
from trainer.exams import certificates, disputes
from trainer.exams.attempts import find_attempt
from trainer.exams.chain import given_answers
from trainer.exams.credentials import EarlierRecord, Licence, set_earlier_record, set_licence
from trainer.exams.table_tests import (
    LineMark,
    TableTest,
    TableTestLine,
    record_table_test,
    table_tests,
    withdraw_table_test,
)
from trainer.i18n.messages import Message, tr
from trainer.questions.model import Drills
from trainer.questions.sets import offered_drills
from trainer.records import Records
from trainer.sample import PASSWORD, SUPERVISOR
from trainer.sample.cast import Member
from trainer.sample.roles import FollowUp
from trainer.site.goals import set_goal
from trainer.site.notes import add_note
from trainer.site.policy import site_policy
from trainer.site.session import Session
from trainer.site.settings import confirm_house, found_site, the_site

# These stand for what people type, so they are stored in the language that is in use.
_SITE = Message("Sample Casino School")
_OBJECTION = Message("I think that my answer was correct. Please check this question again.")
_RULING = Message("We checked the question together. By the house rules, the answer is wrong.")
_WEAK_CHIP_WORK = Message("Slow to cut down stacks, and one stack was short.")
_EARLIER_PLACE = Message("Paper record")
_LICENCE_DAYS = (700, 900, 410, 21, 1100, 560, 830)
_EARLIER_RECORD_DAYS = (52, 240, 80)
_REVOCATION = Message("The table test was recorded for the wrong trainee. It must be repeated.")


class SampleSupervisor:
    def __init__(self, records: Records, drills: Drills, house: House) -> None:
        """Founds the site."""
        self._records = records
        first, _ = found_site(records, _SITE(), house, SUPERVISOR, PASSWORD, is_sample=True)
        confirm_house(records, first, replace(house, to_confirm=()), ())
        self._id, self._signer = first.supervisor, first.signer
        self.house = the_site(records).house
        self._drill_names = [drill.name for drill in offered_drills(drills, self.house)]

    def session(self) -> Session:
        """Make a new session, since the clock leaps. Signing in would run scrypt each time."""
        return Session(self._id, SUPERVISOR, self._signer, self._records.clock)

    def enrol(self, member: Member) -> None:
        member.id = self._records.trainees.add(member.name, member.staff_id, member.group).id

    def write_note(self, member: Member, note: str) -> None:
        add_note(self._records, self.session(), member.id, note)

    def set_group_goal(self, group: str) -> None:
        due = self._records.clock.today() + timedelta(days=21)
        set_goal(self._records, self.session(), self._drill_names, 300, 90, due, group=group)

    def set_own_goal(self, member: Member) -> None:
        due, drills = self._records.clock.today() + timedelta(days=14), self._drill_names[:1]
        set_goal(self._records, self.session(), drills, 150, 85, due, trainee=member.id)

    def test_at_the_table(self, trainee: str, *, passed: bool) -> None:
        lines = [TableTestLine(title, LineMark.GOOD) for title in site_policy(self._records).lines]
        if not passed:
            lines[2] = TableTestLine(lines[2].title, LineMark.FAILED, _WEAK_CHIP_WORK())
        test = TableTest(
            "Renée Castellano", tr("Pit boss"), self._records.clock.today(), passed, lines
        )
        record_table_test(self._records, self.session(), trainee, test)

    def fill_the_office(self, members: Sequence[Member]) -> None:
        """Licences, earlier records and a failed table test, so that the register shows each."""
        records, today = self._records, self._records.clock.today()
        experienced = [each for each in members if each.role.exams][: len(_LICENCE_DAYS)]
        for member, days in zip(experienced, _LICENCE_DAYS, strict=False):
            licence = Licence(f"GL-{member.staff_id[1:]}", today + timedelta(days=days))
            set_licence(records, self.session(), member.id, licence)
        unexamined = [each for each in members if not each.role.exams]
        for member, days in zip(unexamined[:2:-1], _EARLIER_RECORD_DAYS, strict=False):
            earlier = EarlierRecord(today + timedelta(days=days), _EARLIER_PLACE())
            set_earlier_record(records, self.session(), member.id, earlier)
        for member in unexamined[:1]:
            self.test_at_the_table(member.id, passed=False)

    def follow_up(self, sitting: str, follow_up: FollowUp) -> None:
        if follow_up in (FollowUp.CERTIFICATE, FollowUp.REVOKED_CERTIFICATE):
            self._certify(sitting, then_revoke=follow_up is FollowUp.REVOKED_CERTIFICATE)
        elif follow_up in (FollowUp.OPEN_DISPUTE, FollowUp.DECIDED_DISPUTE):
            self._hear_dispute(sitting, then_rule=follow_up is FollowUp.DECIDED_DISPUTE)

    def _certify(self, sitting: str, *, then_revoke: bool) -> None:
        trainee = find_attempt(self._records, sitting).trainee
        self.test_at_the_table(trainee, passed=True)
        id_ = certificates.sign_off(self._records, self.session(), sitting)
        if then_revoke:
            certificates.revoke(self._records, self.session(), id_, _REVOCATION())
            test = table_tests(self._records, trainee)[-1]
            withdraw_table_test(self._records, self.session(), test, _REVOCATION())

    def _hear_dispute(self, sitting: str, *, then_rule: bool) -> None:
        given = given_answers(self._records, sitting)
        lost = next(position for position, row in given.items() if not row.is_right)
        disputes.contest(self._records, sitting, lost, _OBJECTION())
        if then_rule:
            [dispute] = disputes.disputes(self._records, sitting)
            disputes.rule(self._records, self.session(), dispute, _RULING(), credit=False)
