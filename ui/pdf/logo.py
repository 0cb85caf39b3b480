"""A site's logo: made from a user's picture, and painted on paper."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from trainer.base.errors import Refused
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from ui.pdf.writer import MM

PICTURE_PATTERNS = "*.png *.jpg *.jpeg *.bmp"
LOGO_ROOM = QSizeF(42 * MM, 15 * MM)
"""The most that a logo takes of a page's heading."""
LARGEST_LOGO_BYTES = 100_000

_FORMATS = (b"png", b"jpeg", b"bmp")
_LARGEST_FILE_MB = 20
_MOST_MEGAPIXELS = 30
_STORED_SIZE = QSize(720, 360)
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


def logo_from_file(file: Path) -> bytes:
    """Turn a picture into a PNG that is small enough to store and to sync."""
    picture = _read_picture(file)
    room = _STORED_SIZE.boundedTo(picture.size())
    while len(png := _as_png(picture, room)) > LARGEST_LOGO_BYTES:
        room *= 0.85
    return png


def paint_logo(painter: QPainter, room: QRectF, logo: bytes, *, is_centred: bool = False) -> None:
    """Paint it as large as fits, in the middle of the room or at its right."""
    picture = QImage.fromData(logo)
    rect = QRectF(room.topLeft(), QSizeF(picture.size()).scaled(room.size(), _KEEP_SHAPE))
    rect.moveCenter(room.center())
    if not is_centred:
        rect.moveRight(room.right())
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    painter.drawImage(rect, picture)


def _read_picture(file: Path) -> QImage:
    name, buffer = quoted(file.name), QBuffer()
    buffer.setData(_read_bytes(file))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if reader.format().data() not in _FORMATS:
        raise Refused(
            tr("The file {name} is not a PNG, JPEG or BMP picture. Choose another file.", name=name)
        )
    if reader.size().width() * reader.size().height() > _MOST_MEGAPIXELS * 10**6:
        raise Refused(
            tr(
                "The picture {name} has more than {maximum} megapixels. Choose a smaller picture.",
                name=name,
                maximum=_MOST_MEGAPIXELS,
            )
        )
    picture = reader.read()
    if picture.isNull():
        raise Refused(tr("The picture {name} is damaged. Choose another file.", name=name))
    return picture


def _read_bytes(file: Path) -> bytes:
    name, most = quoted(file.name), _LARGEST_FILE_MB * 10**6
    try:
        with file.open("rb") as stream:
            content = stream.read(most + 1)
    except OSError:
        raise Refused(
            tr(
                "The file {name} cannot be opened. Check that it exists and that you may read it.",
                name=name,
            )
        ) from None
    if len(content) > most:
        raise Refused(
            tr(
                "The file {name} is larger than {maximum} MB. Choose a smaller picture.",
                name=name,
                maximum=_LARGEST_FILE_MB,
            )
        )
    return content


def _as_png(picture: QImage, room: QSize) -> bytes:
    """Only the pixels are copied, so the file's comments and colour profile are left behind."""
    size = picture.size().scaled(room, _KEEP_SHAPE).expandedTo(QSize(1, 1))
    plain = QImage(size, QImage.Format.Format_ARGB32)
    plain.fill(Qt.GlobalColor.transparent)
    with QPainter(plain) as painter:
        painter.drawImage(
            0, 0, picture.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        )
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, QByteArray(b"png")).write(plain)
    return bytes(buffer.data().data())
