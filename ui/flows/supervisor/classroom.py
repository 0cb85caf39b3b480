"""The classroom page, with the site's rules first."""

from PySide6.QtWidgets import QWidget

from trainer.houses.catalogue import built_in_houses
from trainer.site.settings import the_site
from ui.flows.classroom import classroom_page
from ui.flows.supervisor.desk import Desk


def page(desk: Desk) -> QWidget:
    own = the_site(desk.records).house
    others = [house for house in built_in_houses().values() if house.name != own.name]
    return classroom_page(desk.window, [(each.name, each) for each in (own, *others)], own, None)
