"""Falling ill and getting well, in a life."""

from dataclasses import replace

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import POSSESSIVE
from newsies_solo.gm.context.whom import those_named_or_the_hero
from newsies_solo.gm.health import harm
from newsies_solo.gm.health.incidents import IllnessIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules import illness
from newsies_solo.rules.checks import Target
from newsies_solo.rules.illness import Care, DayLived, Sickness
from newsies_solo.rules.odds import percent
from newsies_solo.rules.sheet import Attribute
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.language.grammar import listed


def live_a_day(context: Context, child: Person, day: DayLived) -> Procedure[None]:
    if child.ailment.ill:
        yield from _lie_ill(context, child, day)
    elif (hardships := day.hardships()) or child.ailment.wear:
        before = child.ailment
        child.ailment = before.after_a_day(sum(hardships.values()))
        if child.ailment.run_down and not before.run_down:
            context.note(IllnessIncident.RUN_DOWN, child, thing=listed(list(map(str, hardships))))
        elif before.run_down and not child.ailment.run_down:
            context.note(IllnessIncident.PICKED_UP, child)
        elif hardships and child.ailment.nights >= illness.NIGHTS_TO_SICKEN:
            _hold_out(context, child)


def _roll(context: Context, child: Person, *goals: Target) -> list[bool]:
    """Which of the goals one Health roll reaches. It is the night's, so no chit can mend it."""
    pool = child.sheet.pool(Attribute.HEALTH)
    roll = context.roll(pool, f"illness/{context.state.today}/{child.id}")
    reached = [goal.judge(roll.tally).passed for goal in goals]
    whose, needed = context.subject(child).word(POSSESSIVE), goals[0].tn - goals[0].bonus
    result = "enough" if reached[0] else "not enough"
    context.show_roll(f"{whose} Health against fever, needing {needed}", roll, result)
    child.ailment = replace(child.ailment, nights=0)
    return reached


def _hold_out(context: Context, child: Person) -> None:
    goal = Target(illness.sickening_tn(child.ailment.wear), child.hand(Attribute.HEALTH)[1])
    if not all(_roll(context, child, goal)):
        _fall_ill(context, child)


def _fall_ill(context: Context, child: Person) -> None:
    child.ailment = child.ailment.sickened()
    context.note(IllnessIncident.FELL_ILL, child)


def _lie_ill(context: Context, child: Person, day: DayLived) -> Procedure[None]:
    care = Care.HOSPITAL if child.gone else child.ailment.care
    child.ailment = had = replace(child.ailment, care=care, nights=child.ailment.nights + 1)
    if had.nights < (care or Care.NONE).nights:
        return
    helped = illness.help_against_it(care or Care.NONE, had.turns, fed=day.fed, housed=day.housed)
    child.ailment = had = replace(had, turns=had.turns + 1)
    mends, holds = _roll(context, child, *illness.goals(child.hand(Attribute.HEALTH, helped)[1]))
    if mends:
        _mend(context, child)
    elif holds:
        return
    elif had.stage is Sickness.FEVER:
        child.ailment = had.worsened()
        context.note(IllnessIncident.GRAVELY_ILL, child)
    elif illness.is_neglected(had):
        yield from harm.face_death(context, child, "the fever")
    elif not child.gone:
        _take_in(context, child)


def _mend(context: Context, child: Person) -> None:
    before = child.ailment
    child.ailment = after = before.mended()
    news = IllnessIncident.PAST_THE_WORST if after.ill else IllnessIncident.RECOVERED_FROM_ILLNESS
    context.note(news, child)
    if after.weak_chest > before.weak_chest:
        context.note(IllnessIncident.WEAK_CHEST, child, thing=f"−{after.weak_chest}")


def _take_in(context: Context, child: Person) -> None:
    child.in_hospital, child.ailment = True, replace(child.ailment, care=Care.HOSPITAL)
    context.note(IllnessIncident.TAKEN_IN, child)


def _patients(context: Context, beat: Beat) -> list[Person]:
    return [child for child in those_named_or_the_hero(context, beat) if child.ailment.ill]


def sicken(context: Context, beat: Beat, _: str) -> None:
    """An adventure that is played by itself has no weeks in which to get well."""
    if beat.sicken and context.scenario_named(context.state.stack[0].scenario).is_a_life:
        for child in those_named_or_the_hero(context, beat):
            if child.is_player and not child.ailment.ill:
                _fall_ill(context, child)


def treat(context: Context, beat: Beat, _: str) -> None:
    for child in _patients(context, beat):
        child.ailment = replace(child.ailment, care=beat.treat, nights=0)
        if beat.treat is Care.HOSPITAL:
            _take_in(context, child)


def cure(context: Context, beat: Beat, _: str) -> None:
    for child in those_named_or_the_hero(context, beat) if beat.cure else ():
        if child.ailment.ill:
            context.note(IllnessIncident.RECOVERED_FROM_ILLNESS, child)
        elif child.ailment.run_down:
            context.note(IllnessIncident.PICKED_UP, child)
        child.ailment = child.ailment.cured()


def outlook(context: Context, beat: Beat, care: Care) -> str:
    """For a menu: the odds at the next turn, if bed and dinners stay as they are."""
    if not (patients := _patients(context, beat)):
        return ""
    child, today = patients[0], context.state.today
    fed = child.has_dinner_on(today) or (today - (child.fed_on or today.min)).days <= 1
    housed = child.board_on(today).has_bed
    helped = illness.help_against_it(care, child.ailment.turns, fed=fed, housed=housed)
    mends, worsens = illness.chances(child.hand(Attribute.HEALTH, helped))
    odds = f"{percent(mends)} better in {care.nights} days"
    if child.ailment.stage is Sickness.FEVER:
        return f"{odds}, {percent(worsens)} worse"
    return f"{odds}, {percent(worsens)} dead" if care is Care.NONE else odds
