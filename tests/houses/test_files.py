import codecs

import pytest

from tests.engine.bad_values import is_one_short_line
from trainer.base.errors import Malformed
from trainer.base.text_files import check_nesting
from trainer.houses.catalogue import find_house

CAFE = 'extends = "trilux"\r\nname = "Café"\r\n'


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "own.toml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return find_house(str(file))

    return read


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_is_read_however_an_editor_saved_it(read, encoding):
    assert read(CAFE.encode(encoding)).name == "Café"


def test_extends_finds_a_file_beside_the_one_that_names_it(read, tmp_path):
    (tmp_path / "base.toml").write_text('extends = "three-sevens"\ndecks = 2')
    house = read('extends = "base.toml"\nname = "Own"')
    assert (house.name, house.decks, house.boxes.positions) == ("Own", 2, 4)


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_brackets_and_dots_in_text_or_comments_are_not_nesting(read, quotes):
    for name in ("[" * 50, "." * 50):
        assert read(f'extends = "trilux" # {name}\nname = {quotes}{name}{quotes}').name == name


BROKEN = {
    "empty": ("", "are missing: name, currency"),
    "not TOML": ("decks = 6\ndecks 4", "not valid TOML. .*line 2"),
    "NUL": ("decks = 6\0", "not a text file"),
    "surrogate": ('name = "\\ud800"', "not valid TOML"),
    "control character": ('extends = "trilux"\nname = "a\\u0000"', "name: .* cannot be shown"),
    "bad byte after a mark": (codecs.BOM_UTF8 + b"#\n\xe9", "Line 2 is not UTF-8"),
    "too large": ("#" * 70_000, "larger than the maximum of 64 KiB"),
    "long number": (f"decks = {'9' * 5000}", "too long"),
    "long hexadecimal": (f"decks = 0x{'f' * 5000}", "decks: .* ≈10.6021"),
    "huge exponent": ("bet_step = 1e999999999", "bet_step: .* too large"),
    "endless exponent": (f"bet_step = 1e{'9' * 30}", "too long"),
    "not a number": ("bet_step = nan", "bet_step: NaN is not an amount"),
    "date": ("decks = 2020-01-01", "decks: The value must be a whole number"),
    "unquoted chip": ('[chips]\n2.50 = "#ffffff"', "chips: .* needs quotation marks"),
    "deep lists": (f"limits = {'[' * 30_000}", "nested deeper than the maximum of 32"),
    "deep after a quote": (f"limits = ['\"', {'[' * 30_000}", "nested deeper"),
    "deep key": (f"{'a.' * 2000}a = 1", "nested deeper"),
    "deep quoted key": ("[" + "'a' . " * 2000 + "a]", "nested deeper"),
    "extends itself": ('extends = "own.toml"', "extends: .* extends itself"),
    "extends nothing": (
        'extends = "gone.toml"',
        "extends: The house file .*gone.toml does not exist",
    ),
}


@pytest.mark.parametrize(("content", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_file_gets_one_line_with_its_name_and_the_cause(read, content, cause):
    with pytest.raises(Malformed, match=rf"^House file .*own\.toml: .*{cause}") as caught:
        read(content)
    assert is_one_short_line(str(caught.value))


def test_a_loop_through_another_file_is_refused(read, tmp_path):
    (tmp_path / "other.toml").write_text('extends = "own.toml"')
    with pytest.raises(Malformed, match="extends itself, directly or through other files"):
        read('extends = "other.toml"')


def test_a_chain_of_extends_has_a_limit():
    settings = "trilux"
    for _ in range(8):
        settings = {"extends": settings}
    assert find_house(settings).name == "TriLux"
    with pytest.raises(
        Malformed,
        match="only 8 times",
    ):
        find_house({"extends": settings})


def test_stray_closing_brackets_do_not_hide_deep_nesting():
    with pytest.raises(Malformed, match="nested deeper"):
        check_nesting("]" * 5000 + "\n" + "[" * 5000)


@pytest.mark.parametrize(
    "line",
    [
        "limits = [[5, 5.000]]",
        'limits = [[5, "5.000"]]',
        "bet_step = 1.000",
        "bet_step = +1.000",
        "limits = [[5, 1_0.000]]",
    ],
)
def test_an_amount_that_may_be_thousands_is_refused(read, line):
    with pytest.raises(Malformed, match=rf"{line.split()[0]}.*is not clear"):
        read(f'extends = "trilux"\n{line}')


def test_an_amount_with_two_decimals_is_clear(read):
    assert read('extends = "trilux"\nlimits = [[5.00, 5000.0]]').limits == ((5_00, 5000_00),)
