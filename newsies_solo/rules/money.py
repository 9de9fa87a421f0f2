"""Money, in whole cents, and how a pack divides it."""

from collections.abc import Sequence


def dollars(cents: int) -> str:
    """'45¢' under a dollar, else '$1.90'."""
    sign, size = "−" if cents < 0 else "", abs(cents)
    return f"{sign}{size}¢" if size < 100 else f"{sign}${size // 100:,}.{size % 100:02}"


def split_by_stake(cents: int, stakes: Sequence[int]) -> list[int]:
    """In proportion; odd cents go to the largest remainders, so that none is lost."""
    if len(stakes) == 1:
        return [cents]
    whole = sum(stakes)
    shares = [divmod(cents * stake, whole) for stake in stakes]
    odd_cents = cents - sum(share for share, _ in shares)
    lucky = sorted(range(len(stakes)), key=lambda i: -shares[i][1])[:odd_cents]
    return [share + (i in lucky) for i, (share, _) in enumerate(shares)]


def chip_in(cents: int, purses: Sequence[int]) -> list[int] | None:
    """Equal shares, the richer making up what the poorer lack. None if they cannot afford it."""
    if cents > sum(purses):
        return None
    paid = [0] * len(purses)
    poorest_first = sorted(range(len(purses)), key=lambda i: purses[i])
    for done, i in enumerate(poorest_first):
        paid[i] = min(purses[i], cents // (len(purses) - done))
        cents -= paid[i]
    return paid
