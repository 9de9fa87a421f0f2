"""Money, in whole cents or whatever a world has for them, and how a pack divides it."""

from collections.abc import Sequence
from typing import NamedTuple


class Currency(NamedTuple):
    """Words a sum, when it is called with so many of its smallest unit."""

    unit: str
    plural: str = ""
    small: str = ""
    small_plural: str = ""
    per: int = 100
    sign: str = ""
    small_sign: str = ""

    def __call__(self, amount: int) -> str:
        """'45¢', '$1.90', '2 marks', '2.50 marks' or '£3 4s'."""
        if amount < 0:
            return f"−{self(-amount)}"
        if not self.small:
            return self._large(f"{amount:,}")
        whole, rest = divmod(amount, self.per)
        if not whole:
            return self._small(rest)
        if self.is_decimal and (rest or self.sign):
            return self._large(f"{whole:,}.{rest:02}")
        return self._large(f"{whole:,}") + (f" {self._small(rest)}" if rest else "")

    @property
    def is_decimal(self) -> bool:
        return bool(self.small) and self.per == 100

    @property
    def units(self) -> str:
        return self.plural or f"{self.unit}s"

    @property
    def small_units(self) -> str:
        """What amounts are counted in."""
        return (self.small_plural or f"{self.small}s") if self.small else self.units

    @property
    def examples(self) -> str:
        """'25¢ or $1.50'."""
        return (
            f"{self(self.per // 4 or 1)} or {self(self.per * 3 // 2)}" if self.small else self(25)
        )

    def _large(self, figure: str) -> str:
        if self.sign:
            return self.sign + figure
        return f"{figure} {self.unit if figure == '1' else self.units}"

    def _small(self, amount: int) -> str:
        if self.small_sign:
            return f"{amount}{self.small_sign}"
        return f"{amount} {self.small if amount == 1 else self.small_units}"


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
