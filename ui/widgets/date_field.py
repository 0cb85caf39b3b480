"""A date that is typed, or chosen from a calendar. It shows how it read what was typed."""

from datetime import date

from PySide6.QtCore import QDate, QPoint, Qt
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QLineEdit, QMenu, QWidget, QWidgetAction

from trainer.base.typed_dates import possible_dates, read_date
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from ui.widgets.buttons import Button
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, row
from ui.widgets.zoom import px, sized


class DateField(QWidget):
    def __init__(self, name: str, day: date, *, is_empty: bool = False) -> None:
        super().__init__()
        self._first = day
        self.box = sized(QLineEdit(placeholderText=day.isoformat()), width=150)
        self.box.setAccessibleName(name)
        self._reading = Label(role="muted")
        calendar = Button(tr("Calendar"), self._open_calendar, icon="calendar")
        self.setLayout(row(self.box, calendar, Grow(self._reading), gap=8))
        self.setFocusProxy(self.box)
        self.box.textChanged.connect(self._show_reading)
        self.box.setText("" if is_empty else day.isoformat())
        self.box.selectAll()

    def value(self) -> date:
        """Raises `Malformed` unless what was typed is exactly one date."""
        return read_date(self.box.text())

    def _show_reading(self, typed: str) -> None:
        days = possible_dates(typed)
        self._reading.setText(date_text(days[0], "long") if len(days) == 1 else "")

    def _open_calendar(self) -> None:
        day = next(iter(possible_dates(self.box.text())), self._first)
        menu, calendar = QMenu(self), QCalendarWidget()
        calendar.setSelectedDate(QDate(day.year, day.month, day.day))
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        calendar.setMinimumSize(px(320), px(240))
        for weekday in Qt.DayOfWeek:
            calendar.setWeekdayTextFormat(weekday, QTextCharFormat())

        def take(chosen: QDate) -> None:
            self.box.setText(date(chosen.year(), chosen.month(), chosen.day()).isoformat())
            menu.close()
            self.box.setFocus()

        calendar.clicked.connect(take)
        calendar.activated.connect(take)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(calendar)
        menu.addAction(holder)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.box.mapToGlobal(QPoint(0, self.box.height())))
        calendar.setFocus()
