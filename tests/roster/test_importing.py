import json
from itertools import combinations_with_replacement

import pytest

from tests.roster.support import read_pasted
from tests.school import PASSWORD
from trainer.base.errors import Refused
from trainer.records.people import Trainee
from trainer.roster.importing import carry_out
from trainer.roster.plan import Effect, plan_import
from trainer.site.audit_log import audit_log


def planned(roster, *rows):
    return plan_import(read_pasted("\n".join(["Name,ID,Group", *rows])), roster)


def bring(records, *rows):
    carry_out(records, None, planned(records.trainees.known(), *rows))
    return {(each.name, each.staff_id, each.group) for each in records.trainees.all()}


def after(roster, plan):
    stored = [step.details for step in plan.steps if step.details]
    new = [each._replace(id=each.id or f"{len(roster)}-{at}") for at, each in enumerate(stored)]
    return list({each.id: each for each in (*roster, *new)}.values())


def test_a_second_import_changes_nothing_for_any_mix_of_namesakes():
    rows = ["Ann,,", "Ann,,A", "Ann,,B", "Ann,1,A", "Ann,01,", "Ann,2,", "Bo,1,"]
    lists = [each for size in (1, 2, 3) for each in combinations_with_replacement(rows, size)]
    for earlier in lists[:30:3]:
        roster = after([], planned([], *earlier))
        for later in lists:
            plan = planned(roster, *later)
            if not plan.having(Effect.BAD):
                again = planned(after(roster, plan), *later)
                assert {step.effect for step in again.steps} == {Effect.SAME}, (earlier, later)


def test_a_staff_id_carries_a_new_name_and_group(records):
    bring(records, "Ann Lee,007,Days", "Bo,8,Days")
    assert bring(records, "Ann Ng,007,Nights", "BO,8,", "Cy,,days") == {
        ("Ann Ng", "007", "Nights"),
        ("Bo", "8", "Days"),
        ("Cy", None, "Days"),
    }


def test_someone_who_added_themselves_gets_their_id_and_keeps_its_zeros(records, ana):
    bring(records, "Ana,007,")
    assert bring(records, "Ana,7,") == {("Ana", "007", None)}
    assert records.trainees.named("007").id == ana.id


def test_a_curly_apostrophe_is_not_a_new_person(records):
    bring(records, "O'Neil,,")
    assert bring(records, "O\u2019Neil,,") == {("O'Neil", None, None)}


def test_clashing_and_unclear_rows_are_bad():
    roster = [Trainee("a", "Ann", "1"), Trainee("b", "Ann", "2")]
    plan = planned(roster, "Ann,,Days", "Bo,3,", "Bo,3,", "Cy,3,")
    assert [step.effect for step in plan.steps] == [Effect.BAD, Effect.NEW, Effect.SAME, Effect.BAD]


def test_a_stale_preview_is_refused(records):
    plan = planned([], "Ann,,", "Bo,,")
    records.trainees.add("Ann")
    with pytest.raises(Refused, match="The list of people changed during the import"):
        carry_out(records, None, plan)
    assert len(records.trainees.all()) == 1


def test_the_commands_with_no_supervisor(run, tmp_path, folder):
    file = tmp_path / "class.csv"
    file.write_text("Name,ID\n,1\nAnn,2\n,3\n")
    refused = run("roster", "import", file)
    assert refused.exit_code == 1
    assert refused.stderr.splitlines()[1:] == [
        "Row 2: This row has no name.",
        "    --skip-row 2  (Leave out this row)",
        "Row 4: This row has no name.",
        "    --skip-row 4  (Leave out this row)",
    ]
    file.write_bytes("Name;ID\nOldřich;007\n".encode("cp1250"))
    assert "guessed the encoding Windows-1250" in run("roster", "import", file, "--dry-run").stdout
    assert run("roster", "list", "--json").stdout == "[]\n"
    assert not folder.exists()
    assert "New: 1. Changed: 0" in run("roster", "import", file, "--encoding", "cp1250").stdout
    assert json.loads(run("roster", "list", "--json", "--data", folder).stdout) == [
        {"name": "Oldřich", "staff_id": "007", "group": None, "archived": False}
    ]


def test_the_commands_ask_for_a_supervisor(run, tmp_path, school, records):
    file = tmp_path / "class.csv"
    file.write_text("Ann\nBo\n")
    assert run("roster", "import", file).exit_code == run("roster", "list").exit_code == 1
    assert records.trainees.all() == []
    assert run("roster", "import", file, input=f"Sam\n{PASSWORD}\n").exit_code == 0
    assert audit_log(records)[0].words == "Added people. New: 2. Changed: 0"
