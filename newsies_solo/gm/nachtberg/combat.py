"""A scene's `combat`. It is short, so the whole of it is one step, and it keeps no state."""

import re
from copy import copy
from itertools import count

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import Incident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.results import Next
from newsies_solo.gm.nachtberg import orders, pooled_combat
from newsies_solo.gm.nachtberg.blows import Round
from newsies_solo.gm.nachtberg.incidents import CombatIncident
from newsies_solo.gm.nachtberg.prospects import CombatProspects
from newsies_solo.gm.nachtberg.queries import steady
from newsies_solo.gm.nachtberg.standoff import Standoff, Tactics
from newsies_solo.gm.story.beats import run_beat
from newsies_solo.rules.nachtberg.combat import can_wound, forecast
from newsies_solo.scenario.format.activities import Combat

_SURPRISE_ROUND = 0
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_ARTICLE = re.compile(r"(?i)^(an?|the) ")


def play(context: Context, combat: Combat) -> Procedure[Next]:
    path, foes = f"{context.frame.scene}.combat", _foes(context, combat)
    if not steady(context):
        can_run = combat.fled and not all(one.down for one in context.party)
        result = "fled" if can_run else "lost"
    elif all(foe.down for foe in foes):
        result = "won"
    elif context.scenario.manifest.pools:
        result = yield from pooled_combat.settle(context, combat, _opening(context, combat, foes))
    else:
        result = yield from _rounds(context, combat, foes, context.next_key(path))
    totals, beat = context.state.totals, combat.results[result]
    totals.fights, totals.fights_won = totals.fights + 1, totals.fights_won + (result == "won")
    context.state.actor = context.hero.id
    if not context.holds(beat.when):
        return Next(over=True)
    return Next(True, (yield from run_beat(context, beat, f"{path}.{result}")))


def chance_of_winning(context: Context, combat: Combat) -> float | None:
    """What its first order would show. None if there are too many ways to follow."""
    foes = _foes(context, combat)
    if not steady(context):
        return 0
    if all(foe.down for foe in foes):
        return 1
    fight = _opening(context, combat, foes)
    if context.scenario.manifest.pools:
        return float(pooled_combat.can_be_won(combat, fight))
    assaults = fight.assaults(Tactics() if combat.surprise else fight.plain_tactics)
    ends = forecast(assaults, fight.healths, fight.dossiers)
    return CombatProspects(context, combat, foes).of_winning(fight, ends)


def _begins_close(combat: Combat) -> bool:
    return combat.surprise or not combat.range


def _opening(context: Context, combat: Combat, foes: list[Person]) -> Standoff:
    return Standoff(context, combat, foes, closed=_begins_close(combat))


def _foes(context: Context, combat: Combat) -> list[Person]:
    """Copies, since what becomes of a foe afterwards is for the story to say."""
    foes = [copy(context.character(name)) for name in combat.foes]
    for place, (name, foe) in enumerate(zip(combat.foes, foes, strict=True)):
        if combat.foes.count(name) > 1:
            ordinal = _ORDINALS[combat.foes[:place].count(name)]
            foe.name = f"the {ordinal} {_ARTICLE.sub('', foe.name)}"
    return foes


def _rounds(context: Context, combat: Combat, foes: list[Person], key: str) -> Procedure[str]:
    """Returns the key of the result."""
    closed = _begins_close(combat)
    told: set[Incident] = set()
    prospects = CombatProspects(context, combat, foes)
    for number in count(_SURPRISE_ROUND if combat.surprise else 1):
        context.allowance.run_a_beat()
        fight = Standoff(context, combat, foes, closed=closed)
        command, tactics = None, Tactics()
        if number == _SURPRISE_ROUND:
            context.note(CombatIncident.TAKEN_UNAWARES, fight.people[len(fight.ours) :])
        else:
            command = yield from _ask(context, fight, prospects, may_run=combat.fled is not None)
            tactics = command.tactics
            _announce(context, fight, tactics)
            if tactics.target is not None:
                _in_vain(context, fight, tactics, told)
        this_round = Round(context, fight, tactics, f"{key}/{number}")
        yield from this_round.play()
        if command and (promise := command.option.promise):
            context.tell(Settled(promise, command.comes_true(this_round.as_the_dice_first_fell())))
        if all(foe.down for foe in foes):
            return "won"
        if not steady(context):
            break
        if command and tactics.target is None:
            return "fled"
        if fight.is_a_volley:
            context.note(CombatIncident.SIDES_CLOSED, [foe for foe in foes if not foe.down])
        closed = True
    return "lost"


def _ask(
    context: Context, fight: Standoff, prospects: CombatProspects, *, may_run: bool
) -> Procedure[orders.Command]:
    offered = orders.commands(context, fight, prospects, may_run=may_run)
    others = (one.option for name, one in offered.items() if name != orders.STRIKE)
    if fight.is_hopeless and all(option.why_not for option in others):
        return offered[orders.STRIKE]
    return offered[(yield orders.prompt(context, fight, offered))]


def _announce(context: Context, fight: Standoff, tactics: Tactics) -> None:
    if tactics.shield is not None:
        shield, ward = fight.people[tactics.shield], fight.people[fight.marks[0]]
        context.note(CombatIncident.STEPPED_IN, shield, ward)
    elif tactics.target is None and fight.assaults(tactics):
        context.note(CombatIncident.TURNED_TO_RUN, fight.people[: len(fight.ours)])


def _in_vain(context: Context, fight: Standoff, tactics: Tactics, told: set[Incident]) -> None:
    """Tells, once, of those who have no silver where nothing else will do. They roll no dice."""
    kinds = {CombatIncident.BULLET_IN_VAIN: fight.guns}
    if not fight.is_a_volley:
        kinds[CombatIncident.BLOWS_IN_VAIN] = fight.blades
    for incident, methods in kinds.items():
        helpless = [
            fight.people[who]
            for who in fight.ours
            if (method := methods[who])
            and who != tactics.shield
            and not any(can_wound(method, fight.dossiers[foe]) for foe in fight.theirs)
        ]
        if helpless and incident not in told:
            told.add(incident)
            context.note(incident, helpless, fight.people[fight.weakest_first[0]])
