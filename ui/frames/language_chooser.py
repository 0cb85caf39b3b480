"""Lets a person choose their language."""

from collections.abc import Callable

from trainer.i18n.formats import language_options
from trainer.i18n.language import current_language
from trainer.i18n.messages import tr
from ui.app.context import AppContext
from ui.frames.form import FormScreen, Values, ask_for_values
from ui.frames.side_bar import SideBarButton
from ui.widgets import fields


def language_field() -> fields.Field:
    return fields.one_of(tr("Language"), language_options(), current_language().code)


def choose_language(app: AppContext, person: str, show_again: Callable[[], object]) -> None:
    def use(values: Values) -> None:
        app.languages.choose(person, values["language"])
        show_again()

    note = tr(
        "The translations were made by a language model. "
        "Working dealers have not checked them yet. "
        "If a rule is not clear, ask a supervisor."
    )
    form = FormScreen(tr("Choose your language"), [note], {"language": language_field()}, tr("OK"))
    ask_for_values(app, form, use)


def language_button(
    app: AppContext, person: str, show_again: Callable[[], object]
) -> SideBarButton:
    return SideBarButton(
        tr("Language"), "languages", lambda: choose_language(app, person, show_again)
    )
