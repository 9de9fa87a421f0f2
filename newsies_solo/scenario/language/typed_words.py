"""What people mean by what they type: a number in figures or words, and a riddle's answer."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from newsies_solo.rules.money import Currency

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WORTH = {word: worth for worth, word in enumerate(_SMALL)}
_WORTH |= {word: 10 * tens for tens, word in enumerate(_TENS, 2)}
_SCALES = {"million": 1_000_000, "thousand": 1000, "hundred": 100, "dozen": 12}
_MOST_WORDS_IN_A_NUMBER = 12

# Most games use none of these, so they are left for `re` to compile when they are wanted.
_ARTICLE = r"(an?|the) "
_LEAD_IN = r"(its|it is|is it|theyre|they are|youre|you are|im|i am|my|your) "
_APOSTROPHES_AND_ACCENTS = "['‘’ʼ`\u0300-\u036f]"
_PART_OF_A_NUMBER = r"(^-(?=\d)|(?<=\d)[./](?=\d))"
_FIGURES = r"\d{1,3}([, ]\d{3}){1,3}|\d{1,12}|\d([ -]\d){2,8}"


def _plain(typed: str) -> str:
    folded = unicodedata.normalize("NFKC", typed.replace("´", "'")).casefold()
    return " ".join(folded.replace("−", "-").split())


def _spelled(words: list[str]) -> int | None:
    """'two hundred and five'."""
    for scale, worth in _SCALES.items():
        if scale in words:
            at = words.index(scale)
            many, rest = words[:at], words[at + 1 :]
            times = 1 if many in ([], ["a"]) else _spelled(many)
            more = _spelled(rest[rest[0] == "and" :]) if rest else 0
            return times * worth + more if times and more is not None and more < worth else None
    match [_WORTH.get(word) for word in words]:
        case [int(number)]:
            return number
        case [int(tens), int(units)] if tens >= 20 and 0 < units < 10:
            return tens + units
    return None


def _signed(typed: str, read: Callable[[str], int | None]) -> int | None:
    # NFKC would make 22 of 2².
    if any(unicodedata.category(one) == "No" for one in typed):
        return None
    plain = _plain(typed).rstrip(".!?")
    size = read(re.sub(r"^([-+] ?|minus )", "", plain))
    return -size if size and plain.startswith(("-", "minus ")) else size


def _whole(plain: str) -> int | None:
    if re.fullmatch(_FIGURES, plain):
        return int(re.sub(r"\D", "", plain))
    return _spelled(plain.replace("-", " ").split())


def _any_of(*spellings: str) -> str:
    """A pattern, which matches nothing if they are all empty."""
    known = sorted({_plain(one) for one in spellings if one}, key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, known)) or '(?!)'})"


def _cents(money: Currency, plain: str) -> int | None:
    sign, large = _any_of(money.sign), _any_of(money.unit, money.units)
    names = (money.small, money.small_units, money.small[:1], money.small_sign)
    small = _any_of(*names) if money.small else _any_of()
    with_a_point = rf"{sign}? ?(\d[\d,]{{0,11}})?\.(\d\d?)( {large})?"
    named = (
        rf"({sign} ?(?P<signed>[\d,]+)|(?P<named>.+?) ?{large})?( and)? ?((?P<small>.+?) ?{small})?"
    )
    if money.is_decimal and (found := re.fullmatch(with_a_point, plain)):
        parts = [found[1] or "0", found[2].ljust(2, "0")]
    elif plain and (found := re.fullmatch(named, plain)):
        parts = [found["signed"] or found["named"] or "0", found["small"] or "0"]
    else:
        return _whole(plain)
    whole, rest = (1 if part in ("a", "an") else _whole(part) for part in parts)
    per = money.per if money.small else 1
    return None if whole is None or rest is None else per * whole + rest


def number_in(typed: str) -> int | None:
    """'1,200', '-3', 'forty-two', or a combination such as '4-1-7'."""
    return _signed(typed, _whole)


def cents_in(typed: str, money: Currency) -> int | None:
    """'$1.50', '2 dollars' or '25¢'. A bare whole number is of the smallest unit."""
    return _signed(typed, partial(_cents, money))


def _bare(typed: str) -> str:
    """Without capitals, accents or punctuation, unless there would be nothing left."""
    plain = _plain(typed)
    letters = re.sub(_APOSTROPHES_AND_ACCENTS, "", unicodedata.normalize("NFD", plain))
    pieces = re.split(_PART_OF_A_NUMBER, letters.replace("&", " and "))
    pieces[::2] = [
        "".join(" " if unicodedata.category(one)[0] in "PC" else one for one in piece)
        for piece in pieces[::2]
    ]
    return " ".join("".join(pieces).split()) or plain


def _in_figures(words: list[str]) -> Iterator[str]:
    while words:
        length = min(len(words), _MOST_WORDS_IN_A_NUMBER)
        while (number := _spelled(words[:length])) is None and length > 1:
            length -= 1
        yield words[0] if number is None else str(number)
        words = words[length:]


def _readings(phrase: str, *openings: str) -> Iterator[set[str]]:
    """Its spellings as it stands, and then with each of these openings taken off."""
    bare = _bare(phrase)
    for opening in (None, *openings):
        if opening and (found := re.match(opening, bare)):
            bare = bare[found.end() :]
        yield {"".join(bare.split()), "".join(_in_figures(bare.split()))}


def answer_meant(typed: str, answers: Iterable[str]) -> str | None:
    """The one of these answers that it comes to: "It's an Echo!" is "echo". The closest wins."""
    known = [(answer, list(_readings(answer, _ARTICLE))) for answer in answers if answer]
    for reading in _readings(typed, _LEAD_IN, _ARTICLE):
        for without_its_article in (False, True):
            for answer, its_readings in known:
                if reading & its_readings[without_its_article]:
                    return answer
    return None
