import json
import sys
from pathlib import Path

import click

from trainer.base.errors import Refused
from ui.cli import options


@click.command()
@click.option("--id", "id_", metavar="ID", help="Only this certificate.")
@click.option("--output", metavar="FILE", help="Write a PDF: of --id, or of every valid one.")
@options.paper
@options.as_json
def certificates(id_: str | None, output: str | None, paper: str | None, as_json: bool) -> None:
    """List certificates, or write them as a PDF."""
    from trainer.exams import certificates as issued
    from trainer.i18n.prose import quoted
    from ui.cli.certificate_text import certificates_text, write_listing
    from ui.cli.signing_in import supervised_records

    if output is not None and not output.lower().endswith(".pdf"):
        raise Refused(f"A certificate is a PDF, so {quoted(output)} must end in .pdf.")
    with supervised_records() as records:
        found = issued.certificates(records) if records else []
    if id_ is not None:
        found = [issued.pick(found, id_)]
    if output is not None:
        from ui.pdf.headless import ensure_qt

        ensure_qt()
        from ui.pdf.certificate import font_warning, write_issued
        from ui.pdf.paper import PaperSize

        found = [each for each in found if id_ or each.is_printable]
        write_issued(Path(output), found, PaperSize(paper) if paper else None)
        if warning := font_warning([each.certificate.name for each in found]):
            click.echo(warning, err=True)
    click.echo(json.dumps(write_listing(found)) if as_json else certificates_text(found))


@click.command()
@click.argument("code")
@click.option("--keys", metavar="FILE", help="Also trust the public keys that a site exported.")
@options.as_json
def verify(code: str, keys: str | None, as_json: bool) -> None:
    """Check a certificate's code or id. Exits 0 only if it is genuine and in force."""
    from trainer.base.clock import Clock
    from trainer.exams import verification
    from trainer.exams.certificates import Status
    from trainer.exams.site_keys import read_site_keys
    from trainer.records import records_if_any

    others = read_site_keys(Path(keys)) if keys else None
    with records_if_any(options.chosen_folder()) as records:
        verdict = verification.verify(code, records, Clock().today(), others)
    is_valid = verdict.status is Status.VALID
    if as_json:
        click.echo(json.dumps(verification.write_verdict(verdict)))
    click.echo(" ".join([verdict.sentence, *verdict.caveats]), err=as_json or not is_valid)
    sys.exit(0 if is_valid else 1)


@click.command()
@click.option("--output", metavar="FILE", help="Write them to a file.")
def keys(output: str | None) -> None:
    """Print the site's public keys, for `verify --keys` on another PC."""
    from trainer.base.output_files import write_text_file
    from trainer.exams.site_keys import write_site_keys
    from trainer.records import records_if_any

    with records_if_any(folder := options.chosen_folder()) as records:
        if records is None:
            raise Refused(f"There are no records in {folder}.")
        text = write_site_keys(records)
    if output is None:
        click.echo(text)
    else:
        write_text_file(Path(output), text)
