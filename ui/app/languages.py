"""Gives each person the language that they chose on this PC."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from trainer.i18n.language import Language, current_language, language_named, set_language
from trainer.records.preferences import THIS_PC, Preferences

_PREFERENCE = "language"


def system_language() -> Language:
    system = QLocale.system()
    code = next(iter(system.uiLanguages()), "").partition("-")[0]
    return language_named(code, system.name())


class Languages(QObject):
    """A screen keeps its words, so the caller makes its screens again after a change."""

    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences, self._at_start = preferences, current_language()
        self._is_requested = self._at_start.is_requested
        self._for_qt = QTranslator(self)
        self._translate_qt()

    def of(self, person: str) -> Language:
        """Someone who has not chosen gets the language of the first screen."""
        code = self._preferences.get(person, _PREFERENCE) or self._preferences.get(
            THIS_PC, _PREFERENCE
        )
        is_chosen = code and not self._is_requested
        return language_named(code, QLocale.system().name()) if is_chosen else self._at_start

    def speak_to(self, person: str = THIS_PC) -> None:
        self._use(self.of(person))

    def choose(self, person: str, code: str) -> None:
        self._is_requested = False
        self._preferences.set(person, _PREFERENCE, code)
        self.speak_to(person)

    def reset(self) -> None:
        self._use(self._at_start)

    def _use(self, language: Language) -> None:
        if language != current_language():
            set_language(language)
            self._translate_qt()
            self.changed.emit()

    def _translate_qt(self) -> None:
        """Qt has its own words for file dialogs, calendars and the menus of text fields."""
        language = current_language()
        QLocale.setDefault(QLocale(language.region))
        QCoreApplication.removeTranslator(self._for_qt)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language.code != "en" and self._for_qt.load(f"qtbase_{language.code}", folder):
            QCoreApplication.installTranslator(self._for_qt)
