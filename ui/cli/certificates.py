import json
import sys
from pathlib import Path

import click

from trainer.base.errors import Refused
from trainer.i18n.messages import Message, tr
from ui.cli import options


@click.command(help=Message("List the certificates, or save them as a PDF.").text)
@click.option("--id", "id_", metavar="ID", help=Message("Only this certificate.").text)
@click.option(
    "--output",
    metavar="FILE",
    help=Message(
        "Save a PDF of the certificate given by --id, or of every valid certificate."
    ).text,
)
@options.paper
@options.as_json
def certificates(id_: str | None, output: str | None, paper: str | None, as_json: bool) -> None:
    from trainer.exams import certificates as issued
    from trainer.i18n.prose import quoted
    from trainer.site.logo import site_logo
    from ui.cli.certificate_text import certificates_text, write_listing
    from ui.cli.signing_in import supervised_records

    if output is not None and not output.lower().endswith(".pdf"):
        raise Refused(tr("The file name {name} must end in .pdf.", name=quoted(output)))
    with supervised_records() as records:
        found = issued.certificates(records) if records else []
        logo = site_logo(records) if records else None
    if id_ is not None:
        found = [issued.pick(found, id_)]
    if output is not None:
        from ui.pdf.headless import ensure_qt

        ensure_qt()
        from ui.pdf.certificate import font_warning, write_issued
        from ui.pdf.paper import PaperSize
        from ui.pdf.writer import Output

        found = [each for each in found if id_ or each.is_printable]
        write_issued(Output(Path(output), logo), found, PaperSize(paper) if paper else None)
        if warning := font_warning([each.certificate.name for each in found]):
            click.echo(warning, err=True)
    click.echo(json.dumps(write_listing(found)) if as_json else certificates_text(found))


@click.command(
    help=Message(
        "Check the code or the ID of a certificate. The exit code is 0 only if it is valid."
    ).text
)
@click.argument("code")
@click.option(
    "--keys", metavar="FILE", help=Message("Also trust the public keys that a site exported.").text
)
@options.as_json
def verify(code: str, keys: str | None, as_json: bool) -> None:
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


@click.command(
    help=Message("Print the site's public keys, for `verify --keys` on another PC.").text
)
@click.option("--output", metavar="FILE", help=Message("Save the keys in a file.").text)
def keys(output: str | None) -> None:
    from trainer.base.output_files import write_text_file
    from trainer.exams.site_keys import write_site_keys
    from trainer.records import records_if_any

    with records_if_any(folder := options.chosen_folder()) as records:
        if records is None:
            raise Refused(tr("There are no records in {folder}.", folder=folder))
        text = write_site_keys(records)
    if output is None:
        click.echo(text)
    else:
        write_text_file(Path(output), text)
