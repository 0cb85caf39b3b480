"""A certificate's code: its main facts and their Ed25519 signature, in letters that suit a QR code.

`DT1-`, then base 32 without padding of: the fields of `_FIXED`, the name and the house in UTF-8
with a line feed between them, and the 64-byte signature. After the house may come a third line:
`A` for an adaptive exam or `F` for a fixed exam, and then the exam's name, if it has one.
"""

import base64
import binascii
import struct
from datetime import date
from typing import NamedTuple

from trainer.exams.certificate import ExamName
from trainer.site.keys import Signer, is_signed

_PREFIX = "DT1-"
_CONTEXT = b"dealer-trainer certificate 1"
# Key id, certificate id, rules version, issued, expires, correct, asked, is a sample.
_FIXED = struct.Struct(">8s8s4sIIHH?")
_SIGNATURE_BYTES = 64
_LONGEST_CODE = 2400


class Claim(NamedTuple):
    key: str
    id: str
    rules_version: str
    issued: date
    expires: date
    correct: int
    asked: int
    is_sample: bool
    name: str
    house: str
    exam: ExamName | None = None


class SignedClaim(NamedTuple):
    key: str
    message: bytes
    signature: bytes

    def read_if_signed_by(self, public: bytes) -> Claim | None:
        if not is_signed(public, _CONTEXT + self.message, self.signature.hex()):
            return None
        key, id_, version, issued, expires, correct, asked, is_sample = _FIXED.unpack_from(
            self.message
        )
        name, house, *exam = self.message[_FIXED.size :].decode().split("\n")
        days = date.fromordinal(issued), date.fromordinal(expires)
        return Claim(
            key.hex(),
            certificate_id(id_),
            version.hex(),
            *days,
            correct,
            asked,
            is_sample,
            name,
            house,
            ExamName(exam[0][1:], exam[0].startswith("A")) if exam else None,
        )


def certificate_id(eight_bytes: bytes) -> str:
    return eight_bytes.hex("-", 2).upper()


def write_code(claim: Claim, signer: Signer) -> str:
    ids = (bytes.fromhex(each.replace("-", "")) for each in claim[:3])
    days = claim.issued.toordinal(), claim.expires.toordinal()
    message = _FIXED.pack(*ids, *days, claim.correct, claim.asked, claim.is_sample)
    message += f"{claim.name}\n{claim.house}".encode()
    if exam := claim.exam:
        message += f"\n{'A' if exam.is_adaptive else 'F'}{exam.name}".encode()
    return _spell(message + signer.sign(_CONTEXT + message))


def looks_like_a_code(typed: str) -> bool:
    """True for a spoilt or shortened code too, and false for a certificate's printed id."""
    letters = "".join(typed.split())
    return letters.upper().startswith(_PREFIX) or len(letters) > _SIGNATURE_BYTES


def read_code(typed: str) -> SignedClaim | None:
    """None unless the code is spelt exactly as written, line breaks and Caps Lock apart."""
    code = "".join(typed.split())
    code = code.upper() if code.islower() and code.isascii() else code
    letters = code.removeprefix(_PREFIX)[:_LONGEST_CODE]
    try:
        data = base64.b32decode(letters + "=" * (-len(letters) % 8))
    except (binascii.Error, ValueError):
        return None
    # The last letter has spare bits, so several spellings decode alike.
    if _spell(data) != code or len(data) <= _FIXED.size + _SIGNATURE_BYTES:
        return None
    message, signature = data[:-_SIGNATURE_BYTES], data[-_SIGNATURE_BYTES:]
    return SignedClaim(_FIXED.unpack_from(message)[0].hex(), message, signature)


def _spell(data: bytes) -> str:
    return _PREFIX + base64.b32encode(data).decode().rstrip("=")
