from datetime import date

import pytest

from trainer.i18n import formats
from trainer.i18n.language import ENGLISH, speaking


@pytest.mark.parametrize(
    ("region", "expected"),
    [
        ("en_GB", ["3 Dec 2026", "1,250.5", "95%", "€35", "CHF 35", "9, 10 and 11"]),
        ("en_US", ["Dec 3, 2026", "1,250.5", "95%", "€35", "CHF 35", "9, 10, and 11"]),
        ("de_DE", ["03.12.2026", "1.250,5", "95 %", "35 €", "35 CHF", "9, 10, and 11"]),
    ],
)
def test_formats_follow_the_region_and_lists_follow_the_language(region, expected):
    with speaking(ENGLISH._replace(region=region)):
        written = [
            formats.date_text(date(2026, 12, 3)),
            formats.number_text(1250.5, 1),
            formats.percent_text(95),
            formats.with_currency("35", "€"),
            formats.with_currency("35", "CHF"),
            formats.and_list([9, 10, 11]),
        ]
    assert [each.replace("\N{NO-BREAK SPACE}", " ") for each in written] == expected
