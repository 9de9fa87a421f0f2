"""The orders that the player can give in a round, each with its exact odds."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.gm.nachtberg.promises import NachtbergPromise
from newsies_solo.gm.nachtberg.prospects import CombatProspects
from newsies_solo.gm.nachtberg.standoff import HERO, Standoff, Tactics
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


class _Aim(NamedTuple):
    """What an order's first percentage is the chance of."""

    promise: NachtbergPromise
    words: str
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
    if fight.is_hopeless:
        in_vain = Option(STRIKE, "Stand and fight", why_not=NO_USE)
        only = Option(STRIKE, "Close in under fire") if fight.is_a_volley else in_vain
        yield only, fight.plain_tactics
        return
    yield from _attacks(context, fight)
    if not fight.is_a_volley:
        yield from _sweeps(fight)
        yield from _shields(context, fight)


def _attacks(context: Context, fight: Standoff) -> Iterator[tuple[Option, Tactics]]:
    """One line serves for foes of one kind who are equally hurt."""
    offered: set[tuple[str, int]] = set()
    for foe in fight.weakest_first:
        if (likeness := (fight.people[foe].id, fight.healths[foe])) in offered:
            continue
        label = f"{'Fire on' if fight.is_a_volley else 'Go for'} {fight.people[foe].name}"
        name = OptionId(STRIKE, str(foe - len(fight.ours) + 1) if offered else "")
        offered.add(likeness)
        yield Option(str(name), label, note=_arms(context, fight, foe)), Tactics(foe)


def _sweeps(fight: Standoff) -> Iterator[tuple[Option, Tactics]]:
    if not fight.hero_fights:
        return
    within_reach = sum(fight.can_wound(HERO, foe) for foe in fight.theirs)
    for count in range(2, min(within_reach, MOST_AT_ONCE) + 1):
        label, note = f"Take on {_COUNTS[count]} at once", f"each of your blows at −{count}"
        sweep = fight.plain_tactics._replace(sweep=count)
        is_worse = _heros_wounds(fight, sweep) <= _heros_wounds(fight, fight.plain_tactics)
        yield Option(str(OptionId(SWEEP, str(count))), label, note=note, tucked=is_worse), sweep


def _shields(context: Context, fight: Standoff) -> Iterator[tuple[Option, Tactics]]:
    """The shield is one who could do no harm anyway, or else the healthiest."""
    mark, *others = fight.marks
    if not others:
        return
    who = max(others, key=lambda one: (not fight.is_a_threat(one), fight.healths[one]))
    shield, ward = fight.people[who], context.called(fight.people[mark])
    steps = "Step" if shield is context.hero else f"Have {shield.name} step"
    note = f"{context.subject(shield).doing('strikes')} no blow"
    option = Option(SHIELD, f"{steps} in front of {ward}", note=note)
    yield option, fight.plain_tactics._replace(shield=who)


def _heros_wounds(fight: Standoff, tactics: Tactics) -> int:
    """How many faces of their dice would wound."""
    own = [one for one in fight.assaults(tactics) if one.who == HERO]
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
    at_best = _with_every_luck(fight, tactics)
    promise, words, test = _aim(context, fight, tactics, at_best)
    if why_not := _why_not(fight, option, tactics, at_best):
        return Command(option._replace(why_not=why_not, note=""), tactics, test)
    pending = partial(_with_odds, context, fight, prospects, tactics, test)
    return Command(
        option._replace(promise=promise, chance_of=words, pending=pending), tactics, test
    )


def _aim(context: Context, fight: Standoff, tactics: Tactics, at_best: Healths) -> _Aim:
    running = tactics.target is None
    if running or (fight.is_a_volley and fight.is_hopeless):
        if fight.all_stand(at_best):
            words = "a clean escape" if running else "all getting there"
            return _Aim(NachtbergPromise.NONE_FALL, words, fight.all_stand)
        # Somebody must fall, and the question is whether anybody will be left.
        words = "getting away" if running else "anybody getting there"
        return _Aim(NachtbergPromise.ONE_STANDS, words, fight.one_stands)
    foe = context.subject(fight.people[-1]).word("them") if len(fight.theirs) == 1 else "one"
    if fight.a_foe_falls(_with_good_dice(fight)):
        return _Aim(NachtbergPromise.FOE_FELLED, f"felling {foe}", fight.a_foe_falls)
    return _Aim(NachtbergPromise.FOE_WOUNDED, f"wounding {foe}", fight.a_foe_is_hurt)


def _why_not(fight: Standoff, option: Option, tactics: Tactics, at_best: Healths) -> str:
    if option.id == RUN and not fight.one_stands(at_best):
        return "you would be struck down as you turned"
    if tactics.sweep > 1 and not _heros_wounds(fight, tactics):
        return "none of your blows could wound"
    if option.id == SHIELD and not fight.a_foe_is_hurt(at_best):
        return "nobody would be left to do any harm"
    return option.why_not


def _with_good_dice(fight: Standoff) -> Healths:
    """Of fighting on plainly, so that all the orders on a menu are measured alike."""
    ours = [one for one in fight.assaults(fight.plain_tactics) if one.who in fight.ours]
    return fought(ours, fight.healths, fight.dossiers, lambda _: _A_GOOD_DIE)


def _with_every_luck(fight: Standoff, tactics: Tactics) -> Healths:
    def die(strike: Strike) -> int:
        return _BEST_DIE if strike.assault.who in fight.ours else _WORST_DIE

    return fought(fight.assaults(tactics), fight.healths, fight.dossiers, die)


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
