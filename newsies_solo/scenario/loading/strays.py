"""Files that are not read, though their author must have meant them to be."""

import re
from collections.abc import Callable
from pathlib import PurePath

from newsies_solo.scenario.format.parts import Part
from newsies_solo.scenario.loading.homes import MANIFEST

SET_ASIDE = (".", "~", "_")
"""A file or folder whose name begins so is never a stray."""
# The endings that an editor adds to a name unasked, and those that slip from the fingers.
_SAVED_AS_A_DOCUMENT = re.compile(r".*\.toml\.(?:txt|rtf|docx?|odt)", re.IGNORECASE)
_MISNAMED = re.compile(r"[^.]*[^.~#]|.*[.,](?:txt|t[oml]{2,4}|toml[ .]+|ini|ya?ml)", re.IGNORECASE)
_SECTIONS = "|".join(name for name in Part.declared if name != "act")
_OPENS_LIKE_A_PART = (
    rf"(?:\s*+#.*+)*+\s*+(?:act\s*=|\[\[?\s*(?:{_SECTIONS})\s*[.\]]|(?:{_SECTIONS})\.\w+\s*[.=])"
)
_OPENING_BYTES = 8_192


def why_unread(file: PurePath, opening: Callable[[int], bytes]) -> str:
    """Nothing if it is no stray. `file` is from the scenario's folder; `opening` reads it."""
    beside = len(file.parts) == 1
    if (beside and file.suffix.lower() == ".toml") or not _looks_like_a_part(file.name, opening):
        return ""
    if beside:
        cause, aside = "its name does not end in .toml. Rename it", "its name"
    else:
        cause, aside = (
            f"it is in a subfolder. Move it beside {MANIFEST}",
            "its name or its folder's",
        )
    return f"It is not read, because {cause}; to leave it out, begin {aside} with _."


def _looks_like_a_part(name: str, opening: Callable[[int], bytes]) -> bool:
    if _SAVED_AS_A_DOCUMENT.fullmatch(name):
        return True
    if not _MISNAMED.fullmatch(name):
        return False
    return bool(
        re.match(_OPENS_LIKE_A_PART, opening(_OPENING_BYTES).decode("utf-8-sig", "replace"))
    )
