"""Pyodide and the game's packages, pinned. They are fetched once, by npm and pip, and kept."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from newsies_solo.errors import NewsiesError

PYODIDE = "pyodide@314.0.8"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_ITS_PYTHON = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_ITS_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_WHEELS = Path(__file__).with_name("wheels.txt")
_LAST_LINES = 3


def tool(name: str) -> str:
    """Raises NewsiesError."""
    if found := shutil.which(name):
        return found
    raise NewsiesError(
        f"`publish` needs {name}, which is not on the PATH. "
        "Install Node.js 20 or later, with its npm, and try again."
    )


def run_tool(command: list[str], failure: str, advice: str = "") -> None:
    """Raises NewsiesError, with the tool's last words."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        lines = [line[:300] for line in done.stderr.splitlines() if line.strip()]
        raise NewsiesError("\n".join(filter(None, [failure, *lines[-_LAST_LINES:], advice])))


def runtime(say: Callable[[str], None]) -> Path:
    """A folder with `pyodide` and `packages` in it. Raises NewsiesError or OSError."""
    pins = sha256(_PYODIDE_SHA256.encode() + _WHEELS.read_bytes()).hexdigest()[:12]
    kept = platformdirs.user_cache_path("newsies-solo", appauthor=False) / f"runtime-{pins}"
    if all((kept / "pyodide" / name).is_file() for name in _ITS_FILES):
        return kept
    npm = tool("npm")
    if find_spec("pip") is None:
        raise NewsiesError(f"`publish` needs pip. Add it with: {sys.executable} -m ensurepip")
    say("Fetching the Python that runs in a browser. This is done only once.")
    kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
        draft = Path(scratch, "runtime")
        _fetch_pyodide(npm, Path(scratch), draft / "pyodide")
        _fetch_packages(draft / "packages")
        shutil.rmtree(kept, ignore_errors=True)
        draft.rename(kept)
    return kept


def _fetch(client: str, what: str, command: list[str]) -> None:
    advice = (
        f"Check the network, and any proxy or registry that {client} is set to use. "
        "Then try again: only the first `publish` needs them."
    )
    run_tool(command, f"{client} could not fetch {what}. It said:", advice)


def _fetch_pyodide(npm: str, scratch: Path, folder: Path) -> None:
    options = ["--pack-destination", str(scratch), "--fetch-retries=1", "--logs-max=0"]
    _fetch("npm", PYODIDE, [npm, "pack", PYODIDE, *options, "--fetch-retry-mintimeout=1000"])
    found = next(scratch.glob("*.tgz"), None)
    if found is None or sha256(found.read_bytes()).hexdigest() != _PYODIDE_SHA256:
        raise NewsiesError(f"What npm fetched is not {PYODIDE}. Check which registry it uses.")
    folder.mkdir(parents=True)
    with tarfile.open(found) as archive:
        for name in _ITS_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member is not None
            (folder / name).write_bytes(member.read())


def _fetch_packages(folder: Path) -> None:
    pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "--retries=1"]
    options = ["--no-deps", "--no-compile", "--no-user", "--only-binary=:all:", *_ITS_PYTHON]
    _fetch("pip", "its packages", [*pip, *options, "--target", str(folder), "-r", str(_WHEELS)])
