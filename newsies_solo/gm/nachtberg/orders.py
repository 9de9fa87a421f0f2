"""The orders that the player can give in a round, each with its exact odds."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.gm.nachtberg.promises import NachtbergPromise
from newsies_solo.gm.nachtberg.prospects import CombatProspects
from newsies_solo.gm.nachtberg.standoff import Standoff, Tactics
from newsies_solo.rules.dice import FACES
from newsies_solo.rules.nachtberg.combat import (
    MOST_AT_ONCE,
    Healths,
    Strike,
    forecast,
    fought,
    likelihood,
    strikes,
)
from newsies_solo.rules.odds import chance, percent
from newsies_solo.scenario.language.grammar import listed

COMBAT = "combat"
STRIKE, SWEEP, SHIELD, RUN = "strike", "sweep", "shield", "run"
NO_USE = "nothing that you hold will serve"
_WORST_DIE, _A_GOOD_DIE, _BEST_DIE = 1, 5, 6
_COUNTS = {2: "two", 3: "three"}


class Command(NamedTuple):
    """`comes_true` is asked of how the round ends."""

    option: Option
    tactics: Tactics
    comes_true: Callable[[Healths], bool]


def commands(
    context: Context, fight: Standoff, prospects: CombatProspects, *, may_run: bool
) -> dict[str, Command]:
    """By their ids. The first is to fight on plainly."""
    found = [_command(context, fight, prospects, *one) for one in _ways_to_fight(context, fight)]
    if may_run:
        note = "" if fight.closed else "before the sides close"
        found.append(_command(context, fight, prospects, Option(RUN, "Run", note=note), Tactics()))
    return {one.option.id: one for one in found}


def _ways_to_fight(context: Context, fight: Standoff) -> Iterator[tuple[Option, Tactics]]:
    weakest = fight.weakest_first[0]
    if fight.is_hopeless:
        in_vain = Option(STRIKE, "Stand and fight", why_not=NO_USE)
        yield (
            Option(STRIKE, "Close in under fire") if fight.is_a_volley else in_vain,
            Tactics(weakest),
        )
        return
    unlike = {(fight.people[foe].id, fight.healths[foe]): foe for foe in fight.weakest_first[::-1]}
    for foe in (one for one in fight.weakest_first if one in unlike.values()):
        label = f"{'Fire on' if fight.is_a_volley else 'Go for'} {fight.people[foe].name}"
        name = OptionId(STRIKE, "" if foe == weakest else str(foe - len(fight.ours) + 1))
        yield Option(str(name), label, note=_arms(context, fight, foe)), Tactics(foe)
    if fight.is_a_volley:
        return
    within_reach = sum(fight.can_wound(0, foe) for foe in fight.theirs) if fight.hero_fights else 0
    for count in range(2, min(within_reach, MOST_AT_ONCE) + 1):
        label, note = f"Take on {_COUNTS[count]} at once", f"each of your blows at −{count}"
        sweep = Tactics(weakest, count)
        is_worse = _heros_wounds(fight, sweep) <= _heros_wounds(fight, Tactics(weakest))
        yield Option(str(OptionId(SWEEP, str(count))), label, note=note, tucked=is_worse), sweep
    mark, *others = fight.marks
    if others:
        who = max(others, key=lambda one: (not fight.is_a_threat(one), fight.healths[one]))
        shield, ward = fight.people[who], context.called(fight.people[mark])
        steps = "Step" if shield is context.hero else f"Have {shield.name} step"
        note = f"{context.subject(shield).doing('strikes')} no blow"
        yield Option(SHIELD, f"{steps} in front of {ward}", note=note), Tactics(weakest, shield=who)


def _heros_wounds(fight: Standoff, tactics: Tactics) -> int:
    """How many faces of their dice would wound."""
    own = [one for one in fight.assaults(tactics) if one.who == 0]
    blows = strikes(own, fight.healths, fight.dossiers)
    return sum(blow.damage(face) > 0 for blow in blows for face in FACES)


def _arms(context: Context, fight: Standoff, foe: int) -> str:
    """Who has what, where that is not plain."""
    if not (fight.is_a_volley or fight.dossiers[foe].silver_only):
        return ""
    able = [context.called(fight.people[who]) for who in fight.ours if fight.can_wound(who, foe)]
    if not able:
        return NO_USE
    return f"{'silver' if fight.dossiers[foe].silver_only else 'guns'}: {listed(able)}"


def _command(
    context: Context, fight: Standoff, prospects: CombatProspects, option: Option, tactics: Tactics
) -> Command:
    def all_stand(end: Healths) -> bool:
        return all(end[who] for who in fight.ours)

    def one_stands(end: Healths) -> bool:
        return any(end[who] for who in fight.ours)

    def one_falls(end: Healths) -> bool:
        return not all(end[foe] for foe in fight.theirs)

    def one_is_hurt(end: Healths) -> bool:
        return any(end[foe] < fight.healths[foe] for foe in fight.theirs)

    def with_good_dice() -> Healths:
        """Of fighting on plainly, so that all the orders on a menu are measured alike."""
        plainly = fight.assaults(Tactics(fight.weakest_first[0]))
        ours = [one for one in plainly if one.who in fight.ours]
        return fought(ours, fight.healths, fight.dossiers, lambda _: _A_GOOD_DIE)

    def luck(strike: Strike) -> int:
        return _BEST_DIE if strike.assault.who in fight.ours else _WORST_DIE

    at_best = fought(fight.assaults(tactics), fight.healths, fight.dossiers, luck)
    lone = context.subject(fight.people[-1]).word("them") if len(fight.theirs) == 1 else "one"
    if tactics.target is None:
        promise, words, test = NachtbergPromise.NONE_FALL, "a clean escape", all_stand
    elif fight.is_a_volley and fight.is_hopeless:
        promise, words, test = NachtbergPromise.NONE_FALL, "all getting there", all_stand
    elif one_falls(with_good_dice()):
        promise, words, test = NachtbergPromise.FOE_FELLED, f"felling {lone}", one_falls
    else:
        promise, words, test = NachtbergPromise.FOE_WOUNDED, f"wounding {lone}", one_is_hurt
    if test is all_stand and not all_stand(at_best):
        # Somebody must fall, and the question is whether anybody will be left.
        words = "getting away" if tactics.target is None else "anybody getting there"
        promise, test = NachtbergPromise.ONE_STANDS, one_stands
    if option.id == RUN and not one_stands(at_best):
        option = option._replace(why_not="you would be struck down as you turned")
    elif OptionId.parse(option.id).verb == SWEEP and not _heros_wounds(fight, tactics):
        option = option._replace(why_not="none of your blows could wound")
    elif option.id == SHIELD and not one_is_hurt(at_best):
        option = option._replace(why_not="nobody would be left to do any harm")
    if option.why_not:
        return Command(option._replace(note=""), tactics, test)
    pending = partial(_with_odds, context, fight, prospects, tactics, test)
    return Command(
        option._replace(promise=promise, chance_of=words, pending=pending), tactics, test
    )


def _with_odds(
    context: Context,
    fight: Standoff,
    prospects: CombatProspects,
    tactics: Tactics,
    comes_true: Callable[[Healths], bool],
    option: Option,
) -> Option:
    ends = forecast(fight.assaults(tactics), fight.healths, fight.dossiers)

    def falls(who: int) -> float:
        return float(likelihood(ends, lambda end: not end[who]))

    risks = [
        f"{context.subject(fight.people[who]).doing('falls')} {percent(danger)}"
        for who in fight.ours
        if (danger := falls(who))
    ]
    notes = [option.note]
    felled = sum(map(falls, fight.theirs))
    if felled and len(fight.theirs) > 1:
        notes.append(f"{felled:.1f} felled on average")
    elif felled and option.promise is NachtbergPromise.FOE_WOUNDED:
        notes.append(f"{percent(felled)} to fell")
    if tactics.target is not None and (winning := prospects.of_winning(fight, ends)) is not None:
        notes.append(f"{percent(winning)} to win the fight")
    return option._replace(
        odds=chance(likelihood(ends, comes_true)),
        note="; ".join(filter(None, notes)),
        risk=", ".join(risks),
    )


def prompt(context: Context, fight: Standoff, offered: dict[str, Command]) -> Prompt:
    def health_of(side: range) -> str:
        return ", ".join(f"{context.called(fight.people[at])} {fight.healths[at]}" for at in side)

    health = f"Health: {health_of(fight.ours)}; {health_of(fight.theirs)}."
    question = "What now?" if fight.closed else "There is still ground between you."
    options = tuple(one.option for one in offered.values())
    return Prompt(COMBAT, Topic.FIGHT, f"{health} {question}", options, more="Other orders…")
