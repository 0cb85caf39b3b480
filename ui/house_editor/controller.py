"""From opening the house editor to a saved version."""

from collections.abc import Callable
from functools import partial

from drills.registry import DRILLS
from trainer.engine.house import House
from trainer.i18n.messages import tr
from trainer.site.houses import listed_houses, save_house, saving_words
from trainer.site.session import Session
from trainer.site.settings import confirm_house, the_site
from ui.app.context import AppContext
from ui.house_editor.confirm_screen import ConfirmHouseScreen


def edit_house(
    app: AppContext,
    session: Session,
    title: str,
    house: House,
    then: Callable[[], object],
    *,
    for_exams: bool = False,
) -> None:
    from ui.house_editor.screen import HouseEditorScreen

    listed = listed_houses(app.records)
    for_exams = for_exams or house.name == listed[0].house.name
    screen = HouseEditorScreen(title, house, partial(saving_words, listed), for_exams=for_exams)

    def save(edited: House, for_exams: bool) -> None:
        app.background.run(
            lambda records: save_house(records, session, edited, for_exams=for_exams),
            screen,
            lambda _: leave(tr("The rules of {house} are saved.", house=edited.name)),
            screen.refuse,
        )

    def leave(notice: str = "") -> None:
        if app.navigator.top is screen:
            app.navigator.pop()
            then()
        if notice:
            app.notify(notice)

    screen.saved.connect(save)
    screen.cancelled.connect(leave)
    app.navigator.push(screen)


def confirm_rules(app: AppContext, session: Session, then: Callable[[], object]) -> None:
    site = the_site(app.records)
    screen = ConfirmHouseScreen(site.house, DRILLS, site.to_confirm, site.left_out)

    def confirm(house: House, left_out: tuple[str, ...]) -> None:
        app.background.run(
            lambda records: confirm_house(records, session, house, left_out),
            screen,
            leave,
            screen.refuse,
        )

    def leave(_: object = None) -> None:
        if app.navigator.top is screen:
            app.navigator.pop()
            then()

    screen.confirmed.connect(confirm)
    screen.postponed.connect(leave)
    app.navigator.push(screen)
