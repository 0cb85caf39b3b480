"""The app's own icon, as each system's kind of file. All three hold PNG pictures."""

import struct
from pathlib import Path

_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write_icon(file: Path) -> Path:
    """Write the icon in the format that the file's ending names."""
    from ui.pdf.headless import ensure_qt

    ensure_qt()
    file.write_bytes({".png": lambda: _png(256), ".ico": _ico, ".icns": _icns}[file.suffix]())
    return file


def _png(pixels: int) -> bytes:
    from PySide6.QtCore import QBuffer, Qt
    from PySide6.QtGui import QImageWriter

    from ui.launch.icon import icon_picture

    picture = icon_picture(max(pixels, 256)).scaledToWidth(
        pixels, Qt.TransformationMode.SmoothTransformation
    )
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(picture)
    return bytes(buffer.data().data())


def _ico() -> bytes:
    index, pictures = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    for size in _ICO_SIZES:
        picture, place = _png(size), 6 + 16 * len(_ICO_SIZES) + len(pictures)
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), place)
        pictures += picture
    return index + pictures


def _icns() -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return block(b"icns", b"".join(block(kind, _png(size)) for kind, size in _ICNS_SIZES.items()))
