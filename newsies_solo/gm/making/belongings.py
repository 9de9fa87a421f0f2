"""Clothes, money, and pushing your luck at the table of stuff (2.6)."""

from typing import NamedTuple

from newsies_solo.gm.making.desk import Desk
from newsies_solo.gm.promises import RollPromise
from newsies_solo.gm.prompts import Option, Procedure
from newsies_solo.rules import creation
from newsies_solo.rules.dice import TWO_DICE
from newsies_solo.rules.money import dollars
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.grammar import capital, listed
from newsies_solo.world.new_paris import beginnings, new_paris

_AGAIN, _STOP = "again", "stop"
_USUAL_ROLLS = 3


class Belongings(NamedTuple):
    clothes: Grade
    cents: int
    items: tuple[str, ...]


def roll_belongings(desk: Desk, age: int) -> Procedure[Belongings]:
    roll = yield from desk.roll(TWO_DICE, "clothes", "their clothes")
    clothes = creation.starting_clothes(roll.total)
    desk.show("Clothes", roll, f"grade {clothes}")
    roll = yield from desk.roll(TWO_DICE, "money", "their money")
    cents = creation.starting_cents(age, roll.total)
    desk.show("Money", roll, dollars(cents))
    items: list[str] = []
    while not items or (len(items) < creation.STUFF_ROLLS and (yield from _dares(desk, items))):
        roll = yield from desk.roll(TWO_DICE, f"thing {len(items) + 1}", "something to own")
        robbed = creation.robbed_of_everything(roll.faces)
        desk.settle(RollPromise.STUFF, not robbed)
        if robbed:
            desk.show(
                "Stuff", roll, "robbed! No things, no money, and grade E clothes", summed=False
            )
            return Belongings(Grade.E, 0, ())
        first, second = (face - 1 for face in roll.faces)
        table = beginnings().stuff
        either = list(dict.fromkeys((table[first][second], table[second][first])))
        desk.show("Stuff", roll, listed([_name(item) for item in either], "or"), summed=False)
        options = [Option(item, capital(_name(item))) for item in either]
        new = next((item for item in either if item not in items), either[0])
        if len(either) > 1:
            new = yield from desk.choose("thing", "The dice read either way round.", options, new)
        items.append(new)
    return Belongings(clothes, cents, tuple(items))


def _name(item: str) -> str:
    return new_paris().goods[item].name


def _dares(desk: Desk, items: list[str]) -> Procedure[bool]:
    risk = "a double six takes all you own"
    options = [
        Option(
            _AGAIN,
            "Roll for another",
            creation.NOT_ROBBED,
            note="safe",
            risk=risk,
            promise=RollPromise.STUFF,
        ),
        Option(_STOP, "Stop there"),
    ]
    left = creation.STUFF_ROLLS - len(items)
    question = f"So far: {listed([_name(item) for item in items])}. You may roll for {left} more."
    default = _AGAIN if len(items) < _USUAL_ROLLS else _STOP
    return (yield from desk.choose("dare", question, options, default)) == _AGAIN
