"""The style sheet. Its sizes are for a window of 1280×720, and `zoom` scales them."""

import re

from PySide6.QtGui import QColor, QPalette

from ui.widgets import colours as c

HEADING_SIZE, HEADING_PADDING = 13, 6

_STYLE = f"""
* {{ font-size: 15px; }}
QLabel[role=group] {{ font-size: 12px; font-weight: 600; color: {c.MUTED}; }}
QFrame[role=dialog] {{
    background: {c.PANEL}; border: 1px solid {c.SELECTED}; border-radius: 12px;
}}
QLabel[role=title] {{ font-size: 26px; font-weight: 600; }}
QLabel[role=headline] {{ font-size: 21px; font-weight: 600; }}
QLabel[role=heading] {{ font-size: 17px; font-weight: 600; }}
QLabel[role=strong] {{ font-weight: 600; }}
QLabel[role=brand] {{ font-size: 18px; font-weight: 600; color: {c.GOLD}; }}
QLabel[role=muted] {{ font-size: 14px; color: {c.MUTED}; }}
QLabel[role=small] {{ font-size: 13px; }}
QLabel[role=on-felt] {{ color: {c.ON_FELT}; }}
QFrame[role=bar] {{ background: {c.PANEL}; }}
QFrame[role=notice] {{ background: {c.RAISED}; }}
QLabel[role=code] {{ font-size: 24px; font-weight: 600; font-family: monospace; }}
QFrame[role=card] {{ background: {c.PANEL}; border: 1px solid {c.BORDER}; border-radius: 10px; }}
QFrame[role=felt] {{ background: #15382c; border: 1px solid {c.FELT_BORDER}; border-radius: 10px; }}
QLineEdit, QComboBox, QAbstractSpinBox, QPlainTextEdit {{
    background: {c.BACKGROUND}; border: 1px solid {c.SELECTED}; border-radius: 8px;
    padding: 7px 10px; selection-background-color: {c.GOLD}; selection-color: {c.ON_GOLD};
}}
QLineEdit:focus, QComboBox:focus, QAbstractSpinBox:focus, QPlainTextEdit:focus {{
    border-color: {c.GOLD};
}}
QLineEdit[role=amount] {{ font-size: 28px; font-weight: 600; }}
QLineEdit[role=large] {{ font-size: 19px; padding: 10px 12px; }}
QComboBox {{ padding-right: 28px; combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; }}
QComboBox QAbstractItemView {{ background: {c.RAISED}; border: 1px solid {c.BORDER}; }}
QAbstractItemView, QTextBrowser {{
    background: {c.PANEL}; border: 1px solid {c.BORDER}; border-radius: 10px; padding: 6px;
    outline: none; selection-background-color: {c.RAISED}; selection-color: {c.TEXT};
}}
QAbstractItemView:focus, QTextBrowser:focus {{ border-color: {c.MUTED}; }}
QListView::item {{ padding: 7px 8px; border-radius: 6px; }}
QListView::item:selected {{ background: {c.SELECTED}; color: {c.TEXT}; }}
QHeaderView {{ border: none; padding: 0; border-radius: 0; }}
QHeaderView::section {{
    background: {c.PANEL}; color: {c.MUTED}; font-size: {HEADING_SIZE}px;
    padding: 6px {HEADING_PADDING}px;
    border: none; border-bottom: 1px solid {c.BORDER};
}}
QMenu {{ background: {c.RAISED}; border: 1px solid {c.SELECTED}; padding: 4px; }}
QMenu::item {{ padding: 8px 16px; border-radius: 6px; }}
QMenu::item:selected {{ background: {c.SELECTED}; }}
QToolTip {{ background: {c.RAISED}; color: {c.TEXT}; border: none; padding: 4px; }}
QCalendarWidget #qt_calendar_navigationbar {{ background: {c.RAISED}; }}
QCalendarWidget QAbstractItemView {{
    border: none; padding: 0; selection-background-color: {c.GOLD}; selection-color: {c.ON_GOLD};
}}
QCalendarWidget QAbstractSpinBox {{ padding: 0; }}
QTabWidget::pane {{ border: none; padding-top: 12px; }}
QTabBar {{ qproperty-drawBase: 0; outline: none; }}
QTabBar::tab {{ color: {c.MUTED}; padding: 8px 16px; border-bottom: 2px solid {c.BORDER}; }}
QTabBar::tab:selected {{ color: {c.TEXT}; border-color: {c.GOLD}; }}
QTabBar::tab:focus {{ background: {c.RAISED}; }}
QScrollArea {{ border: none; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{
    background: {c.SELECTED}; border-radius: 4px; margin: 2px; min-height: 30px; min-width: 8px;
}}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


def style_sheet(zoom: float) -> str:
    return re.sub(r"(\d+)px", lambda size: f"{max(1, round(int(size[1]) * zoom))}px", _STYLE)


def palette() -> QPalette:
    role = QPalette.ColorRole
    shades = QPalette(QColor(c.RAISED), QColor(c.BACKGROUND))
    for each, colour in {
        role.WindowText: c.TEXT,
        role.Text: c.TEXT,
        role.ButtonText: c.TEXT,
        role.Base: c.PANEL,
        role.AlternateBase: c.RAISED,
        role.PlaceholderText: c.MUTED,
        role.Highlight: c.GOLD,
        role.HighlightedText: c.ON_GOLD,
        role.ToolTipBase: c.RAISED,
        role.ToolTipText: c.TEXT,
    }.items():
        shades.setColor(each, QColor(colour))
    return shades
