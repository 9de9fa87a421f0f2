"""How a fight begins: who is in it, and the surprise roll (6.2)."""

from newsies_solo.gm.checks import rolling, throws
from newsies_solo.gm.checks.tasks import Stakes, Task
from newsies_solo.gm.context.battlefield import Battlefield, Combatant, battlefield
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.fight import arrivals, closing, good_sense, roster
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.fight import FightState, Role, Stance, StandingOrder
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.results import Next
from newsies_solo.rules.checks import Modifier, PlainTotal, bonus_of
from newsies_solo.rules.combat import Setting
from newsies_solo.rules.odds import Hand, higher_total_odds
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weather import Weather, is_dark
from newsies_solo.scenario.format.activities import Fight


def begin_fight(context: Context, spec: Fight) -> Procedure[Next]:
    """Its turns are steps of their own, which come before the scene is looked at again."""
    field = yield from _set_up(context, spec)
    move = yield from arrivals.arrive(field)
    roster.call_the_roll(field)
    result = None if move else closing.decided(field)
    if move or result:
        move = yield from closing.close(field, result, move)
    else:
        field.fight.standing = good_sense.opening_order(field)
    return Next(over=True, move=move)


def _set_up(context: Context, spec: Fight) -> Procedure[Battlefield]:
    stances = [Stance(id=child.id, role=Role.CHILD) for child in context.children or [context.hero]]
    if spec.escort and not context.meet(spec.escort).gone:
        escort = Stance(id=spec.escort, kind=spec.escort, role=Role.ESCORT, at=spec.escort_distance)
        stances.append(escort)
    standing = StandingOrder.PELT if spec.missiles else StandingOrder.FIGHT
    context.state.fight = FightState(stances=stances, standing=standing)
    context.state.totals.fights += 1
    field = battlefield(context)
    roster.enlist(field, spec.fighters)
    context.note(FightIncident.FIGHT_BEGAN, [foe.person for foe in field.foes])
    if spec.ambush and field.foes and (children := [c for c in field.children if c.person.able]):
        yield from _ambush(field, children)
    return field


def _ablest_first(group: list[Combatant], skill: Skill) -> list[Combatant]:
    average: Hand = (group[0].person.sheet.pool(skill), 0)
    return sorted(
        group, key=lambda one: -higher_total_odds(one.person.hand(skill), average).passing
    )


def _circumstances(field: Battlefield) -> tuple[Modifier, ...]:
    context, settings = field.context, list(field.spec.setting)
    if not context.place.indoors:
        if is_dark(context.state.clock):
            settings.append(Setting.NIGHT)
        if context.state.sky.wet:
            settings.append(Setting.RAIN)
    modifiers = {setting: setting.modifier for setting in settings}
    if Setting.RAIN in modifiers and context.state.sky is Weather.FROZEN:
        modifiers[Setting.RAIN] = Setting.RAIN.modifier._replace(name="snow")
    return tuple(modifiers.values())


def _ambush(field: Battlefield, children: list[Combatant]) -> Procedure[None]:
    """The worst sneak against the best watcher, who wins a tie."""
    context, ours = field.context, field.spec.ambush == "pack"
    sneaks, watchers = (children, field.foes) if ours else (field.foes, children)
    sneak = _ablest_first(sneaks, Skill.STEALTH)[-1].person
    watcher = _ablest_first(watchers, Skill.OBSERVATION)[0].person
    key, around = field.key(None, "surprise"), _circumstances(field)
    if ours:
        rival = throws.unseen_throw(context, watcher, Skill.OBSERVATION, f"{key}/foes", around)
        child, skill, modifiers = sneak, Skill.STEALTH, sneak.modifiers(Skill.STEALTH)
    else:
        rival = throws.unseen_throw(context, sneak, Skill.STEALTH, f"{key}/foes")
        child, skill = watcher, Skill.OBSERVATION
        modifiers = (*watcher.modifiers(skill), *around)
    goal = PlainTotal(rival.total + 1 if ours else rival.total, bonus_of(modifiers))
    task = Task(child, skill, modifiers, goal, key, Stakes.STORY, rival)
    surprised = (yield from rolling.check(context, task)).outcome.passed == ours
    if surprised:
        field.fight.surprised = Role.FOE if ours else Role.CHILD
    incident = FightIncident.SURPRISED if surprised else FightIncident.NOT_SURPRISED
    context.note(incident, [one.person for one in watchers])
