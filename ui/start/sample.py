"""Makes a sample class in a folder of its own, and signs its supervisor in."""

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.sample import PASSWORD, SUPERVISOR
from trainer.sample.fill import discard_sample, fill_sample
from trainer.site.session import Session
from trainer.site.supervisors import sign_in
from ui.app.context import AppContext
from ui.frames.long_work import ReportShare, work_with_progress

SAMPLE_FOLDER = "sample-class"


def open_sample_class(app: AppContext) -> None:
    folder, clock = app.records.folder / SAMPLE_FOLDER, app.records.clock

    def make(_: Records, report: ReportShare) -> Session:
        discard_sample(folder)
        fill_sample(
            folder,
            DRILLS,
            course=DEFAULT_COURSE,
            today=clock.today(),
            on_progress=lambda done, total: report(done / max(total, 1)),
        )
        with Records(folder, clock) as records:
            return sign_in(records, SUPERVISOR, PASSWORD)

    def enter(session: Session) -> None:
        app.open_sample(folder)
        app.navigator.show_supervisor(session)

    text = tr(
        "The app is making example trainees, with practice and exam results. "
        "They are kept apart from your own records."
    )
    work_with_progress(app, tr("Making a sample class"), text, make, enter)
