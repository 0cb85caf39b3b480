"""A trainee's own exams: mocks to sit, and results to go through."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from drills.registry import DRILLS
from trainer.engine.house import House
from trainer.exams import mock
from trainer.exams.attempt_text import terms_words
from trainer.exams.attempts import Outcome, Try, tries
from trainer.exams.certificates import Issued, certificates
from trainer.exams.sitting import Sitting
from trainer.i18n.formats import date_words
from trainer.questions.sets import seed_or_fresh
from trainer.records import Records
from trainer.records.trainees import Trainee
from trainer.site.settings import blueprint_for
from ui.app.context import AppContext
from ui.exam.listings import STATUS_COLOURS, tries_listing
from ui.exam.results import show_result
from ui.exam.sitting import SittingController
from ui.screens.list_page import ListPage, RowAction
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.labels import Label
from ui.widgets.layouts import column, panel


def my_exams(
    app: AppContext, trainee: Trainee, house: House, refresh: Callable[[], None]
) -> QWidget:
    def sit(open_it: Callable[[Records], str]) -> None:
        def go_on(sitting: str) -> None:
            page.setEnabled(True)
            SittingController(app, Sitting(app.records, sitting, DRILLS, None), refresh).brief()

        def refuse(cause: str) -> None:
            page.setEnabled(True)
            app.notify(cause)

        page.setEnabled(False)
        app.background.run(open_it, page, go_on, refuse)

    def show(found: tuple[list[Try], list[Issued]]) -> None:
        page.show_things(found[0][::-1])
        for issued in found[1][-1:]:
            until = date_words(issued.certificate.expires)
            words = (
                f"Your certificate {issued.certificate.id}, dated to {until}, is {issued.status}."
            )
            page.note.say(words, STATUS_COLOURS[issued.status])

    actions: list[RowAction[Try]] = [
        RowAction(
            "Review",
            lambda each: show_result(app, each.id, refresh, is_own=True),
            lambda each: each.outcome is not Outcome.UNFINISHED,
        ),
        RowAction(
            "Resume the mock",
            lambda each: sit(lambda records: mock.resume_mock(records, DRILLS, each)),
            lambda each: each.is_mock and each.outcome is Outcome.UNFINISHED,
        ),
    ]
    start = Button(
        "Sit a mock exam",
        lambda: sit(
            lambda records: mock.start_mock(records, DRILLS, trainee.id, house, seed_or_fresh())
        ),
        "Enter",
        PRIMARY,
    )
    terms = column(
        Label(f"{house.name}: {terms_words(blueprint_for(app.records, DRILLS, house))}", wrap=True),
        Label(
            "A mock is like the real exam, which a supervisor starts, but certifies nothing.",
            "on-felt",
            wrap=True,
        ),
        gap=4,
        margin=(20, 14),
    )
    listing = tries_listing(
        "Exam", "Your exams will show here, each with every question to review."
    )
    page = ListPage(listing, actions, [start], [panel(terms, "felt")])
    app.background.run(
        lambda records: (tries(records, trainee.id), certificates(records, trainee.id)), page, show
    )
    return page
