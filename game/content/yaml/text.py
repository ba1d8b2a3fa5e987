"""The text of a YAML file, whatever its editor saved it as."""

import re
from pathlib import Path

from game.files import MEGABYTE, decode, encoding_of, read_bytes
from game.problems import BadInput, Problem

MOST_BYTES = 4 * MEGABYTE
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def read_yaml_text(path: Path) -> tuple[str, str]:
    """The file's text, with every line ending as a newline, and its encoding. Raises BadInput."""
    raw = read_bytes(path, MOST_BYTES)
    encoding = encoding_of(raw)
    text = re.sub("\r\n|[\r\u2028\u2029]", "\n", decode(raw, path, encoding))
    # Files that were joined end to end have a byte order mark at the start of a later line.
    text = text.lstrip("\ufeff").replace("\n\ufeff", "\n")
    if stray := CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, stray.start())
        cause = f"the control character U+{ord(stray[0]):04X} has no place in a text file"
        raise BadInput(Problem(path, f"line {line + 1}", cause))
    return text, encoding


def quoted(text: str) -> str:
    """A user's text as a message shows it: short, on one line, and in quotes."""
    short = text if len(text) <= 60 else text[:57] + "..."
    return "'" + CONTROL_CHARACTER.sub("?", short.replace("\n", " ")) + "'"
