"""Makes a site's files, and puts them in a folder."""

import gzip
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Mapping
from hashlib import blake2b
from pathlib import Path

from newsies_solo.errors import NewsiesError
from newsies_solo.storage import files
from newsies_solo.web.page_files import page_files
from newsies_solo.web.publishing.bill import Bill
from newsies_solo.web.publishing.runtime import run_tool, runtime, tool
from newsies_solo.web.publishing.staging import stage

INDEX = "index.html"
_HERE = Path(__file__).parent
_EDITION = re.compile(r"game-[0-9a-f]{12}")
_OURS = re.compile(rb'src="game-[0-9a-f]{12}/published\.js"')


def publish(bill: Bill, folder: Path, say: Callable[[str], None]) -> int:
    """Returns its gzipped size. Raises NewsiesError, with any earlier site there still whole."""
    try:
        refuse_to_replace(folder)
        node, kept = tool("node"), runtime(say)
        say("Compiling the game for the browser.")
        parts = _page() | _pyodide(kept / "pyodide") | _baked(node, bill, kept)
        sizes = {name: len(parts[name]) for name in ("runtime.bin", "game.bin")}
        parts["sizes.json"] = json.dumps(sizes).encode()
        write_site(folder, parts)
    except OSError as error:
        cause = f"{error.strerror} ({error.filename})" if error.filename else error
        raise NewsiesError(f"The site cannot be made: {cause}.") from None
    return sum(len(gzip.compress(part, 6)) for part in parts.values())


def refuse_to_replace(folder: Path) -> None:
    index = folder / INDEX
    if folder.exists() and not folder.is_dir():
        raise NewsiesError(f"{folder} is a file. Name a folder with -o.")
    if index.exists() and not _OURS.search(index.read_bytes()):
        raise NewsiesError(f"{index} is not from `publish`. Name another folder, with -o.")


def write_site(folder: Path, parts: Mapping[str, bytes]) -> None:
    """An edition has a folder of its own, so that no browser mixes it with one that it has kept."""
    digest = blake2b(b"".join(parts[name] for name in sorted(parts)), digest_size=6)
    edition = f"game-{digest.hexdigest()}"
    for name, content in parts.items():
        files.replace(folder / edition / name, content)
    files.replace(folder / INDEX, page_files("published.js", f"{edition}/")[INDEX])
    for old in folder.iterdir():
        if old.name != edition and _EDITION.fullmatch(old.name) and (old / "game.bin").exists():
            shutil.rmtree(old)


def _page() -> dict[str, bytes]:
    page = page_files("published.js")
    del page[INDEX], page["served.js"]
    return page | {file.name: file.read_bytes() for file in (_HERE.parent / "worker").glob("*.js")}


def _pyodide(folder: Path) -> dict[str, bytes]:
    """As .js, since some hosts do not know .mjs for a script."""
    return {f"{file.stem}.js": file.read_bytes() for file in folder.glob("*.mjs")}


def _baked(node: str, bill: Bill, kept: Path) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory(prefix="newsies-solo-") as scratch:
        sources, baked = Path(scratch, "sources"), Path(scratch, "baked")
        stage(sources, bill, kept / "packages")
        baked.mkdir()
        command = [node, *map(str, (_HERE / "bake.mjs", kept / "pyodide", sources, baked))]
        run_tool(command, "The game could not be compiled for the browser:")
        return {file.name: file.read_bytes() for file in baked.iterdir()}
