"""Which spaces in an author's text are meant, and which only lay out the file."""

import re
import unicodedata

TAG, END = "\0", "\1"
"""Stand where a tag stood, or an [end], until the words on both sides of it are known."""

_LAYOUT = f" \t\n\r\u2028\u2029{TAG}{END}"
# Every run of white space but the commonest, which is one ordinary space.
_GAP = re.compile(rf"[\s{TAG}{END}]{{2,}}|[^\S ]|[{TAG}{END}]")
_STOP = re.compile(r"[,)\]”]|\.(?![.\w]| \.)|['’]s\b|[\"'’](?=[\s,.;:!?)\0\1]|$)")
_OPENER = re.compile(r"(?:[(\[“‘]|(?:^|[\s(\0\1])[\"']|\w[-—])$")
_DASH = re.compile(r"[-—]\w")


def respaced(paragraph: str) -> str:
    """Line breaks and the padding of tags become one space, or none where none belongs.

    No-break, ideographic and other special spaces are the author's, and stay.
    """
    return _GAP.sub(_closed_up, paragraph).lstrip(" ").rstrip()


def _closed_up(gap: re.Match[str]) -> str:
    blank, text, start, end = gap[0], gap.string, gap.start(), gap.end()
    if special := "".join(space for space in blank if space not in _LAYOUT):
        return special
    if not blank.strip(TAG + END) or _unspaced_script(text[start - 1 : start], text[end : end + 1]):
        return ""
    if TAG not in blank and END not in blank:
        return " "
    opens = blank[0] in (TAG, END) and _OPENER.search(text, max(0, start - 2), start)
    # French puts a space before ; : ! and ?, so one typed after an [end] is kept.
    spaced_on_purpose = blank[-1] not in (TAG, END) and blank.rstrip()[-1] == END
    closes = text.startswith((";", ":", "!", "?"), end) or _DASH.match(text, end)
    return "" if opens or _STOP.match(text, end) or (closes and not spaced_on_purpose) else " "


def _unspaced_script(*neighbors: str) -> bool:
    """Chinese and Japanese put no spaces between words. Korean and emoji are as wide, and do."""
    return all(
        letter
        and unicodedata.east_asian_width(letter) in "WF"
        and unicodedata.category(letter) != "So"
        and not unicodedata.name(letter, "").startswith("HANGUL")
        for letter in neighbors
    )
