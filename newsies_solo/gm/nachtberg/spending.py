"""The variant with pools: a venture is paid for, and no die is rolled."""

from collections.abc import Iterable
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt, Topic
from newsies_solo.gm.nachtberg import bennies
from newsies_solo.gm.nachtberg.incidents import ReckoningIncident
from newsies_solo.gm.nachtberg.ventures import Venture
from newsies_solo.rules.checks import bonus_of
from newsies_solo.rules.nachtberg import pools
from newsies_solo.rules.nachtberg.pools import Outlay
from newsies_solo.rules.nachtberg.skills import Aptitude
from newsies_solo.scenario.language.grammar import counted, listed

SPEND = "spend"


class Payment(NamedTuple):
    person: Person
    skill: Aptitude
    outlay: Outlay

    def in_words(self, context: Context) -> str:
        """'2 of your 3 in Wits and 1 benny'."""
        points, luck = self.outlay
        whose, left = context.subject(self.person).word("'s"), self.person.pool(self.skill)
        parts = [f"{points} of {whose} {left} in {self.skill.label}"] if points else []
        if luck:
            parts.append(f"{luck} of {whose} {bennies.in_words(self.person.bennies)}")
        return listed(parts)


def cheapest(ventures: Iterable[Venture], asked: int | None = None) -> Payment | None:
    """None if nobody has the skill and the means. `asked` is the price, if the author set one."""
    payments = []
    for person, way, difficulty, helps in ventures:
        points = pools.asked_for(difficulty) if asked is None else asked
        cost = pools.price(points, way, bonus_of(helps))
        if way.points and (outlay := pools.outlay(cost, person.pool(way.skill), person.bennies)):
            payments.append(Payment(person, way.skill, outlay))
    return min(
        payments,
        key=lambda one: (one.outlay.bennies, one.outlay.points, -one.person.pool(one.skill)),
        default=None,
    )


def pay(context: Context, payment: Payment) -> None:
    person, skill, (points, luck) = payment
    if points:
        person.spent[skill] = person.spent.get(skill, 0) + points
        drawn = f"{counted(points, 'point')} of {skill.label}, which leaves {person.pool(skill)}"
        context.note(ReckoningIncident.POOL_DRAWN, person, thing=drawn)
    if luck:
        bennies.spend(context, person, luck)


def agreed(context: Context, payment: Payment, stake: str, about: str = "") -> Procedure[bool]:
    """Nothing is taken that the player has not seen the price of."""
    if not any(payment.outlay):
        return True
    options = (
        Option(KEEP, "Spend nothing", note=stake),
        Option(SPEND, f"Spend {payment.in_words(context)}", note="it succeeds"),
    )
    question = f"This calls for {payment.skill.label}."
    return (yield Prompt("pool", Topic.FAVOR, question, options, KEEP, about=about)) == SPEND


def refill(context: Context) -> Procedure[None]:
    """At midnight."""
    yield from ()
    drawn_on = [one for one in (*context.party, *context.elsewhere) if one.spent]
    for person in drawn_on:
        person.spent.clear()
    if drawn_on:
        context.note(ReckoningIncident.POOLS_REFILLED)
