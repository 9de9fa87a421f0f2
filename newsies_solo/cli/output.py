"""Where a command's result goes."""

import sys
from collections.abc import Sequence
from pathlib import Path

from rich.cells import cell_len

from newsies_solo.errors import NewsiesError
from newsies_solo.safe_text import defused


def deliver(text: str | bytes, file: Path | None) -> None:
    """Bytes need a file."""
    if file is None:
        assert isinstance(text, str)
        sys.stdout.write(text)
        return
    if file.suffix.lower() in (".toml", ".jsonl"):
        raise NewsiesError(f"{file} looks like a scenario or a save. Choose another name.")
    try:
        if isinstance(text, bytes):
            file.write_bytes(text)
        else:
            file.write_text(text, "utf-8")
    except OSError as error:
        raise NewsiesError(f"{file} cannot be written: {error.strerror}.") from None
    print(defused(f"Written to {file}."))


def print_table(rows: Sequence[Sequence[str]]) -> None:
    cells = [[" ".join(defused(cell).split()) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (cell + " " * (w - cell_len(cell)) for cell, w in zip(row, widths, strict=True))
        print("  ".join(padded).rstrip())
