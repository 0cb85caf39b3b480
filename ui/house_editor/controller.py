"""From opening the house editor to a saved version."""

from collections.abc import Callable
from functools import partial

from trainer.engine.house import House
from trainer.site.houses import listed_houses, save_house, saving_words
from trainer.site.session import Session
from ui.app.window import Window


def edit_house(
    window: Window,
    session: Session,
    title: str,
    house: House,
    then: Callable[[], object],
    *,
    for_exams: bool = False,
) -> None:
    from ui.house_editor.screen import HouseEditorScreen

    listed = listed_houses(window.records)
    for_exams = for_exams or house.name == listed[0].house.name
    screen = HouseEditorScreen(title, house, partial(saving_words, listed), for_exams=for_exams)

    def save(edited: House, for_exams: bool) -> None:
        window.background.run(
            lambda records: save_house(records, session, edited, for_exams=for_exams),
            screen,
            lambda _: leave(f"Saved {edited.name}."),
            screen.refuse,
        )

    def leave(notice: str = "") -> None:
        if window.top is screen:
            window.pop()
            then()
        if notice:
            window.notify(notice)

    screen.saved.connect(save)
    screen.cancelled.connect(leave)
    window.push(screen)
