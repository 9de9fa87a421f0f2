"""Numbers in words."""

_SMALL = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_LARGE = ((1_000_000, "million"), (1_000, "thousand"), (100, "hundred"))


def in_words(number: int) -> str:
    """As it stands before a noun: 'no', 'twenty-one', 'two hundred and six'."""
    if number < 0:
        return f"minus {in_words(-number)}"
    for size, name in _LARGE:
        many, rest = divmod(number, size)
        if many:
            tail = f"{' and' * (rest < 100)} {in_words(rest)}" if rest else ""
            return f"{in_words(many)} {name}{tail}"
    if number < len(_SMALL):
        return _SMALL[number]
    tens, ones = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_SMALL[ones]}" if ones else "")
