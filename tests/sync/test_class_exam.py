import json
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest

from drills.registry import DRILLS
from tests.pcs import contents, everything_in, sync
from tests.school import School, finish, give
from tests.support import stored
from tests.sweeps import only_if_thorough, sweep_size
from trainer.base.errors import Refused
from trainer.base.this_pc import remember
from trainer.blueprints.blueprint import default_blueprint
from trainer.exams import class_exams, invigilation
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.attempts import all_attempts, find_attempt
from trainer.exams.certificates import sign_off
from trainer.exams.chain import broken_seal
from trainer.records import Records
from trainer.records.store import new_id
from trainer.site.audit_log import audit_log
from trainer.site.entries import Act, signed_bytes
from trainer.site.ledger import Ledger, sign_entry
from trainer.sync.exam_notes import pass_on_decisions
from trainer.sync.exam_room import ExamRoom
from trainer.sync.seat import Seat


class Classroom(ExitStack):
    def __init__(self, records, place, pcs, exam=None):
        super().__init__()
        self.records, self.place, self._pcs = records, place, pcs
        self.school = School(records, is_adaptive=True)
        self.ana, self.bo = (records.trainees.add(name, group=name) for name in ("Ana", "Bo"))
        remember(records.folder, place=str(place))
        self.exam = class_exams.open_class_exam(records, self.school.sam, DRILLS, "ana", exam)
        sync(place, records)
        self.room = self.enter_context(closing(ExamRoom(self.exam)))

    def new_pc(self):
        sync(self.place, pc := self._pcs.new())
        remember(pc.folder, place=str(self.place))
        return pc

    def join(self, pc, trainee=None):
        seat = self.enter_context(closing(Seat(pc, self.exam, (trainee or self.ana).id)))
        seat.keep_in_touch(pc)
        return seat

    def states(self):
        return [line.state.label for line in self.room.look(self.records)]

    def admit(self, seat, pc, **granted):
        self.states()
        self.room.admit(self.records, self.school.sam, seat.request, **granted)
        self.states()
        assert seat.keep_in_touch(pc).is_admitted

    def begin(self, seat, pc):
        if approved := seat.prepare(pc, DRILLS):
            approved.begin(pc)
        sitting = open_sitting(pc, seat.request.sitting, DRILLS, seat.signer)
        sitting.start_clock()
        report(seat, pc, sitting)
        return sitting

    def start(self):
        seat = self.join(pc := self.new_pc())
        self.admit(seat, pc)
        return seat, pc, self.begin(seat, pc)


def report(seat, pc, sitting):
    seat.follow(sitting)
    seat.keep_in_touch(pc)
    seat.follow(sitting)


@pytest.fixture
def classroom(records, share, pcs):
    with Classroom(records, share, pcs) as opened:
        yield opened


@pytest.mark.parametrize("exam", [None, default_blueprint(DRILLS)], ids=["adaptive", "fixed"])
def test_only_the_status_leaves_the_pc_until_the_exam_ends(records, place, pcs, clock, exam):
    with Classroom(records, place, pcs, exam) as classroom:
        assert classroom.states() == ["Not here yet"]
        seat = classroom.join(pc := classroom.new_pc())
        assert classroom.states() == ["Waiting"]
        classroom.admit(seat, pc)
        sitting = classroom.begin(seat, pc)
        for _ in range(9):
            give(sitting)
        report(seat, pc, sitting)
        sync(place, pc)
        [line] = classroom.room.look(records)
        assert (line.state.label, line.status.answered) == ("In progress", 9)
        assert not any(
            stored(records.folder, each)
            for each in ("answers", "sitting_links", "sitting_questions")
        )
        clock.wait(3)
        assert classroom.states() == ["Interrupted"]
        with pytest.raises(Refused, match="another PC"):
            classroom.join(classroom.new_pc())
        again = classroom.join(pc)
        assert again.request.code != seat.request.code
        assert classroom.states() == ["Waiting"]
        classroom.admit(again, pc)
        sitting = classroom.begin(again, pc)
        assert sitting.position == 10
        classroom.states()
        assert broken_seal(records, sitting.id) is None
        finish(sitting, [12])
        report(again, pc, sitting)
        assert classroom.states() == ["Finished"]
        assert sign_off(records, classroom.school.sam, sitting.id)
        classroom.room.end(records, classroom.school.sam)
        sync(place, pc)
        assert contents(pc.folder) == contents(records.folder)
        assert {(each.supervisor, each.fault) for each in audit_log(records)} == {("Sam", "")}
        assert class_exams.open_class_exams(pc) == []


def test_extra_time_and_a_void_reach_a_running_exam(classroom, records, share):
    seat, pc, sitting = classroom.start()
    sam = classroom.school.sam
    class_exams.give_extra_time(records, sam, classroom.exam, seat.request, 50, "Quillon")
    classroom.states()
    report(seat, pc, sitting)
    assert sitting.left_ms == 70 * 22_500
    assert School.at(pc).resume(sitting.id).left_ms == 70 * 22_500
    assert b"Quillon" not in everything_in(next(share.glob("notes-*")))
    class_exams.void_admitted(records, sam, seat.request, "Used a phone")
    assert classroom.states() == ["Voided"]
    assert seat.keep_in_touch(pc).is_voided


