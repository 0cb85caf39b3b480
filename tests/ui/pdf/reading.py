"""Reading a PDF back as a viewer or a phone would. A test skips where poppler is absent."""

import re
import shutil
import subprocess

import pytest
import zxingcpp


def pdf_text(file, page=None):
    """Laid out as on paper, with a form feed after each page."""
    pages = ["-f", page, "-l", page] if page else []
    return _poppler("pdftotext", "-layout", "-enc", "UTF-8", *pages, file, "-").decode()


def pdf_pages(file):
    return pdf_text(file).split("\f")[:-1]


def page_size(file):
    """In points."""
    size = re.search(rb"Page size: +([\d.]+) x ([\d.]+)", _poppler("pdfinfo", file))
    return round(float(size[1])), round(float(size[2]))


def fonts_embedded(file):
    """For each font, whether the file holds it."""
    return [line.split()[-5] == b"yes" for line in _poppler("pdffonts", file).splitlines()[2:]]


def decode_qr(file, page=1, dpi=150):
    """The text of the page's QR code, or None if none can be read."""
    picture = _poppler("pdftoppm", "-gray", "-r", dpi, "-f", page, "-l", page, file)
    header = re.match(rb"P5\s(\d+) (\d+)\s255\s", picture)
    pixels = memoryview(picture[header.end() :]).cast("B", (int(header[2]), int(header[1])))
    found = zxingcpp.read_barcodes(pixels, formats=zxingcpp.BarcodeFormat.QRCode)
    return found[0].text if found else None


def _poppler(program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    command = [program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=True).stdout
