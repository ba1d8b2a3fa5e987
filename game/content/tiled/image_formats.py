"""Measures an image from its header, and checks that the rest is whole, without decoding its pixels."""

import re
import struct
import zlib
from collections.abc import Iterator

from game.content.tiled.limits import MAX_PARTS, MEGABYTE

_PNG = b"\x89PNG\r\n\x1a\n"
# For each PNG colour type, its channels and the bit depths that it allows.
_PNG_TYPES = {
    0: (1, (1, 2, 4, 8, 16)),
    2: (3, (8, 16)),
    3: (1, (1, 2, 4, 8)),
    4: (2, (8, 16)),
    6: (4, (8, 16)),
}
# The passes of an interlaced PNG: first column, first row, and the steps between them.
_ADAM7 = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
_JPEG_MARKER = re.compile(rb"\xff[\x01-\xfe]")
_CUT_SHORT = "it is cut short"


class BrokenImage(Exception):
    """The message is the cause."""


def measure(data: bytes) -> tuple[int, int]:
    try:
        if data.startswith(_PNG):
            width, height = struct.unpack_from(">II", data, 16)
        elif data.startswith(b"\xff\xd8"):
            height, width = struct.unpack_from(">HH", data, _jpeg_frame(data) + 5)
        elif data.startswith(b"GIF8"):
            width, height = _gif_size(data)
        elif data.startswith(b"BM"):
            width, height = struct.unpack_from("<HH" if data[14] == 12 else "<ii", data, 18)
        elif data.startswith(b"RIFF") and data[8:12] == b"WEBP":
            width, height = _webp_size(data)
        elif data.startswith(b"version https://git-lfs"):
            raise BrokenImage("it is a Git LFS pointer; fetch the real file")
        else:
            raise BrokenImage("it is not a PNG, JPEG, GIF, BMP or WebP picture")
    except (struct.error, IndexError):
        raise BrokenImage(_CUT_SHORT) from None
    if width <= 0 or not height:
        raise BrokenImage("it has no pixels")
    # A BMP stored from the top down has a negative height.
    return width, abs(height)


def verify(data: bytes) -> None:
    """Call this only once the size from `measure` has been accepted."""
    try:
        if data.startswith(_PNG):
            _verify_png(data)
        elif not _is_whole(data):
            raise BrokenImage(_CUT_SHORT)
    except (struct.error, IndexError):
        raise BrokenImage(_CUT_SHORT) from None
    except zlib.error:
        raise BrokenImage("its pixel data is damaged") from None


