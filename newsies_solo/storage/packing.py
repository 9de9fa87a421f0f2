"""Data as one short line of letters and digits, which takes little room and gives no secret away.

It is no cipher: only deflate and base64.
"""

import json
import zlib
from base64 import b64decode, b64encode
from typing import Any

from newsies_solo.safe_text import control_character, defused
from newsies_solo.storage.files import LARGEST_FILE, strings

# Every answer packs twice, and slower levels save only a tenth.
_LEVEL = 1


def pack(data: bytes, like: bytes = b"") -> str:
    """What it shares with `like` takes almost no room, but `like` is then needed to unpack it."""
    packer = zlib.compressobj(_LEVEL, zdict=like)
    return b64encode(packer.compress(data) + packer.flush()).decode()


def unpack(packed: str, like: bytes = b"") -> bytes:
    """Raises ValueError if it is not what was packed."""
    unpacker = zlib.decompressobj(zdict=like)
    try:
        data = unpacker.decompress(b64decode(packed), LARGEST_FILE)
    except zlib.error as error:
        raise ValueError(error) from None
    if not unpacker.eof:
        raise ValueError("cut short, or too large")
    return data


def table_from(text: str | bytes) -> dict[str, Any]:
    """A JSON object, made fit to show. Raises ValueError."""
    try:
        table = json.loads(text)
        if not isinstance(table, dict):
            raise ValueError("not a table")
        return fit_to_show(table)
    except RecursionError:
        raise ValueError("nested too deep") from None


def fit_to_show(table: dict[str, Any]) -> dict[str, Any]:
    """With no control character in any key or text."""
    if not control_character("".join(strings(table))):
        return table
    return {defused(key): _defused(value) for key, value in table.items()}


def _defused(value: object) -> object:
    match value:
        case str():
            return defused(value)
        case dict():
            return {defused(key): _defused(member) for key, member in value.items()}
        case list():
            return [_defused(member) for member in value]
    return value
