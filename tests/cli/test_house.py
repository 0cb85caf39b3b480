import json

import pytest
from hypothesis import given

from tests.random_houses import houses, seeded
from trainer.houses.catalogue import find_house
from trainer.houses.toml_files import write_house_file
from trainer.reports.scope import Scope
from trainer.site.houses import save_house

SALON = {"extends": "trilux", "name": 'Salon "Privé" <b>', "blackjack": {"pays": "2:1"}}


def test_a_sites_house_works_by_name_wherever_a_house_is_taken(run, school, records):
    save_house(records, school.sam, find_house(SALON), for_exams=False)
    listed = json.loads(run("house", "list", "--json").stdout)
    assert {each["house"] for each in listed} > {"trilux", "three-sevens", "hole-card"}
    for each in listed:
        assert (
            json.loads(run("house", "show", each["house"], "--json").stdout)["name"] == each["name"]
        )
    assert "A blackjack pays 2:1." in run("house", "show", SALON["name"]).stdout
    box = {"box": 1, "hands": [{"cards": "AH TD"}], "bets": [{"amount": 35}]}
    table = json.dumps({"house": "salon-privé-b", "dealer": "9S", "boxes": [box]})
    assert (
        json.loads(run("settle", "-", "--json", input=table).stdout)["lines"][0]["net"] == "70.00"
    )
    assert (
        'There is no house "salon-prive". Did you mean "salon-privé-b"?'
        in run("house", "show", "salon-prive").stderr
    )


def test_the_commands_make_no_data_folder(run, folder):
    assert "three-sevens" in run("house", "list").stdout
    assert "A blackjack pays 6:5." in run("house", "compare", "trilux", "hole-card").stdout
    assert not folder.exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_exported_file_still_loads_after_notepad_saves_it(run, tmp_path, encoding):
    file = tmp_path / "house.toml"
    assert run("house", "show", "hole-card", "--output", file).exit_code == 0
    file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    checked = run("house", "check", file)
    assert (checked.exit_code, "7.40%" in checked.stdout) == (0, True)


def test_check_gives_every_cause_at_once(run, tmp_path):
    file = tmp_path / "house.toml"
    file.write_text(
        'extends = "trilux"\nlimits = [[500, 5], [10.25, 100]]\nbet_step = 0.2\ndeks = 4\n'
        "[side_bet]\nlimits = [9, 2]\n"
    )
    checked = run("house", "check", file)
    assert checked.exit_code == 1
    for cause in (
        'Did you mean "decks"?',
        "limits: The minimum (500) is more than the maximum (5)",
        "side_bet.limits: The minimum (9) is more than the maximum (2)",
        "bet_step: 0.20 is not a multiple of the smallest chip",
        "10.25 is not a multiple of the bet step",
    ):
        assert cause in checked.stderr


def test_any_house_reads_back_from_its_file(tmp_path):
    @seeded(30)
    @given(houses())
    def round_trip(house):
        write_house_file(tmp_path / "house.toml", house)
        assert find_house(str(tmp_path / "house.toml")) == house

    round_trip()


def test_limits_too_large_for_their_payouts_to_be_typed_are_refused(run, tmp_path):
    file = tmp_path / "house.toml"
    file.write_text('extends = "hole-card"\nlimits = [[5, 500000000000]]')
    assert (
        "no amount may be more than 41\xa0666\xa0666\xa0666" in run("house", "check", file).stderr
    )


def test_check_names_every_bad_chip_and_prize(run, tmp_path):
    file = tmp_path / "house.toml"
    file.write_text(
        'extends = "trilux"\nchips = {5 = "red", x = "#ffffff"}\n'
        '[side_bet]\npays = {flsh = "5:1", strait = "8:1"}'
    )
    said = run("house", "check", file).stderr
    assert all(each in said for each in ('chip "5"', '"x" is not', '"flsh"', '"strait"'))


def test_a_report_takes_the_names_that_the_list_gives(run, signed_in, records):
    for name in ("site", json.loads(run("house", "list", "--json").stdout)[-1]["house"]):
        assert Scope(house=name).checked(records).house == "Three Sevens"
