"""The encodings that the import's preview offers."""

from trainer.base.text_files import OFFERED_ENCODINGS

OFFERED = OFFERED_ENCODINGS
