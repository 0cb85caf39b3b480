"""Lets a candidate's PC sign one sitting, with no supervisor's password on that PC.

The PC makes a key, which stays in memory. A supervisor admits the candidate by signing that key
for one sitting. Each entry that the key signs holds a copy of the admission, so that the entry
can be checked by itself.
"""

import json

from trainer.base.errors import Refused
from trainer.engine.notation import Json
from trainer.i18n.messages import tr
from trainer.records.actions import ActionRow
from trainer.site.entries import Act, Entry, is_intact
from trainer.site.keys import Signer, key_id

ADMISSION = "admission"
_MAY_SIGN = (Act.SITTING_STARTED, Act.SITTING_RESUMED, Act.SITTING_FINISHED)
_COPIED_COLUMNS = ActionRow._fields.index("seq")


class AdmittedSigner(Signer):
    admission: ActionRow | None = None

    def proof(self) -> Json:
        """What each of its entries adds to its body."""
        if self.admission is None:
            raise Refused(tr("A supervisor has not admitted you yet."))
        return {ADMISSION: self.admission[:_COPIED_COLUMNS]}


def admission_behind(row: ActionRow) -> ActionRow | None:
    """The admission that allows this entry, if it has one and is as its key signed it.

    The caller must still check who signed the admission.
    """
    if row.kind not in _MAY_SIGN or ADMISSION not in row.body:
        return None
    try:
        copy = ActionRow(*json.loads(row.body)[ADMISSION][:_COPIED_COLUMNS])
        public = bytes.fromhex(json.loads(copy.body)["public"])
        hash(copy)
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    fits = (copy.kind, copy.subject, copy.trainee) == (
        Act.CANDIDATE_ADMITTED,
        row.subject,
        row.trainee,
    )
    is_text = isinstance(copy.signature, str)
    return (
        copy if fits and is_text and key_id(public) == row.key and is_intact(row, public) else None
    )


def admitted_terms(entry: Entry) -> Json:
    """The body of the admission behind a sound entry. Empty if a supervisor signed the entry."""
    copy = entry.body.get(ADMISSION)
    return json.loads(ActionRow(*copy).body) if copy else {}
