"""The fields with which a supervisor chooses an exam, and allows extra time or an extra attempt."""

from collections.abc import Callable, Sequence

from trainer.blueprints.blueprint import Blueprint
from trainer.exams.invigilation import MOST_EXTRA_TIME, Grants, why_not_start, why_too_soon
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.people import Trainee
from ui.frames.form import FormScreen, Values
from ui.widgets import colours, fields
from ui.widgets.choice import Choice, NumberField
from ui.widgets.labels import Label


def exam_field(
    exams: Sequence[Blueprint], on_change: Callable[[], object] = lambda: None
) -> fields.Field:
    """The default exam comes first."""
    choice = Choice(
        tr("Exam"), [(each.label, each) for each in exams], exams[0], lambda _: on_change()
    )
    return fields.Field(tr("Exam"), choice, lambda: choice.value)


class GrantFields:
    """Their names are those of `Grants`."""

    def __init__(self, exam: Blueprint, reason: str) -> None:
        self._time = NumberField(tr("Extra time"), 0, MOST_EXTRA_TIME, 0)
        self._limit, self._another_try = Label(wrap=True), fields.tick(tr("Allow an extra attempt"))
        self.for_time = {
            "extra_time": fields.Field(tr("Extra time"), self._time, self._time.value),
            "reason": fields.text(reason),
        }
        self.for_start = {
            "limit": fields.Field("", self._limit, self._limit.text),
            "another_try": self._another_try,
            **self.for_time,
        }
        self._show_unit(exam)

    def show_limit(self, records: Records, exam: Blueprint, trainee: Trainee | None) -> None:
        """Call it once the fields are in their form."""
        unfinished = trainee and why_not_start(records, trainee.id)
        limit = trainee and why_too_soon(records, exam, trainee.id)
        self._limit.say(unfinished or limit or "", colours.GOLD)
        self._limit.setVisible(bool(unfinished or limit))
        self._another_try.widget.setVisible(bool(limit and not unfinished))
        self._show_unit(exam)

    def _show_unit(self, exam: Blueprint) -> None:
        self._time.setSuffix(" %" if exam.adaptive else " " + tr("min"))


def grants_in(values: Values) -> Values:
    return {name: values[name] for name in Grants._fields if name in values}


def void_form(name: str) -> FormScreen:
    text = tr(
        "The exam of {name} will have no result. "
        "It stays in the records, and counts as an attempt.",
        name=name,
    )
    return FormScreen(
        tr("Void the exam"), [text], {"reason": fields.text(tr("Reason"))}, tr("Void the exam")
    )
