"""Ids and file names that are safe on every system."""

import re
import unicodedata

from newsies_solo.scenario import limits

# A browser's "(1)", and a file manager's "copy".
_OF_A_COPY = re.compile(r"(?: ?\(\d+\)|(?: -)? copy(?: \d+)?)+$", re.IGNORECASE)
# The branch or the tag that GitHub adds, and the version that an author does.
_OF_A_DOWNLOAD = re.compile(r"-(?:main|master)$|[-_ ](?:v\d+|v?\d+(?:\.\d+)+)$", re.IGNORECASE)
_RESERVED = re.compile(r"(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\..*)?", re.I)
_NOT_EVERYWHERE = re.compile(r'[<>:"|?*\\\x00-\x1f\x7f-\x9f\ud800-\udfff]')
_LONGEST_NAME = 255
"""Bytes."""


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())


def id_for(name: str, title: str = "") -> str:
    """`My Story (1)` and `my-story-main` are both `my_story`. `The Spanish Main` stays whole."""
    whole = _OF_A_COPY.sub("", name[:_LONGEST_NAME])
    is_in_the_title = words_of(whole)[-1:] == words_of(title)[-1:]
    words = words_of(whole if is_in_the_title else _OF_A_DOWNLOAD.sub("", whole))
    made = "_".join(words or words_of(title))[: limits.ID_LENGTH].rstrip("_") or "adventure"
    return f"{made}_story" if is_reserved(made) else made


def ids_for(name: str) -> set[str]:
    """What a folder of this name may be installed as, whatever its title."""
    return {name, id_for(name), id_for(name, title=_OF_A_COPY.sub("", name))}


def is_reserved(name: str) -> bool:
    """On Windows such a name is a device, whatever its ending."""
    return bool(_RESERVED.fullmatch(name))


def why_unfit(name: str) -> str:
    """Nothing if a file can have this name anywhere."""
    if is_reserved(name):
        return "Windows keeps that name for a device"
    if found := _NOT_EVERYWHERE.search(name):
        return f"not every system allows {found[0]!r} in a name"
    return "its name is too long" if len(name.encode()) > _LONGEST_NAME else ""


def folded(name: str) -> str:
    """Names that fold alike are one file on Windows or a Mac."""
    return unicodedata.normalize("NFC", name).casefold()
