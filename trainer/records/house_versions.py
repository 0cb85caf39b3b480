"""The rules that each answer was given under. A version's id is a digest of its settings."""

import hashlib
import json

from trainer.base.errors import Malformed, TooNew
from trainer.engine.house import House
from trainer.houses.notation import read_house, write_house
from trainer.i18n.messages import tr
from trainer.records.schema import LOST_HOUSE, REPLACE_LOST_HOUSE
from trainer.records.store import Store, compact


def _settings_text(house: House) -> str:
    return house.stored_text or compact(write_house(house))


def version_of(house: House) -> str:
    return hashlib.sha256(_settings_text(house).encode()).hexdigest()[:32]


def house_row(house: House) -> tuple[str, str, str]:
    """The name, currency and settings, as they are stored."""
    return house.name, house.currency, _settings_text(house)


def code_of(version: str) -> str:
    """What people see of a version, and what a certificate holds."""
    return version[:8]


class HouseVersions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._loaded: dict[str, House] = {}
        self._last_kept: tuple[House, str] | None = None

    def keep(self, house: House) -> str:
        """Store the house unless it is there, and return its version."""
        if self._last_kept is None or self._last_kept[0] is not house:
            self._last_kept = house, version_of(house)
        version = self._last_kept[1]
        sql = "SELECT 1 FROM house_versions WHERE id = ? AND name != ?"
        if not self._store.rows(sql, [version, LOST_HOUSE]):
            self._store.write(
                "INSERT INTO house_versions (id, name, currency, settings) VALUES (?, ?, ?, ?)"
                + REPLACE_LOST_HOUSE,
                [version, *house_row(house)],
            )
        return version

    def headings(self) -> dict[str, tuple[str, str]]:
        """Each version's name and currency."""
        rows = self._store.rows("SELECT id, name, currency FROM house_versions ORDER BY seq")
        return {version: (name, currency) for version, name, currency in rows}

    def is_lost(self, version: str) -> bool:
        """Whether damage destroyed these rules, so that `get` gives only a stand-in."""
        house = self.get(version)
        return house.name == LOST_HOUSE and version_of(house) != version

    def get(self, version: str) -> House:
        """Raises `TooNew` if the house has a setting that this release does not know."""
        if version not in self._loaded or self._loaded[version].name == LOST_HOUSE:
            [(name, text)] = self._store.rows(
                "SELECT name, settings FROM house_versions WHERE id = ?", [version]
            )
            try:
                house = read_house(json.loads(text))
            except Malformed as fault:
                raise TooNew(
                    tr(
                        "The rules of {house} need a newer Dealer Trainer. Update this PC. "
                        "Details: {cause}",
                        house=name,
                        cause=fault,
                    )
                ) from None
            object.__setattr__(house, "stored_text", text)
            self._loaded[version] = house
        return self._loaded[version]
