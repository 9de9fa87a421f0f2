"""A run's history: one JSON line for each position, naming the one before it.

It is only appended to, and read from the end, so its length costs nothing in play.
"""

import json
import mmap
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from newsies_solo.safe_text import control_character
from newsies_solo.storage.files import strings
from newsies_solo.storage.save import Answer, Origin, Record, Told, restored

HISTORY_FILE = "history.jsonl"
_ID = re.compile(rb'\s*(?:\xef\xbb\xbf)?\{"id": ?(\d{1,12}),')


class Node(Record):
    """A position. Without a checkpoint, it is its parent's with its answer, if any, added."""

    id: int
    parent: int | None = None
    origin: Origin | None = None
    decisions: int = 0
    undos: int = 0
    acts: tuple[str, ...] = ()
    answer: Answer | None = None
    shown: tuple[Told, ...] = ()
    checkpoint: dict[str, Any] | None = None
    since: tuple[Answer, ...] = ()
    """Answers after the checkpoint, in a node that was made to bridge a gap in the history."""


class History:
    def __init__(self, folder: Path | None) -> None:
        self.file = folder / HISTORY_FILE if folder else None
        # What the disk has refused so far. Undo and the journal still reach it.
        self._unwritten: list[bytes] = []

    def add(self, node: Node) -> None:
        self._unwritten.append(node.model_dump_json(exclude_defaults=True).encode())

    def flush(self) -> None:
        """Raises OSError. A line that was cut short is left behind on a line of its own."""
        if self.file is None or not self._unwritten:
            return
        with self.file.open("a+b") as stream:
            stream.seek(max(0, stream.tell() - 1))
            fresh_line = b"" if stream.read(1) in (b"", b"\n") else b"\n"
            stream.write(fresh_line + b"".join(line + b"\n" for line in self._unwritten))
        self._unwritten.clear()

    def detach(self) -> None:
        """Lets go of the file, so that all of it can be written somewhere else."""
        self._unwritten = [line for _, line in self._lines()][::-1]
        self.file = None

    def copy_to(self, folder: Path) -> None:
        """Raises OSError."""
        lines = [line + b"\n" for _, line in self._lines()]
        (folder / HISTORY_FILE).write_bytes(b"".join(reversed(lines)))

    def _lines(self) -> Iterator[tuple[int, bytes]]:
        """The newest first, each with its id."""
        for line in self._unwritten[::-1]:
            if found := _ID.match(line):
                yield int(found[1]), line
        try:
            if self.file is None:
                return
            with self.file.open("rb") as stream:
                whole = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
        except (OSError, ValueError):
            return
        with whole:
            end = len(whole)
            while end > 0:
                start = whole.rfind(b"\n", 0, end) + 1
                if found := _ID.match(line := whole[start:end]):
                    yield int(found[1]), line
                end = start - 1

    def newest_id(self) -> int:
        return next((number for number, _ in self._lines()), 0)

    def newest_first(self) -> Iterator[Node]:
        """Every position that can still be read."""
        return (node for _, line in self._lines() if (node := _parsed(line)))

    def path_to(self, wanted: int) -> Iterator[Node]:
        """A position and those that led to it, the latest first, as far as they can be read."""
        for number, line in self._lines():
            if number == wanted and (node := _parsed(line)):
                yield node
                if node.parent is None:
                    return
                wanted = node.parent


def _parsed(line: bytes) -> Node | None:
    try:
        data = json.loads(line)
        node = Node.model_validate(data)
        for told in node.shown:
            restored(told)
    except (ValidationError, ValueError, RecursionError):
        return None
    return None if control_character("".join(strings(data))) else node
