"""Asking before something is removed."""

import sys

from newsies_solo.safe_text import defused


def confirmed(question: str) -> bool:
    print(f"{defused(question)} Type yes or no.\n> ", end="", flush=True)
    try:
        return sys.stdin.readline(100).strip().lower() in ("y", "yes")
    except OSError:
        return False
