"""Chooses among the site's exams, and saves and prints their settings."""

from functools import partial

from PySide6.QtCore import QObject

from drills.registry import DRILLS
from trainer.blueprints.blueprint import Blueprint, default_blueprint
from trainer.blueprints.coverage import with_full_core
from trainer.i18n.messages import Message, tr
from trainer.records import Records
from trainer.records.preferences import THIS_PC
from trainer.records.store import new_id
from trainer.site import blueprints
from trainer.site.settings import the_site
from ui.frames.documents import offer_document
from ui.frames.form import FormScreen, fill_in
from ui.pdf.blueprint import write_blueprint_sheet
from ui.pdf.writer import Output
from ui.supervisor.blueprint.page import BlueprintPage
from ui.supervisor.context import SupervisorContext
from ui.widgets import fields

WAS_SUGGESTED = "adaptive exam suggested"
_SUGGESTION = Message(
    "There is a new, adaptive exam. It asks about every skill, and finds mistakes that a "
    "fixed exam can miss. Your exam stays as it is until you change it in Exam settings."
)


def page(context: SupervisorContext) -> BlueprintPage:
    return _BlueprintController(context).view


def suggest_the_adaptive_exam(context: SupervisorContext) -> None:
    """Once, at a site that was set up before there was one. It waits for a day with no warning."""

    def is_due(records: Records) -> bool:
        was_told = records.preferences.get(THIS_PC, WAS_SUGGESTED)
        return not was_told and blueprints.predates_the_adaptive_exam(records, DRILLS)

    def tell(is_due: bool) -> None:
        if is_due and not context.window.notice.isVisible():
            context.app.notify(_SUGGESTION())
            context.background.run(
                lambda records: records.preferences.set(THIS_PC, WAS_SUGGESTED, True),
                context,
                lambda _: None,
            )

    context.background.run(is_due, context, tell)


class _BlueprintController(QObject):
    def __init__(self, context: SupervisorContext) -> None:
        super().__init__()
        self._context, self._site = context, the_site(context.records)
        self.view = view = BlueprintPage(DRILLS, self._site.house, self._site.left_out)
        self.setParent(view)
        view.saved.connect(self._save)
        view.print_wanted.connect(self._print)
        view.adapted.connect(self._find_the_core)
        view.new_wanted.connect(self._add)
        view.default_wanted.connect(self._make_default)
        view.removal_wanted.connect(self._remove)
        self._show()

    def _show(self, id_: str | None = None) -> None:
        self.view.show_exams(blueprints.site_blueprints(self._context.records, DRILLS), id_)

    def _find_the_core(self, adapted: Blueprint) -> None:
        self._context.background.run(
            lambda _: with_full_core(adapted, DRILLS, self._site.house),
            self,
            partial(self.view.show_full_core, adapted),
        )

    def _save(self, blueprint: Blueprint) -> None:
        def done(_: None) -> None:
            self.view.list_exams(blueprints.site_blueprints(self._context.records, DRILLS))
            self.view.say(tr("The settings are saved. They apply to exams that start from now on."))

        self._context.background.run(
            lambda records: blueprints.save_blueprint(
                records, self._context.session, blueprint, DRILLS
            ),
            self,
            done,
            self.view.say_not_saved,
        )

    def _add(self) -> None:
        new = default_blueprint(DRILLS, is_adaptive=True)._replace(id=new_id())
        asked = {
            "name": fields.text(tr("Name of the exam"), hint=tr("For example: Yearly recheck"))
        }
        text = tr("Each exam has its own settings, and its own limit on attempts.")
        fill_in(
            self._context.app,
            FormScreen(tr("Add an exam"), [text], asked, tr("Add")),
            lambda records, values: blueprints.save_blueprint(
                records, self._context.session, new._replace(**values), DRILLS
            ),
            lambda _: self._show(new.id),
        )

    def _make_default(self, blueprint: Blueprint) -> None:
        self._context.background.run(
            lambda records: blueprints.make_default(records, self._context.session, blueprint),
            self,
            lambda _: self.view.list_exams(
                blueprints.site_blueprints(self._context.records, DRILLS)
            ),
            self._context.app.warn,
        )

    def _remove(self, blueprint: Blueprint) -> None:
        text = tr(
            "Nobody can take “{name}” after this. Its results and certificates stay.",
            name=blueprint.label,
        )
        fill_in(
            self._context.app,
            FormScreen(tr("Remove this exam?"), [text], {}, tr("Remove")),
            lambda records, _: blueprints.remove_blueprint(
                records, self._context.session, blueprint, DRILLS
            ),
            lambda _: self._show(),
        )

    def _print(self, adapted: Blueprint) -> None:
        def write(records: Records, output: Output) -> None:
            site, is_sample = self._site, records.actions.are_a_sample()
            exam = with_full_core(adapted, DRILLS, site.house)
            write_blueprint_sheet(output, site.name, site.house, exam, DRILLS, is_sample=is_sample)

        offer_document(self._context.app, tr("Exam settings"), write)
