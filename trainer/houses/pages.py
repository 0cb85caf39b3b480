"""How the editor shares the settings among its pages."""

from trainer.houses.settings import OFFERS, settings_of

_SECTIONS = {
    "Table": ("",),
    "Boxes": ("boxes",),
    "Dealer": ("dealer", "blackjack"),
    "Moves": ("double", "split", "surrender"),
    "Insurance": ("insurance",),
    "Bonuses": ("side_bet", "three_sevens"),
}


def pages() -> dict[str, list[str]]:
    """Keys of settings. A section that may be left out comes after its own name, for its switch."""
    return {
        title: [
            key
            for section in sections
            for key in [section] * (section in OFFERS) + [each.key for each in settings_of(section)]
        ]
        for title, sections in _SECTIONS.items()
    }
