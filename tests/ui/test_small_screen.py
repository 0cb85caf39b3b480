from PySide6.QtWidgets import QLabel

from trainer.i18n.messages import Message
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.frames.shell import Page, Shell
from ui.launch.application import AppRoutes
from ui.widgets.labels import Label
from ui.widgets.layouts import card, column


def test_text_shrinks_in_a_window_that_is_small_before_it_is_first_shown(qtbot, records):
    def heading_size(*, is_small_at_first):
        app = AppContext(records, AppRoutes)
        qtbot.addWidget(app.window)
        if is_small_at_first:
            app.window.resize(910, 512)
            app.window.fit()
        app.navigator.show_welcome()
        app.window.show()
        app.window.resize(910, 512)
        qtbot.wait(20)
        app.close()
        return [each.font().pixelSize() for each in app.navigator.top.findChildren(QLabel)]

    assert heading_size(is_small_at_first=True) == heading_size(is_small_at_first=False)


def test_a_held_page_has_its_final_size_as_soon_as_it_is_filled(user):
    label = Label(wrap=True)
    page = Screen()
    page.setLayout(column(card(card(label))))
    pages = [Page("only", Message("Overview"), "users", lambda _: page)]
    user.open_page(Shell(user.app, "Sam", pages, None))
    user.app.window.hold.start()
    label.setText("A line.\n" * 100)
    user.app.window.hold.end()
    assert label.height() >= 100 * label.fontMetrics().height()
