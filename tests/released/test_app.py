"""The app opens the release's data folder, and its people carry on."""

import json

from PySide6.QtWidgets import QTableView

from tests.released.files import PASSWORD
from tests.support import stored
from tests.ui.user import Key

ON_THE_PAGES = [
    "Chloé Dubois",
    "王小明",
    "D801-28B1-810A-33C2",
    "I read table 3 differently.",
    "The fire alarm went off.",
    "English is her third language.",
    "Salon Privé",
    "Rita",
]


def visit_every_page(user):
    """Returns the text of all their lists."""
    shell, listed = user.screen, ""
    for page_id, button in shell.buttons.items():
        user.click(button.accessibleName())
        assert shell.page_id == page_id
        user.window.grab()
        listed += list_text(shell.page)
    return listed


def list_text(page):
    models = [view.model() for view in page.findChildren(QTableView)]
    return " ".join(
        str(model.index(row, column).data())
        for model in models
        for row in range(model.rowCount())
        for column in range(model.columnCount())
    )


def test_a_supervisor_visits_every_page_and_a_trainee_practises_on(user, folder, run):
    user.app.navigator.show_welcome()
    user.press(Key.Key_F2)
    user.screen.fields["name"].widget.setCurrentText("Sam")
    user.enter(PASSWORD)
    listed = visit_every_page(user)
    assert [each for each in ON_THE_PAGES if each not in listed] == []
    assert "Gus Leaving" not in listed
    user.click("Sign out")

    before = len(stored(folder))
    user.enter("Ana Silva")
    user.enter("1234")
    visit_every_page(user)
    user.click("Drills")
    user.click("Draw or stand")
    for number in (1, 2, 3):
        user.waits_to_read(f"{number} of 10")
        user.answer(user.screen.run.question.key)
    assert len(stored(folder)) == before + 3
    [ana] = json.loads(run("report", "--trainee", "1001", "--json"))["trainees"]
    assert (ana["answered"], ana["correct"]) == (109 + 3, 82 + 3)
    run("check")
