"""Has Graphviz lay a map out."""

import shutil
import subprocess

from newsies_solo.errors import NewsiesError

PATIENCE = 120
"""Seconds."""
_LARGEST_PNG = "-Gsize=100,100"
"""Inches. A larger picture is scaled down, as few viewers would open it."""


def find_dot(kind: str) -> str:
    """Raises NewsiesError if Graphviz is not installed."""
    if program := shutil.which("dot"):
        return program
    raise NewsiesError(
        f"To draw {kind.upper()}, `map` needs Graphviz, and its `dot` is not on the PATH. Install "
        "it (apt install graphviz, brew install graphviz, or graphviz.org/download). Or write a "
        ".md file, which needs only a viewer that knows Mermaid."
    )


def picture(source: str, kind: str) -> bytes:
    """`kind` is svg, png or pdf. Raises NewsiesError."""
    command = [find_dot(kind), f"-T{kind}", *([_LARGEST_PNG] if kind == "png" else [])]
    try:
        ran = subprocess.run(
            command, input=source.encode(), capture_output=True, timeout=PATIENCE, check=False
        )
    except subprocess.TimeoutExpired:
        raise NewsiesError(
            f"Graphviz had not laid the map out after {PATIENCE} seconds. Draw one --act at a time."
        ) from None
    except OSError as error:
        raise NewsiesError(f"Graphviz's dot cannot be run: {error.strerror}.") from None
    if ran.returncode or not ran.stdout:
        said = " ".join(ran.stderr.decode(errors="replace").split())[:400]
        raise NewsiesError(f"Graphviz's dot failed: {said or f'exit status {ran.returncode}.'}")
    return ran.stdout
