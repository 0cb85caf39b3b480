"""Loads, saves and prints the site's blueprint."""

from functools import partial

from drills.registry import DRILLS
from trainer.blueprints.blueprint import Blueprint
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.site import settings
from ui.frames.documents import offer_document
from ui.pdf.blueprint import write_blueprint_sheet
from ui.pdf.writer import Output
from ui.supervisor.blueprint.page import BlueprintPage
from ui.supervisor.context import SupervisorContext


def page(context: SupervisorContext) -> BlueprintPage:
    site = settings.the_site(context.records)
    blueprint = settings.site_blueprint(context.records, DRILLS)
    view = BlueprintPage(blueprint, DRILLS, site.house, site.left_out)
    view.saved.connect(partial(_save, context, view))
    view.print_wanted.connect(partial(_print, context, site))
    return view


def _save(context: SupervisorContext, view: BlueprintPage, blueprint: Blueprint) -> None:
    context.background.run(
        lambda records: settings.save_blueprint(records, context.session, blueprint, DRILLS),
        view,
        lambda _: view.say(
            tr("The settings are saved. They apply to exams that start from now on.")
        ),
        view.say_not_saved,
    )


def _print(context: SupervisorContext, site: settings.Site, adapted: Blueprint) -> None:
    def write(records: Records, output: Output) -> None:
        is_sample = records.actions.are_a_sample()
        write_blueprint_sheet(output, site.name, site.house, adapted, DRILLS, is_sample=is_sample)

    offer_document(context.app, tr("Exam settings"), write)
