"""How a bet that is to be paid, taken or pushed is put to the trainee."""

from trainer.engine.table import WagerRef
from trainer.i18n.messages import tr
from trainer.questions.model import Call, Framing


def settling(
    prompt: str, calls: tuple[Call, ...], place: WagerRef, *, may_take_part: bool = False
) -> Framing:
    # Translators: Take is a button.
    hint = tr("If the bet wins, type only the winnings. If the bet loses, press Take.")
    chips_hint = tr(
        "If the bet wins, click chips for only the winnings. If the bet loses, press Take."
    )
    if may_take_part:
        hint += " " + tr("To take only a part, type that amount first.")
        chips_hint += " " + tr("To take only a part, click chips for that amount first.")
    return Framing(prompt, hint, calls, (place,), chips_hint=chips_hint)
