"""What a list of saves shows of a record: its name, its title and a thumbnail."""

import base64
import struct
import zlib
from typing import Any, NamedTuple

from game.records.format.shapes import Form, Maybe, Scope, Shape, Text

_PNG = b"\x89PNG\r\n\x1a\n"
_LARGEST_THUMBNAIL = 1024
_MOST_THUMBNAIL_BYTES = 4 << 20
_BYTES_A_PIXEL = {2: 3, 6: 4}
_END = struct.pack(">I4sI", 0, b"IEND", zlib.crc32(b"IEND"))


class Cover(NamedTuple):
    name: str
    title: str
    thumbnail: bytes | None


class _Thumbnail(Shape):
    """A battle is never refused for its picture: one that is not sound is left out."""

    def write(self, value: Any, before: Any = None) -> str | None:
        return base64.b64encode(value).decode("ascii") if _is_sound_png(value) else None

    def read(self, data: Any, scope: Scope, before: Any = None) -> bytes | None:
        try:
            png = base64.b64decode(Text().read(data, scope))
        except ValueError:
            return None
        return png if _is_sound_png(png) else None


COVER = Form(Cover, name=Text(), title=Text(), thumbnail=Maybe(_Thumbnail()))


def _is_sound_png(png: bytes) -> bool:
    """Whether it is a whole, small PNG in plain RGB or RGBA, which the screen can load without a care."""
    if not png.startswith(_PNG) or not png.endswith(_END) or len(png) > _MOST_THUMBNAIL_BYTES:
        return False
    try:
        chunks = _chunks(png[len(_PNG) : -len(_END)])
        width, height, depth, colour, *methods = struct.unpack(">IIBBBBB", chunks[0][1])
        small = 0 < min(width, height) <= max(width, height) <= _LARGEST_THUMBNAIL
        if not small or depth != 8 or any(methods):
            return False
        row = 1 + width * _BYTES_A_PIXEL[colour]
        stream = zlib.decompressobj()
        rows = stream.decompress(b"".join(data for kind, data in chunks if kind == b"IDAT"), row * height + 1)
    except (ValueError, LookupError, struct.error, zlib.error):
        return False
    kinds = [kind for kind, _ in chunks]
    notes = [kind for kind in kinds[1:] if kind != b"IDAT"]
    in_order = kinds == [b"IHDR", *notes, *[b"IDAT"] * kinds.count(b"IDAT")]
    known = set(notes) <= {b"sRGB", b"gAMA", b"cHRM", b"pHYs", b"tEXt", b"tIME", b"bKGD"}
    return in_order and known and stream.eof and len(rows) == row * height and max(rows[::row]) <= 4


def _chunks(data: bytes) -> list[tuple[bytes, bytes]]:
    chunks, at = [], 0
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if struct.unpack_from(">I", data, end) != (zlib.crc32(data[at + 4 : end]),):
            raise ValueError("a chunk's checksum does not match")
        chunks.append((kind, data[at + 8 : end]))
        at = end + 4
    return chunks
