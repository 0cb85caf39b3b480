"""Signatures are standard Ed25519, so other programs and earlier releases agree with them."""

import pytest

from trainer.site.keys import Signer, is_signed, unwrap

# The second test vector of RFC 8032, section 7.1.
PRIVATE = bytes.fromhex("4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb")
PUBLIC = bytes.fromhex("3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c")
MESSAGE = b"\x72"
SIGNATURE = (
    "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da"
    "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00"
)


def test_the_published_example():
    signer = Signer(PRIVATE)
    assert (signer.public, signer.sign(MESSAGE).hex()) == (PUBLIC, SIGNATURE)
    assert is_signed(PUBLIC, MESSAGE, SIGNATURE)
    assert unwrap(signer.wrapped_under("a password"), "a password") == PRIVATE


@pytest.mark.parametrize(
    ("public", "message", "signature"),
    [
        (PUBLIC, b"\x73", SIGNATURE),
        (PUBLIC[::-1], MESSAGE, SIGNATURE),
        (PUBLIC[1:], MESSAGE, SIGNATURE),
        (PUBLIC, MESSAGE, ""),
        (PUBLIC, MESSAGE, "not hexadecimal"),
        (PUBLIC, b"", SIGNATURE + MESSAGE.hex()),
        (PUBLIC, bytes.fromhex(SIGNATURE) + MESSAGE, ""),
    ],
)
def test_anything_else_is_not_signed(public, message, signature):
    assert not is_signed(public, message, signature)
