"""Says why a file is not TOML, in an author's words."""

import re
from pathlib import Path

from tomli import TOMLDecodeError

from newsies_solo.scenario.loading.curled_quotes import CURLED_TRIPLE, CURLY
from newsies_solo.scenario.problems import Problem

_HERE = "\0"
"""Marks the place in its line where the parser stopped."""
_SPECIAL_SPACE = re.compile(r"\0([\u00a0\u2000-\u200f\u202f\u2060\u3000\ufeff])")
_TRIPLE = re.compile("\"\"\"|'''")
_UNCLOSED = "This text has no closing {}. It takes three quotes to close, as it did to open."
_CURLY_QUOTE = re.compile(
    r'\0[“”‘’„«]|^[^"]*"[^"“]*[“”]\s*[,}\]]*\s*\0$'
    r"""|[”’][ \]}]*+,(?:[^"'“”‘’]*=)?[\[ ]*+["']\0"""
)
# What the line looks like, and what to say. The first that fits is said.
_MISTAKES = [
    (
        r'"\0[^\s,}\]#].*"|"\0"|=\s*""\0[^"]|[,!?]"\s*\0\w[^=]*$|"\s*\0\w[^=]*"',
        "A quote inside this text ends it early. Put text that holds speech between "
        '""" and """, or write each inner quote as \\". '
        "In a condition, use 'single quotes'.",
    ),
    (r"'\0\w", 'An apostrophe ends this text early. Put it in "double quotes".'),
    (r"\\.?\0|\\[uUx]\w*\0", "A \\ begins a special character. For a real one, write two."),
    (
        r"=\s*(?:\0-?\$|-?[\d.]+\s*\0\s*(?:¢|\$|c\b|cents?\b|dollars?\b))",
        "Money is a whole number of cents, with no sign: 150 for $1.50.",
    ),
    (
        r"=\s*(?:\d*\0(?:\d*[-/]\d+[-/]\d|\d*:\d|\s*[ap]m\b)"
        r"|\d{4}-[\d-]+\s*\0[\sT]*\d|[\d: -]+:\d+\s*\0\s*[ap]m\b)",
        "Write a real date and time like 1900-10-31 07:30:00, with two digits for each month, "
        'day and hour. Where a time alone will do, write it like "19:00".',
    ),
    (r"=\s*\d+\0[a-z]*d\b", 'Dice go in quotes, like "2d".'),
    (r"=\s*\0[−–—]\d", "It has a dash; for a minus, use the plain - of the keyboard."),
    (r"^\s*version\s*=\s*[\d.]*\0[\w.,-]", 'A version goes in quotes, like "1.2.3".'),
    (r"=\s*0\0\d", "A number cannot begin with 0."),
    (r"=\s*-?\d+\s*\0(?:\s*[a-zA-Z%]+\s*(?:[,}#]|$)|,\d)", "Write the number by itself."),
    (r"=\s*\0(?:#|$)", "The value must begin on the same line as its `=`."),
    (r"^[^=]*=[^{\[]*\0,\s*$", "Take out the comma at the end of the line."),
    (
        r"""^\s*[\w.]+\s*=\s*["'].*["']\0\s*,""",
        'Several values go in square brackets, like ["this", "that"].',
    ),
    (r"^\s*\0```", "This line only marks an example on a page. Take it out."),
    (r"^\s*\0(?://|;|--|/\*)", "A comment begins with #."),
    (r"(?:^|[{,])\s*[\w.]+\s*\0:", "A key is joined to its value by `=`, not by `:`."),
    (
        r"^\s*\[\[?[^\[\]]*\0\s*[^\s\]].*\]|^\s*\[\[?[\w.]*\0[^\x00-\x7f]",
        "A name in a [header] is small letters, digits and _, with no spaces. "
        'One with other letters goes in quotes: [scenes."café"].',
    ),
    (
        r"^\s*\[\[?[\w.]+\0\s*$|^\s*\[\[[\w.]+\0\]\s*$|^\s*\[[\w.]+\]\0\]",
        "A header closes with as many brackets as it opens with.",
    ),
]
# The parser has no codes for its errors, so these go by how its message begins.
_CAUSES = [
    (
        ("Cannot declare", "Cannot overwrite", "Cannot mutate", "Cannot redefine", "Duplicate"),
        "This is a duplicate: its name is already used. If it is for another choice, begin each "
        "choice with its own header in double brackets, like [[scenes.NAME.choices]].",
    ),
    (
        (
            "Illegal character '\\n'",
            "Unterminated",
            "Found invalid character '\\n'",
            "Expected \"'",
        ),
        'Some text has no closing quote. Text of several lines goes between """ and """.',
    ),
    (("Unclosed inline table",), "A comma, or the } that closes a table, is missing here."),
    (("Unclosed array",), "A comma, or the ] that closes a list, is missing here."),
    (
        ("Invalid value",),
        'This value cannot be read. Words go in "quotes"; true and false are in small letters.',
    ),
    (
        ("Expected '='", "Invalid statement", "Invalid initial"),
        'This is not `key = value`. A key has no spaces, words go in "quotes", and a { must be '
        "closed before the next [header].",
    ),
    (("Expected newline",), "Something follows the value. Each `key = value` has its own line."),
]


def syntax_problem(file: Path, error: TOMLDecodeError) -> Problem:
    text, stop = error.doc, error.pos
    if opener := _unclosed_text(text, stop):
        if curled := re.search(rf"(?m){CURLED_TRIPLE}[ \t]*$", text[opener.end() : stop]):
            return Problem(file, CURLY, line=text.count("\n", 0, opener.end() + curled.start()) + 1)
        line = text.count("\n", 0, opener.start()) + 1
        return Problem(file, _UNCLOSED.format(opener[0]), line=line)
    if error.msg.startswith("Expected \"'"):
        # The parser has looked for the closing quote as far as the end of the file.
        stop = text.rfind("'")
    elif error.msg.startswith("Unclosed") and text[:stop].rstrip(" \t").endswith("\n"):
        # What is missing belongs after the last value, on an earlier line.
        stop = len(text[:stop].rstrip())
    stop = min(stop, len(text.rstrip("\n")))
    message = _message(_marked(text, stop), error.msg)
    return Problem(file, message, line=text.count("\n", 0, stop) + 1)


def typing_slip(error: TOMLDecodeError) -> str:
    """For any file: a cause that the eye passes over, or nothing."""
    return _hard_to_see(_marked(error.doc, error.pos))


def _marked(text: str, stop: int) -> str:
    return text[:stop].rpartition("\n")[2] + _HERE + text[stop:].partition("\n")[0]


def _unclosed_text(text: str, stop: int) -> re.Match[str] | None:
    """Such text runs on to the quotes that open the next, or to the end of the file."""
    opener = None
    for quotes in _TRIPLE.finditer(text, 0, stop):
        if opener is None:
            opener = quotes
        elif quotes[0] == opener[0]:
            if text.endswith(("=", "= "), 0, quotes.start()):
                return opener
            opener = None
    return opener if stop >= len(text) else None


def _hard_to_see(marked: str) -> str:
    if unseen := _SPECIAL_SPACE.search(marked):
        return f"It holds a special space (U+{ord(unseen[1]):04X}). Type an ordinary one."
    return CURLY if _CURLY_QUOTE.search(marked) else ""


def _message(marked: str, cause: str) -> str:
    if slip := _hard_to_see(marked):
        return slip
    for shape, message in _MISTAKES:
        if re.search(shape, marked):
            return message
    fitting = (message for openings, message in _CAUSES if cause.startswith(openings))
    return next(fitting, f"It is not valid TOML: {cause}.")
