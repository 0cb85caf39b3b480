"""Ed25519 keys, and a private key wrapped under something that a person knows.

PyNaCl checks a signature in half the time that cryptography takes, and reports check hundreds.
Its AES-GCM runs only on some processors, so cryptography does the wrapping.
"""

import hashlib
import os
import unicodedata
from functools import lru_cache

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from nacl.exceptions import BadSignatureError
from nacl.signing import SigningKey, VerifyKey

from trainer.engine.notation import Json

SCRYPT_COST = {"n": 2**15, "r": 8, "p": 3}
"""32 MiB and about 0.3 s. Each wrapped value records its cost, so this can rise."""
KEY_ID_BYTES = 8
_MOST_MEMORY = 2**28


def key_id(public: bytes) -> str:
    return hashlib.sha256(public).digest()[:KEY_ID_BYTES].hex()


class Signer:
    def __init__(self, private: bytes | None = None) -> None:
        self._key = SigningKey(private or os.urandom(32))
        self.public = bytes(self._key.verify_key)
        self.id = key_id(self.public)

    def sign(self, message: bytes) -> bytes:
        return self._key.sign(message).signature

    def wrapped_under(self, secret: str) -> Json:
        return wrap(bytes(self._key), secret)


@lru_cache(maxsize=16_384)
def is_signed(public: bytes, message: bytes, signature: str) -> bool:
    """`signature` is in hexadecimal. The log is read often, so answers are remembered."""
    try:
        VerifyKey(public).verify(message, bytes.fromhex(signature))
    except (BadSignatureError, ValueError):
        return False
    return True


def wrap(value: bytes, secret: str) -> Json:
    salt, nonce = os.urandom(16), os.urandom(12)
    sealed = AESGCM(_derive(secret, salt, SCRYPT_COST)).encrypt(nonce, value, None)
    return {"scrypt": SCRYPT_COST, "salt": salt.hex(), "nonce": nonce.hex(), "sealed": sealed.hex()}


def unwrap(wrapped: Json | None, secret: str) -> bytes | None:
    """None when the secret is wrong."""
    return None if wrapped is None else opened_with(wrapped, wrapping_key(wrapped, secret))


def wrapping_key(wrapped: Json, secret: str) -> bytes:
    return _derive(secret, bytes.fromhex(wrapped["salt"]), wrapped["scrypt"])


def opened_with(wrapped: Json, key: bytes) -> bytes | None:
    """None when the key is wrong."""
    nonce, sealed = (bytes.fromhex(wrapped[part]) for part in ("nonce", "sealed"))
    try:
        return AESGCM(key).decrypt(nonce, sealed, None)
    except InvalidTag:
        return None


def _derive(secret: str, salt: bytes, cost: dict[str, int]) -> bytes:
    typed = unicodedata.normalize("NFKC", secret).encode(errors="backslashreplace")
    return hashlib.scrypt(typed, salt=salt, dklen=32, maxmem=_MOST_MEMORY, **cost)
