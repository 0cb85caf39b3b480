"""Which exams may still be going on. No screen or file shows their questions or keys."""

from trainer.records import Records
from trainer.records.actions import ActionRow
from trainer.records.preferences import EXAMS_WITHHELD, THIS_PC
from trainer.site.entries import Act
from trainer.site.keyring import KEYRING_ACTS, Keyring


def live_exams(records: Records) -> set[str]:
    """The real sittings that were neither handed in nor voided by the site that holds them."""
    return {id_ for id_ in records.sittings.not_handed_in() if not _is_voided(records, id_)}


def _is_voided(records: Records, sitting: str) -> bool:
    """Anyone can found a site and void an exam there, so each site that counts it must agree."""
    rows = records.actions.about(sitting)

    def counts(keyring: Keyring, kind: Act) -> bool:
        return any(keyring.vouches_for(row) for row in rows if row.kind == kind)

    if not any(row.kind == Act.SITTING_VOIDED for row in rows):
        return False
    sites = _every_keyring(records.actions.of_kinds(KEYRING_ACTS))
    holding = [each for each in sites if counts(each, Act.SITTING_STARTED)]
    return bool(holding) and all(counts(each, Act.SITTING_VOIDED) for each in holding)


def _every_keyring(rows: list[ActionRow]) -> list[Keyring]:
    return [Keyring(rows, row.id) for row in rows if row.kind == Act.SITE_FOUNDED]


def withheld_exams(records: Records) -> list[str]:
    """The class exams on this PC whose questions and answers must not leave it yet."""
    own = records.preferences.get(THIS_PC, EXAMS_WITHHELD, [])
    return sorted(live_exams(records).intersection(own)) if own else []
