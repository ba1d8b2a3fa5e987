"""The text of a YAML file, whatever its editor saved it as."""

import codecs
import re
from pathlib import Path

from game.problems import BadInput, Problem

MOST_MEGABYTES = 4
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")

# UTF-32 comes first, because its mark begins like that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_KANA = re.compile("[ぁ-ヶ]")


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    """A file's content, if it is an ordinary file within the limit. Raises BadInput."""
    limit = most_megabytes * 2**20
    try:
        if not path.is_file():
            raise BadInput(Problem(path, "", "this is not a file" if path.exists() else "no such file"))
        if path.stat().st_size > limit:
            raise BadInput(Problem(path, "", f"the file is over the limit of {most_megabytes} MB"))
        return path.read_bytes()
    except OSError as error:
        raise BadInput(Problem(path, "", f"cannot be read: {error.strerror}")) from None


def read_text(path: Path) -> str:
    """The file's text, with every line ending as a newline. Raises BadInput."""
    raw = read_bytes(path, MOST_MEGABYTES)
    encoding = _encoding_of(raw)
    try:
        text = _tidy(raw.decode(encoding))
    except UnicodeDecodeError as error:
        line = _tidy(raw[: error.start].decode(encoding, "replace")).count("\n")
        shown = quoted(_tidy(raw.decode(encoding, "replace")).split("\n")[line].strip())
        cause = f"{shown} is not {encoding.upper()} text; save the file with the encoding UTF-8"
        raise BadInput(Problem(path, f"line {line + 1}", cause)) from None
    if stray := CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, stray.start())
        cause = f"the control character U+{ord(stray[0]):04X} has no place in a text file"
        raise BadInput(Problem(path, f"line {line + 1}", cause))
    return text


def quoted(text: str) -> str:
    """A user's text as a message shows it: short, on one line, and in quotes."""
    short = text if len(text) <= 60 else text[:57] + "..."
    return "'" + CONTROL_CHARACTER.sub("?", short.replace("\n", " ")) + "'"


def _tidy(text: str) -> str:
    text = re.sub("\r\n|[\r\u2028\u2029]", "\n", text)
    # Files that were joined end to end have a byte order mark at the start of a later line.
    return text.lstrip("\ufeff").replace("\n\ufeff", "\n")


def _encoding_of(raw: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if raw.startswith(mark):
            return encoding
    start = raw[:1024]
    if start.count(0) > len(start) // 8:
        return "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    return "cp932" if _is_shift_jis(raw) else "utf-8"


def _is_shift_jis(raw: bytes) -> bool:
    """Only kana tell Shift-JIS from other old encodings, which are refused since a guess could garble."""
    if any(_decoded(line, "utf-8") for line in raw.splitlines() if not line.isascii()):
        return False
    return bool(_KANA.search(_decoded(raw, "cp932")))


def _decoded(raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        return ""
