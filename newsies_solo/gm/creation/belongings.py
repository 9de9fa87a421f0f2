"""Clothes, money, and pushing your luck at the table of stuff (2.6)."""

from typing import NamedTuple

from newsies_solo.gm.creation.asker import Asker
from newsies_solo.gm.model.promises import RollPromise
from newsies_solo.gm.model.prompts import Option, Procedure
from newsies_solo.rules import creation
from newsies_solo.rules.dice import TWO_DICE
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.language.grammar import capital, listed

_AGAIN, _STOP = "again", "stop"
_USUAL_ROLLS = 3


class Outfit(NamedTuple):
    clothes: Grade
    cents: int
    items: tuple[str, ...]


def roll_belongings(asker: Asker, age: int) -> Procedure[Outfit]:
    roll = yield from asker.roll(TWO_DICE, "clothes", "their clothes")
    clothes = creation.starting_clothes(roll.total)
    asker.show("Clothes", roll, f"grade {clothes} (A is the best, and E is rags)")
    roll = yield from asker.roll(TWO_DICE, "money", "their money")
    cents = creation.starting_cents(age, roll.total)
    asker.show("Money", roll, asker.world.look.money(cents))
    items: list[str] = []
    while not items or (len(items) < creation.STUFF_ROLLS and (yield from _dares(asker, items))):
        roll = yield from asker.roll(TWO_DICE, f"thing {len(items) + 1}", "something to own")
        robbed = creation.robbed_of_everything(roll.faces)
        asker.settle(RollPromise.STUFF, not robbed)
        if robbed:
            asker.show(
                "Stuff", roll, "robbed! No things, no money, and grade E clothes", summed=False
            )
            return Outfit(Grade.E, 0, ())
        first, second = (face - 1 for face in roll.faces)
        table = asker.world.stuff
        either = list(dict.fromkeys((table[first][second], table[second][first])))
        asker.show(
            "Stuff", roll, listed([_name(asker, item) for item in either], "or"), summed=False
        )
        options = [Option(item, capital(_name(asker, item))) for item in either]
        new = next((item for item in either if item not in items), either[0])
        if len(either) > 1:
            new = yield from asker.choose("thing", "The dice allow either. Which?", options, new)
        items.append(new)
    return Outfit(clothes, cents, tuple(items))


def _name(asker: Asker, item: str) -> str:
    return asker.world.goods[item].name


def _dares(asker: Asker, items: list[str]) -> Procedure[bool]:
    risk = "a double six takes all you own"
    options = [
        Option(
            _AGAIN, "Roll for another", creation.NOT_ROBBED, risk=risk, promise=RollPromise.STUFF
        ),
        Option(_STOP, "Stop there"),
    ]
    left = creation.STUFF_ROLLS - len(items)
    question = (
        f"So far: {listed([_name(asker, item) for item in items])}. You may roll for {left} more."
    )
    default = _AGAIN if len(items) < _USUAL_ROLLS else _STOP
    why = "the risk is small" if default == _AGAIN else "it is enough to start with"
    return (yield from asker.choose("dare", question, options, default, why=why)) == _AGAIN
