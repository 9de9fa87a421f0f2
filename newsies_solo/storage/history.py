"""A run's history: one JSON line for each position, naming the one before it.

It is only appended to, and read from the end, so its length costs nothing in play. A line of
format 1 holds its checkpoint as it is. Format 2 packs it, mostly as a difference from a recent one.
"""

import mmap
import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import to_json

from newsies_solo.storage.packing import fit_to_show, pack, table_from, unpack
from newsies_solo.storage.save import Answer, Origin, Printable, Record
from newsies_solo.storage.told import Told, restored
from newsies_solo.wording.entries import Entry, Kind

HISTORY_FILE = "history.jsonl"
_SHARING_A_BASE = 20
"""The most checkpoints that one damaged line can take with it."""
_IDS = re.compile(rb'\s*(?:\xef\xbb\xbf)?(\{)"id": ?(\d{1,30}),(?: ?"parent": ?(\d{1,30})\b)?')
_ANSWER = re.compile(rb'"answer":"([^"]+)"')
_PLAIN_CHECKPOINT = b',"checkpoint":{'


class Node(Record):
    """A position. Without a checkpoint, it is its parent's with its answer, if any, added."""

    id: int
    parent: int | None = None
    origin: Origin | None = None
    name: Printable = ""
    decisions: int = 0
    undos: int = 0
    acts: tuple[Printable, ...] = ()
    entered: tuple[str, ...] = ()
    """The scenes, as scenario/scene, that were entered on the way here and are still open."""
    answer: Answer | None = None
    shown: tuple[Told, ...] = ()
    checkpoint: dict[str, Any] | None = None
    """As it is given to `History.add`. To get it back, ask `History.checkpoint_of`."""
    since: tuple[Answer, ...] = ()
    """Answers after the checkpoint, in a node that takes up a position from elsewhere."""
    base: int | None = None
    """The node whose checkpoint this one's is packed against."""
    packed: str = ""

    @property
    def has_checkpoint(self) -> bool:
        return self.checkpoint is not None or bool(self.packed)

    @property
    def entries(self) -> list[Entry]:
        return [restored(told) for told in self.shown]


class _Line(NamedTuple):
    id: int
    parent: int | None
    text: bytes


class History:
    def __init__(self, folder: Path | None) -> None:
        self.file = folder / HISTORY_FILE if folder else None
        # What the disk has refused so far. Undo and the journal still reach it.
        self._unwritten: list[bytes] = []
        self._base: int | None = None
        self._base_state = b""
        self._packed = 0

    def add(self, node: Node) -> None:
        if node.checkpoint is not None:
            state = to_json(node.checkpoint)
            if self._packed % _SHARING_A_BASE:
                packing = {"packed": pack(state, self._base_state), "base": self._base}
            else:
                packing = {"packed": pack(state)}
                self._base, self._base_state = node.id, state
            self._packed += 1
            node = node.model_copy(update={"checkpoint": None, **packing})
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
        self._unwritten = [line.text for line in self._lines()][::-1]
        self.file = None

    def as_bytes(self) -> bytes:
        return b"".join([line.text + b"\n" for line in self._lines()][::-1])

    def copy_to(self, folder: Path) -> None:
        """Raises OSError."""
        with (folder / HISTORY_FILE).open("wb") as stream:
            stream.write(self.as_bytes())
            stream.flush()
            os.fsync(stream.fileno())

    def newest_id(self) -> int:
        return next((line.id for line in self._lines()), 0)

    def newest_first(self) -> Iterator[Node]:
        """Every position that can still be read."""
        return (node for line in self._lines() if (node := _parsed(line.text)))

    def every_answer(self) -> set[str]:
        """Including those that were taken back."""
        found = (_ANSWER.search(line.text) for line in self._lines())
        return {one[1].decode(errors="replace") for one in found if one}

    def path_to(self, wanted: int) -> Iterator[Node]:
        """A position and those that led to it, the latest first, as far as they can be read."""
        for line in self._lines():
            if line.id == wanted and (node := _parsed(line.text)):
                yield node
                if node.parent is None:
                    return
                wanted = node.parent

    def acts_before(self, mark: int) -> Iterator[Node]:
        """The nodes on the way to this one at which an act opened, the latest first."""
        return self._skim(mark, re.compile(rb'"acts": ?\['))

    def entrance(self, mark: int, scene: str) -> Node | None:
        """Where this scene was last entered, on the way to this node."""
        nodes = self._skim(mark, re.compile(re.escape(to_json(scene))))
        return next((node for node in nodes if scene in node.entered), None)

    def told_before(self, mark: int, kinds: Collection[Kind]) -> list[Entry]:
        """The entries of these kinds on the way to this node, in order."""
        wanted = re.compile(rf'\["(?:{"|".join(kinds)})"'.encode())
        nodes = list(self._skim(mark, wanted))[::-1]
        return [restored(told) for node in nodes for told in node.shown if told[0] in kinds]

    def checkpoint_of(self, node: Node) -> dict[str, Any] | None:
        """None if it has none, or if that cannot be read."""
        if node.checkpoint is not None:
            return fit_to_show(node.checkpoint)
        base = None if node.base is None else next(self.path_to(node.base), None)
        try:
            return table_from(unpack(node.packed, unpack(base.packed) if base else b""))
        except ValueError:
            return None

    def _skim(self, wanted: int, holding: re.Pattern[bytes]) -> Iterator[Node]:
        """Like `path_to`, but only lines that hold the pattern are read, and not for positions."""
        for number, parent, text in self._lines():
            if number != wanted:
                continue
            if (cut := text.find(_PLAIN_CHECKPOINT)) > 0:
                text = text[:cut] + b"}"
            if holding.search(text):
                if (node := _parsed(text)) is None:
                    continue
                yield node
            if parent is None:
                return
            wanted = parent

    def _lines(self) -> Iterator[_Line]:
        """The newest first."""
        for text in self._texts():
            if found := _IDS.match(text):
                parent = int(found[3]) if found[3] else None
                yield _Line(int(found[2]), parent, text[found.start(1) :])

    def _texts(self) -> Iterator[bytes]:
        yield from self._unwritten[::-1]
        if self.file is None:
            return
        try:
            with self.file.open("rb") as stream:
                whole = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
        except (OSError, ValueError):
            return
        with whole:
            end = len(whole)
            while end > 0:
                start = whole.rfind(b"\n", 0, end) + 1
                yield whole[start:end]
                end = start - 1


def _parsed(text: bytes) -> Node | None:
    try:
        node = Node.model_validate_json(text)
        for told in node.shown:
            restored(told)
    except ValueError:
        return None
    return node