def test_a_void_beats_a_result_that_arrives_after_it(classroom, records):
    seat, pc, sitting = classroom.start()
    classroom.states()
    finish(sitting)
    class_exams.void_admitted(records, classroom.school.sam, seat.request, "Left the room")
    report(seat, pc, sitting)
    assert classroom.states() == ["Voided"]
    sync(classroom.place, pc)
    assert [find_attempt(each, sitting.id).outcome for each in (records, pc)] == ["Voided"] * 2
    with pytest.raises(Refused):
        sign_off(records, classroom.school.sam, sitting.id)


def test_a_second_sitting_is_refused_and_an_overlap_blocks_sign_off(classroom, records, clock):
    offline, second = classroom.new_pc(), classroom.join(classroom.new_pc())
    seat, pc, sitting = classroom.start()
    classroom.states()
    with pytest.raises(Refused, match="already taking"):
        classroom.room.admit(records, classroom.school.sam, second.request)
    with pytest.raises(Refused, match="unfinished exam"):
        class_exams.admit(records, classroom.school.sam, classroom.exam, second.request)
    clock.wait(1)
    other = finish(School.at(offline).start(classroom.ana))
    clock.wait(1)
    finish(sitting)
    report(seat, pc, sitting)
    sync(classroom.place, offline, records)
    for id_ in (other, sitting.id):
        with pytest.raises(Refused, match="two exams open"):
            sign_off(records, classroom.school.sam, id_)
    invigilation.void_exam(records, classroom.school.sam, other, "A second sitting")
    assert sign_off(records, classroom.school.sam, sitting.id)


def test_someone_outside_the_group_is_not_admitted(classroom, records):
    seat = classroom.join(classroom.new_pc(), classroom.bo)
    assert classroom.states() == ["Not here yet"]
    with pytest.raises(Refused, match="not in the group"):
        classroom.room.admit(records, classroom.school.sam, seat.request)


@pytest.mark.parametrize("borrows_an_id", [False, True])
def test_nobody_can_admit_themselves(classroom, records, pcs, borrows_an_id):
    seat = classroom.join(pc := classroom.new_pc())
    with pytest.raises(Refused, match="not admitted"):
        seat.prepare(pc, DRILLS).begin(pc)
    rogue = School(own := pcs.new()).sam
    body = {"public": seat.request.public}
    sign_entry(own, rogue.signer, Act.CANDIDATE_ADMITTED, seat.request.sitting, body)
    row = own.actions.about(seat.request.sitting)[0]._replace(trainee=classroom.ana.id)
    row = row._replace(id=Ledger(pc).site) if borrows_an_id else row
    seat.signer.admission = row._replace(signature=rogue.signer.sign(signed_bytes(row)).hex())
    pcs.merge(pc, own)
    sitting = finish(classroom.begin(seat, pc))
    sync(classroom.place, pc, records)
    assert find_attempt(records, sitting).outcome == "Not accepted"
    with pytest.raises(Refused):
        sign_off(records, classroom.school.sam, sitting)


def test_an_admitted_key_signs_nothing_but_its_own_sitting(classroom, clock):
    seat, pc, sitting = classroom.start()
    ana, bo = classroom.ana.id, classroom.bo.id
    for kind, subject, trainee in [
        (Act.TIME_GRANTED, sitting.id, ana),
        (Act.CERTIFICATE_ISSUED, sitting.id, ana),
        (Act.SITTING_STARTED, new_id(), ana),
        (Act.SITTING_RESUMED, sitting.id, bo),
    ]:
        sign_entry(pc, seat.signer, kind, subject, {"percent": 200}, trainee=trainee)
    assert [each.kind for each in Ledger(pc).of_kinds(*Act) if each.key == seat.signer.id] == [
        "sitting-started"
    ]


def test_an_easier_exam_than_the_one_opened_cannot_be_signed_off(classroom, records):
    seat = classroom.join(pc := classroom.new_pc())
    classroom.admit(seat, pc)
    seat.exam = seat.exam._replace(blueprint=seat.exam.blueprint._replace(seconds=120))
    sitting = finish(classroom.begin(seat, pc))
    sync(classroom.place, pc, records)
    assert "not the exam that the supervisor opened" in broken_seal(records, sitting)


def test_a_changed_or_spoilt_note_is_ignored(classroom, share):
    seat = classroom.join(pc := classroom.new_pc())
    [file] = share.glob("notes-*/*")
    text, signature = json.loads(file.read_text())
    file.write_text(json.dumps([text.replace("false", "true"), signature]))
    for number, content in enumerate(["", "[]", "[1, 2]", '["[[], [], 1]", ""]', "{" * 9999]):
        file.with_name(f"{number}.json").write_text(content)
        file.with_name("decisions.json").write_text(content)
    seat._board.take_decisions(pc, seat.request.sitting)
    assert not pc.actions.about(seat.request.sitting)
    assert classroom.states() == ["Not here yet"]