def _is_whole(data: bytes) -> bool:
    if data.startswith(b"\xff\xd8"):
        scan = data.find(b"\xff\xda", _jpeg_frame(data))
        return scan > 0 and data.find(b"\xff\xd9", scan) > 0
    if data.startswith(b"GIF8"):
        at = _gif_frame(data)
        return _after_gif_blocks(data, at + 11 + _gif_palette(data[at + 9])) <= len(data)
    if data.startswith(b"BM"):
        width, height = measure(data)
        start = int.from_bytes(data[10:14], "little")
        bits, packing = (data[24], 0) if data[14] == 12 else struct.unpack_from("<HI", data, 28)
        if bits not in (1, 2, 4, 8, 15, 16, 24, 32) or packing > 3:
            raise BrokenImage("it is a kind of BMP that cannot be read; save it as PNG")
        return len(data) >= start + (2 if packing in (1, 2) else (width * bits + 31) // 32 * 4 * height)
    return len(data) >= 8 + int.from_bytes(data[4:8], "little")


def _jpeg_frame(data: bytes) -> int:
    at = 2
    for _ in range(MAX_PARTS):
        marker = _JPEG_MARKER.search(data, at)
        if not marker:
            break
        at, kind = marker.start(), marker[0][1]
        if kind in (0xC0, 0xC1, 0xC2):
            return at
        if 0xC3 <= kind <= 0xCF and kind not in (0xC4, 0xCC):
            raise BrokenImage("it is a kind of JPEG that cannot be read; save it as PNG")
        at += 2 + int.from_bytes(data[at + 2 : at + 4], "big")
    raise BrokenImage(_CUT_SHORT)


def _gif_palette(flags: int) -> int:
    return 6 << (flags & 7) if flags & 0x80 else 0


def _after_gif_blocks(data: bytes, at: int) -> int:
    for _ in range(MAX_PARTS):
        if not data[at]:
            return at + 1
        at += data[at] + 1
    raise BrokenImage("it has too many blocks")


def _gif_frame(data: bytes) -> int:
    at = 13 + _gif_palette(data[10])
    for _ in range(8):
        if data[at] == ord("!"):
            at = _after_gif_blocks(data, at + 2)
    if data[at] != ord(","):
        raise BrokenImage("it holds no picture")
    return at


def _gif_size(data: bytes) -> tuple[int, int]:
    # The decoder allocates for the first frame, whatever size the header gives.
    screen, frame = struct.unpack_from("<HH", data, 6), struct.unpack_from("<HH", data, _gif_frame(data) + 5)
    return max(screen[0], frame[0]), max(screen[1], frame[1])


def _webp_size(data: bytes) -> tuple[int, int]:
    kind = data[12:16]
    if kind == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if kind == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF


def _png_chunks(data: bytes) -> Iterator[tuple[bytes, memoryview]]:
    view, at = memoryview(data), len(_PNG)
    for _ in range(MAX_PARTS):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"IEND":
            return
        end = at + 8 + length
        (checksum,) = struct.unpack_from(">I", data, end)
        # A capital marks a chunk that decoders cannot do without. They forgive damage in the others.
        needed = kind[:1].isupper()
        known = kind in (b"IHDR", b"PLTE", b"IDAT")
        if not kind.isalpha() or (needed and (not known or zlib.crc32(view[at + 4 : end]) != checksum)):
            raise BrokenImage("its data is damaged")
        yield kind, view[at + 8 : end]
        at = end + 4
    raise BrokenImage("it has too many chunks")


def _png_rows(header: memoryview) -> list[int]:
    """The length of every stored row, with its filter byte."""
    width, height, depth, colour, packing, filtering, interlaced = struct.unpack(">IIBBBBB", header)
    channels, depths = _PNG_TYPES.get(colour, (0, ()))
    if depth not in depths or packing or filtering or interlaced > 1:
        raise BrokenImage("its header is damaged")
    rows: list[int] = []
    for left, top, across, down in _ADAM7 if interlaced else ((0, 0, 1, 1),):
        if columns := len(range(left, width, across)):
            rows += [1 + (columns * channels * depth + 7) // 8] * len(range(top, height, down))
    return rows


def _verify_png(data: bytes) -> None:
    chunks = _png_chunks(data)
    kind, header = next(chunks, (b"", memoryview(b"")))
    if kind != b"IHDR":
        raise BrokenImage("its header is damaged")
    rows = _png_rows(header)
    needs_palette = header[9] == 3
    size, done, row_start, lengths = sum(rows), 0, 0, iter(rows)
    inflater = zlib.decompressobj()
    for kind, body in chunks:
        needs_palette = needs_palette and kind != b"PLTE"
        if kind != b"IDAT":
            continue
        if needs_palette:
            raise BrokenImage("its palette is missing")
        # Small steps keep both the memory and any surplus data bounded.
        for start in range(0, len(body), MEGABYTE // 64):
            if done >= size or inflater.eof:
                break
            piece = inflater.decompress(body[start : start + MEGABYTE // 64])
            while row_start < min(size, done + len(piece)):
                if piece[row_start - done] > 4:
                    raise BrokenImage("its pixel data is damaged")
                row_start += next(lengths)
            done += len(piece)
    if done < size:
        raise BrokenImage(_CUT_SHORT)
