"""A fight in the variant with pools: the party pays to win it, or pays less to get out of it."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.nachtberg import spending
from newsies_solo.gm.nachtberg.incidents import CombatIncident, NachtbergIncident
from newsies_solo.gm.nachtberg.orders import COMBAT, NO_USE, RUN, STRIKE
from newsies_solo.gm.nachtberg.spending import Payment
from newsies_solo.gm.nachtberg.standoff import Standoff
from newsies_solo.rules.checks import bonus_of
from newsies_solo.rules.nachtberg import arms, pools
from newsies_solo.rules.nachtberg.combat import can_wound
from newsies_solo.rules.nachtberg.pools import Outlay
from newsies_solo.rules.nachtberg.skills import Aptitude
from newsies_solo.scenario.format.activities import Combat
from newsies_solo.scenario.language.grammar import listed

_GIVE_WAY = "give_way"
_SPECIALITIES = (*arms.WITH_A_BLADE, *arms.BAREHANDED)


def settle(context: Context, combat: Combat, fight: Standoff) -> Procedure[str]:
    """Returns the key of the result."""
    difficulties = [fight.dossiers[foe].difficulty for foe in fight.theirs]
    foes = [fight.people[foe] for foe in fight.theirs]
    prices = {STRIKE: _payments(fight, combat, pools.to_win(difficulties))}
    options = [_option(context, STRIKE, f"Overcome {listed([f.name for f in foes])}", prices)]
    if not _can_wound_them_all(fight):
        options[0] = Option(STRIKE, options[0].label, why_not=NO_USE)
    if combat.fled:
        prices[RUN] = _payments(fight, combat, pools.to_survive(difficulties))
        options.append(_option(context, RUN, "Fight your way clear", prices))
    if not any(prices[one.id] == [] for one in options if not one.why_not):
        options.append(Option(_GIVE_WAY, "Spend nothing, and be beaten"))
    answer = yield Prompt(COMBAT, Topic.FIGHT, "What will you give for it?", tuple(options))
    for payment in prices.get(answer) or ():
        spending.pay(context, payment)
    if answer == STRIKE:
        context.note(CombatIncident.FOE_FELLED, foes)
        return "won"
    if answer == RUN:
        return "fled"
    beaten = [fight.people[who] for who in fight.ours]
    for person in beaten:
        person.wounds += person.health
    context.note(NachtbergIncident.STRUCK_DOWN, beaten)
    return "lost"


def can_be_won(combat: Combat, fight: Standoff) -> bool:
    asked = pools.to_win([fight.dossiers[foe].difficulty for foe in fight.theirs])
    return _can_wound_them_all(fight) and _payments(fight, combat, asked) is not None


def _option(
    context: Context, name: str, label: str, prices: dict[str, list[Payment] | None]
) -> Option:
    if (payments := prices[name]) is None:
        return Option(name, label, why_not="it takes more Fight than there is to spend")
    words = listed([one.in_words(context) for one in payments])
    return Option(name, label, note=f"spends {words}" if words else "free")


def _can_wound_them_all(fight: Standoff) -> bool:
    methods = [one for who in fight.ours for one in (fight.guns[who], fight.blades[who]) if one]
    return all(any(can_wound(one, fight.dossiers[foe]) for one in methods) for foe in fight.theirs)


def _payments(fight: Standoff, combat: Combat, asked: int) -> list[Payment] | None:
    """From the fullest pools first, and then in bennies. None if that is not enough."""
    ways = [
        (fight.people[who], way)
        for who in fight.ours
        for way in (
            fight.dossiers[who].rating([Aptitude.FIGHT], _SPECIALITIES),
            *([fight.dossiers[who].rating(*arms.SHOOTING)] if fight.guns[who] else []),
        )
        if way.points
    ]
    if not ways:
        return None
    bonus = max(map(bonus_of, fight.edges))
    owed = min(pools.price(asked + combat.surprise, way, bonus) for _, way in ways)
    payments = []
    for person, way in sorted(ways, key=lambda pair: -pair[0].pool(pair[1].skill)):
        if points := min(owed, person.pool(way.skill)):
            payments.append(Payment(person, way.skill, Outlay(points)))
            owed -= points
    for person in (fight.people[who] for who in fight.ours):
        if luck := min(owed, person.bennies):
            payments.append(Payment(person, Aptitude.FIGHT, Outlay(0, luck)))
            owed -= luck
    return None if owed else payments
