"""The audit pack: one ZIP with a PDF, a workbook, the house files and the public keys."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from drills.registry import DRILLS
from trainer.base.output_files import replacing
from trainer.engine.house import House
from trainer.exams.site_keys import write_site_keys
from trainer.houses.settings import settings_in
from trainer.houses.toml_files import house_file_text
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from trainer.records import Records
from trainer.records.house_versions import code_of
from trainer.reports.audit_sheets import AuditPack
from trainer.reports.scope import Scope
from trainer.reports.sheet import Sheet, SheetColumn
from trainer.reports.spreadsheets import file_ending, write_xlsx
from trainer.site.logo import site_logo
from trainer.site.settings import the_site
from ui.pdf.blocks import Block, Heading, Text
from ui.pdf.document import write_document
from ui.pdf.reports import sheet_blocks
from ui.pdf.writer import Output

_ON_PAPER = (
    "name",
    "staff_id",
    "status",
    "valid_until",
    "source",
    "table_test",
    "licence",
    "licence_until",
)
_ROWS_AT_A_TIME = 400


def write_audit_pack(
    file: Path,
    records: Records,
    scope: Scope,
    on_progress: Callable[[float], object] = lambda share: None,
) -> None:
    """`on_progress` raises to cancel, and no file is then left. Qt must be running."""
    file_ending(file, [".zip"])
    pack, site, is_sample = (
        AuditPack(records, DRILLS, scope),
        the_site(records).name,
        records.actions.are_a_sample(),
    )
    makers, sheets, houses = pack.makers(), [], pack.houses()
    for done, make in enumerate(makers):
        on_progress(0.4 * done / len(makers))
        sheets.append(make())
    created = tr("Created on {date}", date=date_text(records.clock.today()))
    subtitle = dotted(site, scope.group or tr("All groups"), scope.period_words, created)
    about = Sheet(
        tr("About this report"), [SheetColumn("about", tr("Audit pack"), share=9)], [[subtitle]]
    )
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        on_progress(0.4)
        write_xlsx(
            folder / "audit.xlsx",
            [each.as_sample() if is_sample else each for each in (*sheets, about)],
        )
        blocks = _blocks(sheets, houses, lambda share: on_progress(0.5 + 0.45 * share))
        write_document(
            Output(folder / "audit.pdf", site_logo(records)),
            tr("Audit pack"),
            blocks,
            subtitle=subtitle,
            is_sample=is_sample,
        )
        on_progress(0.98)
        with replacing(file) as draft, ZipFile(draft, "w", ZIP_DEFLATED) as archive:
            for name in ("audit.pdf", "audit.xlsx"):
                archive.write(folder / name, name)
            archive.writestr("public-keys.json", write_site_keys(records))
            for version, house in houses.items():
                archive.writestr(f"rules-{code_of(version)}.toml", house_file_text(house))


def _blocks(
    sheets: Sequence[Sheet], houses: Mapping[str, House], on_progress: Callable[[float], object]
) -> Iterator[Block]:
    """Long tables come in pieces, so that the work can be cancelled between them."""
    yield Text(
        tr(
            "The register shows the state on the day of this report. "
            "All other tables cover the period. The workbook has the same tables."
        )
    )
    done, total = 0, sum(len(each.rows) for each in sheets) or 1
    for whole in sheets:
        sheet = whole.only(*_ON_PAPER) if whole.id == "register" else whole
        for start in range(0, len(sheet.rows) or 1, _ROWS_AT_A_TIME):
            on_progress((done + start) / total)
            piece = sheet._replace(rows=sheet.rows[start : start + _ROWS_AT_A_TIME])
            yield from sheet_blocks(piece, tr("There are none in this period."))[bool(start) :]
        done += len(sheet.rows)
    for version, house in houses.items():
        yield Heading(dotted(house.name, tr("Rules version {version}", version=code_of(version))))
        yield from (
            Text(each.marked_sentence(house))
            for each in settings_in(house)
            if each.is_on_rule_sheet and each.is_worth_stating(house)
        )
