"""Runs inside Pyodide, whose bytecode and cache no other Python can make. See `bake.mjs`.

It compiles the game, checks each scenario into the cache, and packs what the worker unpacks.
"""

import gzip
import io
import json
import os
import pkgutil
import py_compile
import shutil
import sys
import zipfile
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

GAME = Path("/game")
_OF_NO_USE = (
    *("_pyrepl/", "http/", "multiprocessing/", "unittest/", "wsgiref/", "xml/", "xmlrpc/"),
    *("bdb.py", "doctest.py", "ftplib.py", "imaplib.py", "mailbox.py", "optparse.py", "pdb.py"),
    *("pickletools.py", "pydoc.py", "smtplib.py", "tarfile.py"),
)
"""Parts of Python's library that are large, and that no game can need."""


def bake(sources: str, pyodide: str, into: str) -> None:
    shutil.copytree(sources, GAME)
    for source in list(GAME.rglob("*.py")):
        source.with_suffix(".pyc").write_bytes(_compiled(source, str(source)))
        source.unlink()
    for file in GAME.rglob("*"):
        os.utime(file, (0, 0))  # The cache holds only while the program's files keep their times.
    sys.path.insert(0, str(GAME))
    _play_a_little()
    game = {str(file): file.read_bytes() for file in GAME.rglob("*") if file.is_file()}
    runtime = {
        "pyodide.asm.wasm": Path(pyodide, "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": _with_bytecode(Path(pyodide, "python_stdlib.zip")),
        "pyodide-lock.json": _without_packages(Path(pyodide, "pyodide-lock.json")),
    }
    # Not every host compresses what it sends. A browser can undo gzip, and then Python zstd.
    Path(into, "runtime.bin").write_bytes(gzip.compress(_packed(runtime), 6, mtime=0))
    Path(into, "game.bin").write_bytes(_squeezed(_packed(game)))


def _compiled(source: Path, called: str) -> bytes:
    made, unchecked = "/tmp/made.pyc", py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), made, called, doraise=True, invalidation_mode=unchecked)
    return Path(made).read_bytes()


def _play_a_little() -> None:
    """This fills the cache, shows which of Python's own modules are used, and proves the site."""
    from newsies_solo.web.published import open_door

    door = open_door("/tmp/saves")
    for module in pkgutil.walk_packages([f"{GAME}/newsies_solo"], "newsies_solo."):
        import_module(module.name)
    library = door.runs.store.library
    for name in library.folders:
        library.load_id(name)
    for playbill in json.loads(door.ask('{"ask": "title"}'))["adventures"]:
        reply = json.loads(door.ask(json.dumps({"ask": "begin", "adventure": playbill["id"]})))
        if reply["reply"] == "refused":
            raise RuntimeError(reply["why"])


def _with_bytecode(stdlib: Path) -> bytes:
    """Only for the modules that are used, as it is three times the size."""
    used = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
    used = {file.partition(".zip/")[2] for file in used}
    made, source = io.BytesIO(), Path("/tmp/source.py")
    with zipfile.ZipFile(stdlib) as old, zipfile.ZipFile(made, "w") as new:
        for name in old.namelist():
            if name in used and name.endswith(".py"):
                source.write_bytes(old.read(name))
                new.writestr(zipfile.ZipInfo(f"{name}c"), _compiled(source, name))
            elif not name.startswith(_OF_NO_USE):
                new.writestr(zipfile.ZipInfo(name), old.read(name))
    return made.getvalue()


def _without_packages(lock: Path) -> bytes:
    return json.dumps(json.loads(lock.read_bytes()) | {"packages": {}}).encode()


def _packed(files: Mapping[str, bytes]) -> bytes:
    """A line that lists each name and size, and then the files."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    return b"".join([index, b"\n", *(files[name] for name in names)])


def _squeezed(content: bytes) -> bytes:
    """It looks far back, so that a scenario's words cost little again in its cached copy."""
    zstd = import_module("compression.zstd")
    knob = zstd.CompressionParameter
    options = {
        knob.compression_level: 12,
        knob.window_log: 25,
        knob.enable_long_distance_matching: 1,
    }
    return bytes(zstd.compress(content, options=options))
