"""Shows a supervisor their new recovery code, once."""

from collections.abc import Callable

from trainer.site.settings import the_site
from ui.app.context import AppContext
from ui.screens.form import FormScreen
from ui.screens.form_work import save_file
from ui.widgets.buttons import Button
from ui.widgets.labels import Label


def show_recovery_code(app: AppContext, name: str, code: str, then: Callable[[], object]) -> None:
    def print_it() -> None:
        from ui.pdf.recovery import write_recovery_sheet

        save_file(
            app,
            f"Recovery code of {name}",
            ".pdf",
            lambda records, file: write_recovery_sheet(
                file, the_site(records).name, name, code, is_sample=records.actions.are_a_sample()
            ),
        )

    def leave() -> None:
        app.navigator.pop()
        then()

    body: list[str | Label] = [
        f"If {name} forgets the password, this code lets them choose another. "
        "Print it or write it down, and lock it away. It cannot be shown again.",
        Label(code, "code"),
    ]
    extras = [Button("Save as PDF, to print…", print_it)]
    form = FormScreen("The recovery code", body, {}, "It is kept safe", cancel="", extras=extras)
    form.submitted.connect(leave)
    app.navigator.push(form)
