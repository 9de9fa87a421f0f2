"""Habits from school sums, other languages and other keyboards, and what to write instead."""

import ast
import re
import unicodedata

Habits = tuple[tuple[str, str], ...]

_NO_COMMAS = "Write a number with no commas or spaces, like 1500."
CENTS = "Money is in cents: 150 for $1.50."
_CURLY = "It has curly quotes; use straight ones, like 'this'."
HABITS: Habits = (
    ("[‘’“”]", _CURLY),
    (r"^(if|when) ", "Leave out the word that it begins with."),
    ("[{}]", "Leave out the braces."),
    (r"&|\||!(?!=)|\b(AND|OR|NOT|And|Or|Not)\b", "Join with and, or and not, in small letters."),
    (r"\$|\d\.\d", CENTS),
    (r"\d[, ]0\d\d\b|\d \d{3}\b", _NO_COMMAS),
    (r"\d:\d|\b0\d|\d ?[ap]m\b", "Write a time as a number with no leading 0: 700, 1900."),
    (r"[\w)] [xX] [\w(]|\d[xX]\d|\d[xX]\b|×|\d ?\(", "To multiply, write *, as in 2 * trust."),
    ("[·⋅∗]", "To multiply, write *."),
    ("[≥≤≠]|<>", "To compare, write >=, <= or !=."),
    (r"\d [dD] \d|\d[dD] \d|\d[dD]%", "Write dice with no spaces, like 2d6 or 1d100."),
    ("[÷]", "To divide, write /."),
    ("[−–—]", "It has a dash; to take away, use the plain - of the keyboard."),
    (r"\*\*|\^", "There are no powers. Multiply, as in trust * trust."),
    (r"\d ?%(?! ?[\w(])", "% gives a remainder. For a tenth of it, write money * 10 / 100."),
    (r"\bif\b|\?", "To choose between two values, use `also` or `branches`, each with a `when`."),
    ("=>|=<", "Write >= or <=, with the = last."),
    (r"(?<![=!<>])=(?!=)", "To compare, write == instead of =."),
    (r"\bis\b", "To compare, write == for `is`, and != for `is not`."),
)
HABITS_OF_A_VALUE: Habits = (
    (
        r"^[\w.]* ?([-+*/]?=(?!=)|\+\+$|--$)",
        'Write only the new value, as in set = { trust = "trust * 2" }, or what to add, as in '
        "add = { trust = 1 }.",
    ),
    (r"^\d+(, ?\d{3})+$", _NO_COMMAS),
    (r"^\d+ ?(h|hours?|m|mins?|minutes?|cents?|c)$", "Write a bare number, of minutes or cents."),
    (r"\d\.\d", f'Numbers are whole: for a half, write "trust / 2". {CENTS}'),
    *HABITS,
)

_QUOTED = "|".join(rf"{quote}(?:[^{quote}\\]|\\.)*+{quote}" for quote in "'\"")
_NOTE = re.compile(rf"({_QUOTED})|#[^\n]*", re.DOTALL)
_JOINT = r"(?: ?[,)\]=!]| (?:and|or|in|not) )[^’”]*?(?<=[ ,(\[=])"
_RUN_ON = rf".[^‘“„]*?[’”]{_JOINT}(?:[‘“’”].*)?."
"""A word whose closing quote has curled, so that it runs on to a straight quote of the next."""
_THOUSANDS = r"(?<![\w.])[1-9]\d{0,2},\d{3}(?!\w)"


def without_notes(source: str) -> str:
    """A # ends with its line, so it is taken out before the lines are joined."""
    return _NOTE.sub(r"\1", source) if "#" in source else source


def _unquoted(source: str) -> str:
    return re.sub(_QUOTED, "''", source) if "'" in source or '"' in source else source


def _runs_on(source: str) -> bool:
    quoted = () if source.isascii() else re.findall(_QUOTED, source)
    return any(re.fullmatch(_RUN_ON, word) for word in quoted)


def advice_on(source: str, habits: Habits) -> str:
    """For the first of them that shows in what cannot be read, or nothing."""
    if _runs_on(source):
        return _CURLY
    unquoted = _unquoted(source)
    if advice := next((advice for habit, advice in habits if re.search(habit, unquoted)), ""):
        return advice
    for sign in unquoted:
        if not (sign.isascii() or sign.isalpha()):
            plain = unicodedata.normalize("NFKC", sign)
            is_wide = unicodedata.east_asian_width(sign) == "F"
            name = unicodedata.name(sign, f"sign U+{ord(sign):04X}").lower()
            return f"It has a {name}; " + (f"use the plain {plain}." if is_wide else "take it out.")
    return ""


def misreading(source: str, tree: ast.expr) -> str:
    """Advice on what can be read, but not as it was meant; or nothing."""
    if _runs_on(source):
        return _CURLY
    unquoted = _unquoted(source)
    if "''''" in unquoted or "'' ''" in unquoted:
        return "Put a comma between quoted words. A word with an apostrophe goes in double quotes."
    if "," not in unquoted or not re.search(r"\d,\d", unquoted):
        return ""
    if isinstance(tree, ast.Tuple) and not all(isinstance(one, ast.Constant) for one in tree.elts):
        return f"{_NO_COMMAS} Numbers are whole."
    for node in ast.walk(tree):
        if number := _parted_number(node, source):
            return (
                f"For one number, write {number.replace(',', '')}, with no commas; "
                f"for two, write {number.replace(',', ', ')}."
            )
    return ""


def _parted_number(node: ast.AST, source: str) -> str:
    """`max(0,100)` and `(700,800)` are plainly two numbers. `min(bet, 1,500)` may hold one."""
    is_a_list = isinstance(node, ast.Tuple | ast.List)
    if not is_a_list and not (isinstance(node, ast.Call) and len(node.args) > 2):
        return ""
    written = _unquoted(ast.get_source_segment(source, node) or "")
    for number in re.findall(_THOUSANDS, written):
        stands_out = ", " in written and number.index(",") < 3
        if not is_a_list or stands_out or number.endswith(",000"):
            return str(number)
    return ""
