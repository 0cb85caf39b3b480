"""The classroom page, with the site's rules first."""

from PySide6.QtWidgets import QWidget

from trainer.site.houses import houses_on_offer
from ui.classroom.controller import classroom_page
from ui.supervisor.context import SupervisorContext


def page(context: SupervisorContext) -> QWidget:
    houses = houses_on_offer(context.records)
    return classroom_page(context.app, [(each.name, each) for each in houses], houses[0], None)
