"""What a kit of clothes holds, and what is left of it after a robbery (2.6.1)."""

from collections.abc import Collection

from newsies_solo.rules.names import Grade, Named


class Garment(Named):
    SHOES = "shoes"
    COAT = "coat"


def worth_stealing(kit: Grade) -> list[Garment]:
    """Sound shoes come with C clothes and better, a jacket with D."""
    least = {Garment.SHOES: Grade.C, Garment.COAT: Grade.D}
    return [garment for garment in Garment if kit.at_least(least[garment])]


def warmth(worn: Grade, *, has_shoes: bool) -> Grade:
    """D and E clothes come without shoes, and a pair is worth a grade against the cold (4.4)."""
    return worn.worse(-1) if has_shoes and not worn.at_least(Grade.C) else worn


def worn_grade(kit: Grade, missing: Collection[Garment]) -> Grade:
    """Barefoot is no better than D, and a lost coat costs one grade more."""
    barefoot = Garment.SHOES in missing and kit.at_least(Grade.C)
    return (Grade.D if barefoot else kit).worse(Garment.COAT in missing)
