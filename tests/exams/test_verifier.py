import json
from datetime import date

import pytest

from tests.browser import CHROMIUM, browser
from tests.school import PASSWORD, School
from tests.site.test_roles import account, signed_again
from trainer.base.errors import Malformed
from trainer.exams.certificates import certificates, revoke
from trainer.exams.verification import verify
from trainer.exams.verifier import export_verifier, why_out_of_date
from trainer.site.policy import change_policy
from trainer.site.roles import Role
from trainer.site.settings import rename_site
from trainer.site.supervisors import add_supervisor, set_active, sign_in

MARKUP = "<img src=x onerror=alert(1)></script><b>Zoë"
RESULT = """new Promise((done) => {
    const result = document.querySelector("#result");
    setInterval(() => result.hidden || done([result.dataset.status, result.innerText]), 10);
    setTimeout(() => done(["no result", ""]), 10000);
})"""


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_the_page_checks_codes_on_a_phone(records, school, pcs, tmp_path):
    rename_site(records, school.sam, MARKUP)
    invigilator, sam = account(school, Role.INVIGILATOR), school.sam.signer
    add_supervisor(records, school.sam, "Quillon", PASSWORD)
    former = sign_in(records, "Quillon", PASSWORD)
    issued, revoked = (school.certify(records.trainees.add(name), former) for name in ("Ana", "Bo"))
    revoke(records, school.sam, revoked.id, "Quillon's mistake")
    set_active(records, school.sam, former.supervisor, active=False)
    foreign = School(other := pcs.new()).certify(other.trainees.add("Cy")).code

    def again(signer, **changes):
        changes = {"public": former.signer.public, "expires": date(2999, 1, 1), **changes}
        return signed_again(issued.code, signer, **changes)

    valid = again(sam, name=MARKUP)
    cases = {
        valid: "valid",
        again(sam, exam=None): "valid",
        again(sam, expires=date(2026, 1, 1)): "expired",
        again(sam, is_sample=True): "sample",
        revoked.code: "revoked",
        valid[:70] + ("A" if valid[70] != "A" else "B") + valid[71:]: "altered",
        valid[:-9]: "altered",
        "%3Cb%3E": "altered",
        foreign: "foreign",
        again(invigilator.signer): "foreign",
        again(former.signer): "foreign",
    }
    export_verifier(records, file := tmp_path / "check.html")
    assert not any(
        name in file.read_text() for name in ('"Ana', "Quillon", '"Sam"', "</script><b>")
    )
    with browser() as phone:
        for code, status in cases.items():
            phone.open(f"{file.as_uri()}#{code}")
            assert phone.value(RESULT)[0] == status, code
        phone.open(f"{file.as_uri()}#{issued.code}")
        assert phone.value(RESULT)[0] in ("valid", "expired")
        phone.open(file.as_uri())
        pasted = json.dumps(f"https://casino.example/check#{valid[:40]}\n {valid[40:]}")
        phone.value(f"find('#code').value = {pasted}; find('button').click()")
        assert all(
            words in phone.value(RESULT)[1]
            for words in (MARKUP, "1 January 2999", "Fixed exam", "60 / 60")
        )
        assert phone.value(
            "[document.querySelectorAll('img, b').length, document.documentElement.scrollWidth]"
        ) == [0, 375]
        (tmp_path / "phone.png").write_bytes(phone.screenshot())
        phone.value("delete Crypto.prototype.subtle; find('button').click()")
        assert "cannot check signatures" in phone.value(RESULT)[1]
        assert {each.partition(":")[0] for each in phone.requests} <= {"file", "data"}


def test_the_app_says_when_the_page_is_out_of_date(records, school, ana, pcs, tmp_path, run):
    assert not why_out_of_date(records)
    assert run("verifier", "--output", tmp_path / "check.html").exit_code == 0
    certificate = school.certify(ana)
    assert not why_out_of_date(records)
    revoke(records, school.sam, certificate.id, "Left")
    assert "out of date" in why_out_of_date(records)
    export_verifier(records, tmp_path / "check.html", school.sam)
    pcs.merge(other := pcs.new(), records)
    assert not why_out_of_date(records) + why_out_of_date(other)
    add_supervisor(other, School.at(other).sam, "Kim", PASSWORD)
    export_verifier(other, tmp_path / "check.html")
    assert "out of date" in why_out_of_date(other)


def test_the_qr_code_becomes_a_link_once_there_is_an_address(records, school, ana):
    certificate = school.certify(ana)
    assert certificate.qr_text == certificate.code
    for typed in (
        "casino.example",
        "http://casino.example",
        "https://casino.example/#a",
        "https://a b",
    ):
        with pytest.raises(Malformed, match="must start with https"):
            change_policy(records, school.sam, checking_page=typed)
    change_policy(records, school.sam, checking_page=" https://casino.example/check ")
    link = certificates(records)[0].certificate.qr_text
    assert link == f"https://casino.example/check#{certificate.code}"
    assert verify(link, records, records.clock.today()).status == "valid"
