import pytest

from drills.registry import DRILLS
from tests.pcs import sync
from tests.school import PASSWORD, School, finish
from tests.sync.test_class_exam import Classroom, report
from tests.ui.test_exams import answer_all
from trainer.base.this_pc import remember
from trainer.exams import class_exams
from trainer.exams.adaptive_sitting import open_sitting
from trainer.sync.seat import Seat
from ui.exam import seat_link
from ui.supervisor.area import open_supervisor_area
from ui.supervisor.exams import room
from ui.trainee.area import open_trainee_area


@pytest.fixture(autouse=True)
def quick_notes(monkeypatch):
    for module in (room, seat_link):
        monkeypatch.setattr(module, "_EVERY_MS", 30)


def test_a_supervisor_runs_a_class_and_needs_the_password_after_a_rest(
    user, records, ana, pcs, clock, tmp_path
):
    def sees(*words):
        def rows():
            view = user.screen.view
            return str([cell.text for row in view.shown_rows for cell in view.cells(row)])

        user.qtbot.waitUntil(
            lambda: hasattr(user.screen, "view") and all(each in rows() for each in words),
            timeout=30_000,
        )

    open_supervisor_area(user.app, School(records, is_adaptive=True).sam)
    user.click("Exams")
    user.click("Exam for a class…")
    user.enter("")
    assert user.reads("needs sync")
    sync(share := tmp_path / "share", records)
    remember(records.folder, place=str(share))
    user.enter("")
    sees("Ana", "Not here yet")
    sync(share, pc := pcs.new())
    seat = Seat(pc, class_exams.open_class_exams(pc)[0], ana.id)
    clock.wait(600)
    seat.keep_in_touch(pc)
    sees("Waiting", seat.request.code)
    user.enter("")
    user.enter(PASSWORD)
    assert user.reads(seat.request.code)
    user.enter("")
    sees("Admitted")
    user.qtbot.waitUntil(lambda: seat.keep_in_touch(pc).is_admitted)
    sitting = open_sitting(pc, seat.prepare(pc, DRILLS).begin(pc), DRILLS, seat.signer)
    report(seat, pc, sitting)
    sees("In progress", "0 of 70", "17:30")
    user.click("Give extra time…")
    user.fill(extra_time="10", reason="Noise")
    sees("10% extra time")
    finish(sitting)
    report(seat, pc, sitting)
    sees("Passed", "70 of 70")
    user.click("Close the exam…")
    user.enter("")
    user.waits_to_read("Riverside")
    assert class_exams.open_class_exams(records) == []


@pytest.mark.parametrize("is_voided", [False, True])
def test_a_candidate_joins_with_no_password(user, records, pcs, tmp_path, is_voided):
    with Classroom(pcs.new(), tmp_path / "share", pcs) as classroom:
        sync(classroom.place, records)
        sam, own = classroom.school.sam, classroom.records

        def supervisor_sees(state):
            user.qtbot.waitUntil(lambda: classroom.states() == [state], timeout=30_000)

        open_trainee_area(user.app, classroom.ana)
        user.click("Exam")
        user.click("Join the exam")
        supervisor_sees("Waiting")
        request = classroom.room.look(own)[0].request
        assert user.reads(request.code)
        classroom.room.admit(own, sam, request)
        classroom.states()
        user.waits_to_read("You answer 70 questions that cover every skill")
        user.enter("")
        user.screen.finished.emit()
        user.enter("")
        supervisor_sees("In progress")
        if is_voided:
            class_exams.void_admitted(own, sam, request, "Wrong person")
            classroom.states()
            user.waits_to_read("has voided this exam")
            assert not hasattr(user.screen, "sitting")
        else:
            answer_all(user, user.screen.sitting, [2])
            assert user.reads("Passed: 84 of 85")
            user.qtbot.waitUntil(
                lambda: bool(classroom.room.look(own)[0].attempt.result), timeout=30_000
            )
