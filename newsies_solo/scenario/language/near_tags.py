"""Tells a mistyped tag, which would show or hide the wrong words, from prose in brackets."""

import ast
import re
import unicodedata
from typing import NamedTuple

from newsies_solo.scenario import limits
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.grammar import FORMS
from newsies_solo.scenario.language.placeholders import PLACEHOLDER

BRACKETS = "[]{<(［【〔｛"
"""Each of these is worth a second look."""

_REACH = limits.CONDITION_LENGTH + 20
# These are compiled at their first use, which in play seldom comes.
_INSIDE = r"(?P<inside>[^\[\]{}［］【】〔〕｛｝]*)"
_BRACKETED = (
    rf"\[\[{_INSIDE}\]\]",
    rf"\{{\{{(?=[#/]){_INSIDE}\}}\}}",
    rf"[\[{{［【〔｛]{_INSIDE}[\]}}］】〕｝]",
    r"<<(?P<inside>.*?)>>",
    r"<(?! )(?P<inside>[^<>]*)>",
)
_PARENTHESIZED = r"\((?P<inside>[/\w ]{2,8})[)\]]"
_UNCLOSED = r"\[(?P<inside>endif|end|else|or)\b[^\[\]]*(?:\[|$)"
_UNOPENED = r"\b(?:(?:el)?if\s[^\[\]]*|else|endif|end|or)$"
_BARE = {
    "endif": r"end[ _-]?if|fi|[/\\] ?(?:if|endif)",
    "end": r"end[ _-]?(?:else|or|unless|when)?|[/\\] ?(?:else|elif|or|end)",
    "else": r"else|otherwise",
    "or": r"or",
    "if ...": r"if",
    "elif ...": r"(?:else?|el)[ _-]?if(?:\W.*)?",
}
_WITH_A_CONDITION = (
    r"(?P<word>iff?|fi|when|unless|else|or if)(?:[ :_-]+|(?=[('\"!]|not ))(?P<condition>.+)"
)
_CLOSING = r"(?:end|/) ?(?:if\b)? ?(?P<what>.*)"
_CLOSERS = (
    r"(?:stop|done|close|closed|finish|finished|fin|ends|ended|over|off|exit|break)(?:[ _-]?if)?"
    r"|end of if|if[ _-]?end"
)
_IDIOMS = ("only", "so", "any", "ever", "possible", "necessary")
_SIGNS = r"[=<>_]|&&|\|\||^!"
_WORDS_LIKE_TAGS = r"and|ed|enid|[bflmrstvw]end|ease|elsa|elsie|elise"


class NearTag(NamedTuple):
    written: str
    meant: str

    @property
    def advice(self) -> str:
        return (
            f"{' '.join(self.written.split())[:60]} is nearly a tag or a placeholder. "
            f"Write {self.meant[:60]}, exactly so; for a real bracket or brace, write two."
        )


def near_tag(text: str, at: int, ruling: Condition | None = None) -> NearTag | None:
    """What begins at this bracket, if it was meant for a tag or a placeholder and is neither.

    `ruling` is the condition of the [if] that is open there.
    """
    ahead = text[at : at + _REACH]
    if text[at] == "]":
        behind = text[max(0, at - _REACH) : at + 1]
        found = re.search(_UNOPENED, behind[:-1]) if behind.count("]") > behind.count("[") else None
        return NearTag(f"{found[0]}]", f"[{found[0]}]") if found else None
    if text[at] == "(":
        found = re.match(_PARENTHESIZED, ahead) if ruling else None
        tag = _bare_tag(_folded(found["inside"])) if found else None
        return NearTag(found[0], f"[{tag}]") if found and tag in ("end", "endif", "else") else None
    if found := next(filter(None, (re.match(pair, ahead) for pair in _BRACKETED)), None):
        inside = _folded(found["inside"])
        if tag := _bare_tag(inside) or _conditional_tag(inside) or _slip(inside, ruling):
            return NearTag(found[0], f"[{tag}]")
        if _is_placeholder(text[at], inside):
            return NearTag(found[0], f"{{{found['inside']}}}")
    if (found := re.match(_UNCLOSED, ahead)) and ahead.count("[") > ahead.count("]"):
        return NearTag(f"[{found['inside']}", f"[{found['inside']}]")
    return None


def _folded(inside: str) -> str:
    """Without what a keyboard, or a habit from another language, adds to a tag."""
    plain = unicodedata.normalize("NFKC", inside).lower()
    seen = "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")
    return " ".join(seen.split()).strip("%#:; ")


def _bare_tag(inside: str) -> str | None:
    return next(
        (tag for tag, like in _BARE.items() if re.fullmatch(like, inside.rstrip(".,"))), None
    )


def _conditional_tag(inside: str) -> str | None:
    found = re.fullmatch(_WITH_A_CONDITION, inside)
    if not found:
        compares = re.search(r"[=!<>]=|\w [<>] \d", inside) and _parses(inside)
        return "if ..." if compares else None
    condition = found["condition"]
    if condition in _IDIOMS or not (re.search(_SIGNS, condition) or _parses(condition)):
        return None
    return {"unless": "if not ...", "else": "elif ...", "or if": "elif ..."}.get(
        found["word"], "if ..."
    )


def _parses(condition: str) -> bool:
    try:
        tree = ast.parse(condition.replace("\\", " "), mode="eval")
    except (SyntaxError, MemoryError, RecursionError):
        return False
    return not isinstance(tree.body, ast.Tuple)


def _slip(inside: str, ruling: Condition | None) -> str | None:
    """What would be prose anywhere else, but under an [if] can only be its [else] or its [end]."""
    if ruling is None or re.fullmatch(_WORDS_LIKE_TAGS, inside):
        return None
    closing = re.fullmatch(_CLOSING, inside)
    if closing and closing["what"] in ("", *ruling.names, ruling.source.lower()):
        return "end"
    if re.fullmatch(_CLOSERS, inside) or _one_key_off(inside, "end"):
        return "end"
    if _one_key_off(inside, "endif"):
        return "endif"
    return "else" if _one_key_off(inside, "else") else None


def _one_key_off(typed: str, word: str) -> bool:
    """A letter added, dropped or changed, or two swapped."""
    while typed and typed[:1] == word[:1]:
        typed, word = typed[1:], word[1:]
    swapped = word[1:2] + word[:1] + word[2:]
    return typed in (word[1:], swapped) or typed[1:] in (word, word[1:])


def _is_placeholder(bracket: str, inside: str) -> bool:
    found = PLACEHOLDER.fullmatch(inside)
    if not found or bracket == "{":
        return False
    return inside.isascii() if bracket == "｛" else found["form"] in ("name", *FORMS)
