"""What an audit pack holds for a period and a group, as tables."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date

from trainer.blueprints.blueprint import Blueprint, default_blueprint
from trainer.blueprints.description import tries_words
from trainer.engine.house import House
from trainer.exams.attempt_text import terms_words
from trainer.exams.certificates import certificates
from trainer.exams.disputes import disputes
from trainer.exams.table_tests import table_tests
from trainer.i18n.messages import tr, tr_context, tr_plural
from trainer.i18n.prose import labelled, sentences
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.house_versions import code_of
from trainer.records.totals import IDLE_AFTER_MS
from trainer.reports import office_sheets
from trainer.reports.register import register
from trainer.reports.scope import Scope
from trainer.reports.sheet import Sheet, SheetColumn, Unit, Value
from trainer.site.audit_log import audit_log
from trainer.site.blueprints import began_adaptive, read_stored_blueprint
from trainer.site.entries import Act, Entry
from trainer.site.ledger import Ledger


class AuditPack:
    def __init__(self, records: Records, drills: Drills, scope: Scope) -> None:
        self._records, self._drills, self._scope = records, drills, scope
        self._people = [each for each in records.trainees.all() if scope.has(each)]
        ids, labels = {each.id for each in self._people}, records.trainees.labels()
        self._names = {
            id_: labels[id_] for id_, person in records.trainees.persons().items() if person in ids
        }
        self._attempts = office_sheets.real_attempts(records, scope)

    def makers(self) -> list[Callable[[], Sheet]]:
        """One for each table, so that the caller can show progress between them."""
        records, names = self._records, self._names
        active = [each for each in self._people if not each.is_archived]
        tests = [
            each
            for each in table_tests(records)
            if each.trainee in names and self._scope.covers(each.day)
        ]
        return [
            lambda: office_sheets.register_sheet(register(records, active)),
            lambda: office_sheets.pass_rates_sheet(self._attempts),
            lambda: office_sheets.attempts_sheet(self._attempts, names),
            lambda: office_sheets.table_tests_sheet(tests, names),
            self._rulings,
            self._certificates,
            self._hours,
            self._rules,
            self._exam_settings,
            self._log,
            self._keys,
        ]

    def houses(self) -> dict[str, House]:
        """By version: those that were in force in the period, or that an exam in it used."""
        chosen = self._in_force(Ledger(self._records).of_own_site(Act.HOUSE_SET))
        versions = [
            *(each.body["version"] for each in chosen),
            *(each.house_version for each in self._attempts),
        ]
        return {version: self._records.houses.get(version) for version in versions}

    def _in_force(self, entries: Sequence[Entry]) -> list[Entry]:
        """Those of the period, and the last one before it."""
        before = [each for each in entries if each.when.date() < (self._scope.first or date.min)]
        return before[-1:] + [each for each in entries if self._scope.covers(each.when.date())]

    def _rulings(self) -> Sheet:
        headings = [
            office_sheets.name_column(),
            SheetColumn("raised", tr("Date"), Unit.MOMENT, 2),
            SheetColumn("position", tr("Question"), Unit.COUNT),
            SheetColumn("reason", tr("Trainee's reason"), share=3),
            SheetColumn("state", tr("Status"), share=1.5),
            SheetColumn("by", tr("Supervisor"), share=1.5),
            SheetColumn("note", tr("Note"), share=3),
        ]
        sittings = {each.id for each in self._attempts}
        rows: list[list[Value]] = [
            [
                self._names[each.trainee],
                each.raised,
                each.position,
                each.reason,
                each.state,
                each.ruling and each.ruling.supervisor,
                each.ruling and each.ruling.note,
            ]
            for each in disputes(self._records)
            if each.trainee in self._names
            and (each.sitting in sittings or self._scope.covers(each.raised.date()))
        ]
        return Sheet(tr("Disputes"), headings, rows, "rulings")

    def _certificates(self) -> Sheet:
        """Every one that was issued, in force or revoked at some time in the period."""
        first, last = self._scope.first or date.min, self._scope.last or date.max
        headings = [
            office_sheets.name_column(),
            SheetColumn("id", tr("Certificate ID"), share=2.4),
            SheetColumn("issued", tr("Issued"), Unit.DAY, 1.4),
            SheetColumn("valid_until", tr("Valid until"), Unit.DAY, 1.4),
            SheetColumn("signed_by", tr("Signed by"), share=1.4),
            SheetColumn("status", tr("Status")),
            SheetColumn("revoked", tr("Revoked on"), Unit.DAY, 1.4),
            SheetColumn("reason", tr("Reason"), share=2.4),
        ]
        rows: list[list[Value]] = []
        for certificate, trainee, _, status, revocation, _ in certificates(self._records):
            revoked = revocation.when.date() if revocation else None
            if (
                trainee in self._names
                and certificate.issued <= last
                and first <= (revoked or certificate.expires)
            ):
                rows.append(
                    [
                        self._names[trainee],
                        certificate.id,
                        certificate.issued,
                        certificate.expires,
                        certificate.supervisor,
                        status.label,
                        revoked,
                        revocation.said("reason") if revocation else None,
                    ]
                )
        return Sheet(tr("Certificates"), headings, rows, "certificates")

    def _hours(self) -> Sheet:
        headings = [
            office_sheets.name_column(),
            SheetColumn("days", tr("Days with practice"), Unit.COUNT),
            SheetColumn("answered", tr("Answered"), Unit.COUNT),
            SheetColumn("practice", tr("Practice time"), Unit.HOURS),
        ]
        found = self._records.answers.practice_by_person(*self._scope.days, IDLE_AFTER_MS)
        rows = [(each.label, *found[each.id]) for each in self._people if each.id in found]
        return Sheet(tr("Training hours"), headings, rows, "hours")

    def _rules(self) -> Sheet:
        headings = [
            SheetColumn("since", tr("In force from"), Unit.MOMENT, 2),
            SheetColumn("house", tr("House"), share=2),
            SheetColumn("rules", tr("Rules version"), share=1.2),
            SheetColumn("status", tr("Status"), share=1.5),
        ]
        rows = [
            (
                each.when,
                each.body["name"],
                code_of(each.body["version"]),
                tr("Confirmed") if each.body["confirmed"] else tr("To be confirmed"),
            )
            for each in self._in_force(Ledger(self._records).of_own_site(Act.HOUSE_SET))
        ]
        return Sheet(tr("House rules"), headings, rows, "rules")

    def _exam_settings(self) -> Sheet:
        ledger, saved = Ledger(self._records), defaultdict[str, list[Entry]](list)
        saved[""] = [each for each in ledger.of_kinds(Act.SITE_FOUNDED) if each.id == ledger.site]
        for entry in ledger.of_own_site(Act.BLUEPRINT_SAVED, Act.EXAM_REMOVED):
            saved[entry.body.get("id", "")].append(entry)
        headings = [
            SheetColumn("since", tr("In force from"), Unit.MOMENT, 2),
            SheetColumn("exam", tr("Exam"), share=1.6),
            SheetColumn("terms", tr("Exam settings"), share=8),
        ]
        first, rows = default_blueprint(self._drills, is_adaptive=began_adaptive(ledger)), []

        def exam_in(entry: Entry) -> Blueprint:
            return first if entry.kind == Act.SITE_FOUNDED else read_stored_blueprint(entry.body)

        labels = {
            id_: exam_in(entry).label
            for id_, own in saved.items()
            for entry in own
            if entry.kind != Act.EXAM_REMOVED
        }
        for entry in (each for own in saved.values() for each in self._in_force(own)):
            if entry.kind != Act.EXAM_REMOVED:
                rows.append((entry.when, exam_in(entry).label, _terms(exam_in(entry))))
            elif self._scope.covers(entry.when.date()):
                rows.append(
                    (entry.when, labels.get(entry.body["id"], ""), tr("This exam was removed."))
                )
        for entry in self._in_force(ledger.of_own_site(Act.DEFAULT_EXAM_SET)):
            rows.append(
                (entry.when, labels.get(entry.body["id"], ""), tr("This exam became the default."))
            )
        return Sheet(tr("Exam settings"), headings, rows, "exam_settings")

    def _log(self) -> Sheet:
        """An altered entry has no date that can be believed, so it is always listed."""
        headings = [
            SheetColumn("written", tr("Date"), Unit.MOMENT, 2),
            SheetColumn("by", tr("Supervisor"), share=1.3),
            SheetColumn("action", tr("Action"), share=6),
            SheetColumn("signature", tr("Signature"), share=1.3),
        ]
        rows = [
            (
                line.when,
                line.supervisor,
                line.words,
                line.fault or tr_context("certificate", "Valid"),
            )
            for line in reversed(audit_log(self._records, self._drills))
            if line.when is None
            or (
                self._scope.covers(line.when.date())
                and (not line.trainee or line.trainee in self._names)
            )
        ]
        return Sheet(tr("Audit log"), headings, rows, "log")

    def _keys(self) -> Sheet:
        keyring = Ledger(self._records).keyring
        headings = [
            office_sheets.name_column(),
            SheetColumn("role", tr("Role"), share=1.2),
            SheetColumn("status", tr("Status"), share=1.2),
            SheetColumn("key", tr("Public key"), share=8),
        ]
        rows = [
            (
                keyring.name_of(id_),
                key.role.label,
                tr_context("person", "Active") if keyring.may_sign(id_) else tr("No longer in use"),
                key.public.hex(),
            )
            for id_, key in keyring.keys.items()
        ]
        return Sheet(tr("Public keys"), headings, rows, "keys")


def _terms(exam: Blueprint) -> str:
    months = tr_plural("{count} month", "{count} months", exam.valid_months)
    return sentences(
        terms_words(exam), tries_words(exam), labelled(tr("Certificate valid for"), months)
    )
