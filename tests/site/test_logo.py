import pytest

from trainer.base.errors import Malformed
from trainer.records import Records
from trainer.site.logo import set_logo, site_logo
from trainer.sync.exchange import Sync

PNG = b"\x89PNG\r\n\x1a\n"


def test_the_last_logo_counts_and_can_be_removed(records, school):
    sam, before = school.sam, len(records.actions.all())
    assert site_logo(records) is None
    for png in (PNG + b"one", PNG + bytes(range(256)), PNG + bytes(range(256)), None):
        set_logo(records, sam, png)
        assert site_logo(records) == png
    assert len(records.actions.all()) == before + 3


def test_the_largest_logo_reaches_another_pc(records, school, tmp_path):
    png = PNG.ljust(128 * 1024, b"x")
    set_logo(records, school.sam, png)
    with Records(tmp_path / "other", records.clock) as other:
        for each in (records, other):
            Sync(each, str(tmp_path / "share")).run(may_create=True)
        assert site_logo(other) == png


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "not a PNG"), (b"GIF89a", "not a PNG"), (PNG.ljust(128 * 1024 + 1), "128 KiB")],
    ids=["empty", "gif", "large"],
)
def test_a_bad_logo_leaves_the_old_one(records, school, data, cause):
    set_logo(records, school.sam, PNG)
    with pytest.raises(Malformed, match=cause):
        set_logo(records, school.sam, data)
    assert site_logo(records) == PNG