@pytest.mark.parametrize(
    "place", ["folder", pytest.param("postgres", marks=only_if_thorough)], indirect=True
)
def test_every_pc_of_a_class_reaches_its_correct_result(place, tmp_path, request):  # noqa: C901 - one story
    """Every third is killed and resumed, and all of them finish while the connection is lost."""
    names = "ABCDEFGHIJKL"[: sweep_size(12)]
    wrong = dict(zip(names, (1, 10, 0, 2, 0, 1, 0, 12, 0, 3, 0, 1), strict=False))
    killed = names[::3]
    with ExitStack() as held:
        records = held.enter_context(Records(tmp_path / "supervisor"))
        school = School(records, is_adaptive=True)
        for name in wrong:
            records.trainees.add(name)
        remember(records.folder, place=str(place))
        exam = class_exams.open_class_exam(records, school.sam, DRILLS, None)
        room = held.enter_context(closing(ExamRoom(exam)))
        sync(place, records)
        for name in wrong:
            with Records(tmp_path / name) as pc:
                sync(place, pc)
                remember(pc.folder, place=str(place))

        def switch_on(name):
            command = [
                sys.executable,
                "-m",
                "tests.sync.candidate_pc",
                tmp_path / name,
                name,
                str(wrong[name]),
            ]
            process = held.enter_context(
                subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            )
            held.callback(process.kill)
            return process

        def supervise(is_done):
            """Admits whoever shows the right code, until the list is as wanted."""
            deadline, lines = time.monotonic() + 240, []
            while not (lines and is_done(lines)):
                assert time.monotonic() < deadline, lines
                time.sleep(0.3)
                lines = room.look(records)
                for line in lines:
                    if (
                        line.state.label == "Waiting"
                        and line.request.code == codes[line.trainee.name]
                    ):
                        room.admit(records, school.sam, line.request)

        running = {name: switch_on(name) for name in wrong}
        codes = {name: each.stdout.readline().strip() for name, each in running.items()}
        supervise(lambda lines: all(line.status.answered == 5 and line.attempt for line in lines))
        for name in killed:
            running[name].kill()
        supervise(
            lambda lines: (
                {line.trainee.name for line in lines if line.state.label == "Interrupted"}
                == set(killed)
            )
        )
        running |= {name: switch_on(name) for name in killed}
        codes |= {name: running[name].stdout.readline().strip() for name in killed}
        supervise(
            lambda lines: all(line.state.label in ("In progress", "Finished") for line in lines)
        )
        if isinstance(place, Path):
            place.rename(away := tmp_path / "away")
        else:
            request.getfixturevalue("server").crash()
        try:
            for name, each in running.items():
                if name not in killed:
                    print(file=each.stdin, flush=True)
            assert [each.stdout.readline() for each in running.values()] == ["finished\n"] * len(
                names
            )
        finally:
            away.rename(place) if isinstance(place, Path) else request.getfixturevalue(
                "server"
            ).start()
        with suppress(Refused):
            room.look(records)
        supervise(lambda lines: all(line.attempt.result for line in lines))
        found = {records.trainees.get(each.trainee).name: each for each in all_attempts(records)}
        assert len(all_attempts(records)) == len(names)
        for name, misses in wrong.items():
            asked, attempt = 70 + 15 * misses * (misses < 10), found[name]
            assert (attempt.result.passed, attempt.result.overall[1:3]) == (
                misses < 10,
                (asked - misses, asked),
            )
            assert broken_seal(records, attempt.id) is None
        assert all(found[name].interruptions for name in killed)


def test_an_admission_holds_the_place_and_its_grants_pass_to_the_next(classroom, records, clock):
    first = classroom.join(pc := classroom.new_pc())
    classroom.admit(first, pc, extra_time=25, reason="Reads slowly")
    other = class_exams.open_class_exam(records, classroom.school.sam, DRILLS, None)
    with pytest.raises(Refused, match="admitted to a class exam"):
        classroom.school.start(classroom.ana)
    with pytest.raises(Refused, match="admitted to a class exam"):
        class_exams.admit(records, classroom.school.sam, other, classroom.join(pc).request)
    classroom.states()
    clock.wait(3)
    classroom.admit(again := classroom.join(pc), pc)
    assert classroom.begin(again, pc).left_ms == 70 * 18_750
    assert first.keep_in_touch(pc).is_voided


def test_a_void_from_the_list_of_exams_reaches_the_candidate(classroom, records):
    seat, pc, sitting = classroom.start()
    classroom.states()
    invigilation.void_exam(records, classroom.school.sam, sitting.id, "Used a phone")
    pass_on_decisions(records, sitting.id)
    assert seat.keep_in_touch(pc).is_voided
