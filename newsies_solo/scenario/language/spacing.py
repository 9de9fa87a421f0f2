"""Which spaces in an author's text are meant, and which only lay out the file."""

import re
import unicodedata

TAG, END = "\0", "\1"
"""Stand where a tag stood, or an [end], until the words on both sides of it are known."""

_LAYOUT = f" \t\n\r\u2028\u2029{TAG}{END}"
# Every run of white space but the commonest, which is one ordinary space.
_GAP = re.compile(rf"[\s{TAG}{END}]{{2,}}|[^\S ]|[{TAG}{END}]")
_STOP = re.compile(r"[,)\]”]|\.(?![.\w]| \.)")
_OPENER = re.compile(rf"(?:[(\[“‘]|(?:^|[\s({TAG}])[\"']|\w[-—])$")
_CLOSER = re.compile(rf"[-—]\w|['’]s\b|[\"'’](?!\.\.)(?=[\s,.;:!?){TAG}{END}]|$)")


def respaced(paragraph: str) -> str:
    """Line breaks and the padding of tags become one space, or none where none belongs.

    No-break, ideographic and other special spaces are the author's, and stay.
    """
    return _GAP.sub(_closed_up, paragraph).lstrip(" ").rstrip()


def as_compared(words: str) -> str:
    """To a condition, any run of spaces of any kind is one ordinary space."""
    return re.sub(r"\s+", " ", words)


def _closed_up(gap: re.Match[str]) -> str:
    blank, text, start, end = gap[0], gap.string, gap.start(), gap.end()
    if special := "".join(space for space in blank if space not in _LAYOUT):
        return special
    if not blank.strip(TAG + END) or _unspaced_script(text[start - 1 : start], text[end : end + 1]):
        return ""
    return "" if (TAG in blank or END in blank) and _only_pads_a_tag(gap) else " "


def _only_pads_a_tag(gap: re.Match[str]) -> bool:
    """Whether the punctuation beside it belongs against the word on its other side."""
    blank, text, start, end = gap[0], gap.string, gap.start(), gap.end()
    if blank[0] in (TAG, END) and _OPENER.search(text, max(0, start - 2), start):
        return True
    touches = blank[-1] in (TAG, END)
    if text.startswith((";", ":", "!", "?"), end):
        # French puts a space before these, so one that is typed after an [end] is kept.
        return touches or blank.rstrip()[-1] == TAG
    return bool(_STOP.match(text, end) or (touches and _CLOSER.match(text, end)))


def _unspaced_script(*neighbors: str) -> bool:
    """Chinese and Japanese put no spaces between words. Korean and emoji are as wide, and do."""
    return all(
        letter
        and unicodedata.east_asian_width(letter) in "WF"
        and unicodedata.category(letter) != "So"
        and not unicodedata.name(letter, "").startswith("HANGUL")
        for letter in neighbors
    )
