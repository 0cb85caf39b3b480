from PySide6.QtWidgets import QLabel

from ui.app.context import AppContext
from ui.launch.application import AppRoutes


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
