"""The cells of tile layers: decoded, and joined into one grid the size of the board."""

import base64
import os
import struct
import sys
import zlib
from array import array
from collections.abc import Iterable
from dataclasses import dataclass

from game.content import limits
from game.content.tiled.node import Node, quoted
from game.files import MEGABYTE

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# Left, top, width and height, in Tiled's squares.
Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class Chunk:
    """A chunk of an infinite layer, or the whole of a finite one, not yet decoded."""

    node: Node
    box: Box
    encoding: str
    compression: str


def check_size(node: Node, width: int, height: int, what: str) -> None:
    if max(width, height) > limits.MAX_MAP_LENGTH:
        limit = f"{limits.MAX_MAP_LENGTH}x{limits.MAX_MAP_LENGTH}"
        node.refuse(f"{what} {width}x{height} squares, past the limit of {limit}")


def check_total(node: Node, cells: int) -> None:
    if cells > limits.MAX_CELLS:
        limit = limits.MAX_FILE_BYTES // MEGABYTE
        node.refuse(f"the tile layers are past the limit of {limit} MB once unpacked")


def chunks_of(layer: Node, size: tuple[int, int] | None) -> list[Chunk]:
    """`size` is that of the map, or None if it is infinite."""
    data = layer.child("data")
    if data is None:
        return []
    left, top = layer.whole("x", 0), layer.whole("y", 0)
    boxes = [
        (chunk, (left + chunk.whole("x"), top + chunk.whole("y"), *_size(chunk, None)))
        for chunk in data.children("chunk")
    ]
    if not boxes and (size or (data.element.text or "").strip()):
        boxes = [(data, (left, top, *_size(layer, size)))]
    return [Chunk(node, box, data.text("encoding", "csv"), data.text("compression")) for node, box in boxes]


def _size(node: Node, default: tuple[int, int] | None) -> tuple[int, int]:
    width = node.whole("width", default[0] if default else None, low=1)
    height = node.whole("height", default[1] if default else None, low=1)
    check_size(node, width, height, f"the {node.tag} is")
    return width, height


def decode(chunk: Chunk) -> "array[int]":
    # pytmx imports pygame, which is slow to load and greets on stdout unless told not to.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pytmx.pytmx import unpack_gids

    node, text = chunk.node, (chunk.node.element.text or "").strip()
    if chunk.encoding == "csv":
        text = text.removesuffix(",")
        _check_count(chunk, text.count(",") + 1 if text else 0)
        try:
            return array("I", unpack_gids(text, "csv"))
        except (ValueError, OverflowError):
            bad = next(word for word in text.split(",") if not _is_cell(word))
            node.refuse(f"{quoted(bad.strip())} in the tile data is not a tile number")
    if chunk.encoding != "base64":
        node.refuse(f"the encoding {quoted(chunk.encoding)} is unknown; use CSV or Base64")
    count = chunk.box[2] * chunk.box[3]
    # Several times what Base64 needs. pytmx would make a list of however much it is given.
    if not chunk.compression and len(text) > 32 * count + 4096:
        node.refuse(f"has too many tiles, past the limit of its {chunk.box[2]}x{chunk.box[3]} squares")
    try:
        if chunk.compression:
            data = _unpack(chunk, base64.b64decode(text), 4 * count)
            gids = struct.unpack(f"<{len(data) // 4}I", data)
        else:
            gids = unpack_gids(text, "base64")
    except ValueError:
        node.refuse("the tile data is not valid Base64")
    except struct.error:
        node.refuse("the tile data ends in the middle of a tile")
    _check_count(chunk, len(gids))
    return array("I", gids)


def _is_cell(word: str) -> bool:
    try:
        return 0 <= int(word) < 1 << 32
    except ValueError:
        return False


def _check_count(chunk: Chunk, found: int) -> None:
    _, _, width, height = chunk.box
    if found != width * height:
        chunk.node.refuse(f"has {found} tiles, but {width}x{height} squares need {width * height}")


def _unpack(chunk: Chunk, data: bytes, size: int) -> bytes:
    """Decompresses no more than `size` bytes. pytmx has no such limit, and no zstd."""
    node, kind = chunk.node, chunk.compression
    if kind not in ("zlib", "gzip", "zstd"):
        node.refuse(f"the compression {quoted(kind)} is unknown; use zlib, gzip or zstd")
    # The window bits accept a zlib header or a gzip one.
    unpacker = zstd.ZstdDecompressor() if kind == "zstd" else zlib.decompressobj(zlib.MAX_WBITS | 32)
    try:
        unpacked = unpacker.decompress(data, size + 1)
    except (zlib.error, zstd.ZstdError):
        node.refuse(f"the {kind} compressed tile data is damaged")
    if len(unpacked) > size:
        squares = f"{chunk.box[2]}x{chunk.box[3]}"
        node.refuse(f"the compressed data unpacks to too many tiles, past the limit of its {squares} squares")
    if not unpacker.eof:
        node.refuse(f"the {kind} compressed tile data is cut short")
    return unpacked


def painted_box(chunks: Iterable[tuple[Box, "array[int]"]]) -> Box | None:
    """The box around every cell that is not empty."""
    xs: list[int] = []
    ys: list[int] = []
    for (left, top, width, height), cells in chunks:
        data, stride = cells.tobytes(), 4 * width
        if not data.strip(b"\0"):
            continue
        # Laying the rows over each other shows which columns are painted.
        columns = 0
        for row in range(height):
            columns |= int.from_bytes(data[row * stride : (row + 1) * stride], "little")
        xs += [left + ((columns & -columns).bit_length() - 1) // 32, left + (columns.bit_length() - 1) // 32]
        first, last = len(data) - len(data.lstrip(b"\0")), len(data.rstrip(b"\0")) - 1
        ys += [top + first // stride, top + last // stride]
    return (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1) if xs else None


def join(chunks: Iterable[tuple[Box, "array[int]"]], board: Box) -> "array[int]":
    board_left, board_top, board_width, board_height = board
    grid = array("I", [0]) * (board_width * board_height)
    for (left, top, width, height), cells in chunks:
        start, stop = max(left, board_left), min(left + width, board_left + board_width)
        if start >= stop:
            continue
        for y in range(max(top, board_top), min(top + height, board_top + board_height)):
            source = (y - top) * width - left
            target = (y - board_top) * board_width - board_left
            grid[target + start : target + stop] = cells[source + start : source + stop]
    return grid
