"""How things stand: the date and place, the pack, and the fight."""

from datetime import date

from newsies_solo.gm.fight.view import FighterView, FightView, Intent, Role
from newsies_solo.gm.party.view import HealthView, Member
from newsies_solo.gm.view import View
from newsies_solo.rules.harm import Harm, Injury
from newsies_solo.rules.law import Penalty
from newsies_solo.scenario.format.fighters import Want
from newsies_solo.scenario.language.grammar import capital, clock_time, counted, short_date
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry
from newsies_solo.wording.narrator import long_date

_SERVING = {
    Penalty.JAIL: "in jail",
    Penalty.REFORMATION_WORK: "at reformation work",
    Penalty.REFORM_SCHOOL: "in reform school",
    Penalty.SAILOR_SCHOOL: "at the sailor school",
}
_WANTS = {
    Want.ROB: "to rob {}",
    Want.SEIZE: "to seize {}",
    Want.HOLD: "to hold {}",
    Want.DRIVE_OFF: "to drive {} off",
    Want.KILL: "to kill {}",
    Want.ARREST: "to arrest {}",
}
_ABOUT_TO = {
    Intent.STRIKE: "going for {}",
    Intent.SHOOT: "aiming at {}",
    Intent.GRAB: "out to grab {}",
    Intent.STRIP: "about to rob {}",
    Intent.KEEP_HOLD: "holding {}",
    Intent.WAIT: "hanging back",
}


def dateline(view: View) -> str:
    weather = f", {view.sky}" if view.weather else ""
    return f"{long_date(view.moment)}, {clock_time(view.moment)}{weather}. {view.place}."


def until(day: date | None) -> str:
    return f" until {short_date(day)}" if day else ""


def harm(health: HealthView) -> str:
    """Nothing for somebody who is unharmed."""
    if health.injury is Injury.DEAD:
        return "dead"
    if health.serving in _SERVING:
        return _SERVING[health.serving] + until(health.release_on)
    if health.in_hospital:
        return "in hospital"
    if health.arrested:
        return "arrested"
    if health.health:
        return "down" if health.down else "health {} of {}".format(*health.health)
    parts = [health.injury.name.title()] if health.injury else []
    if health.bruises:
        parts.append(counted(health.bruises, "bruise"))
    parts += ["in a coma" if one is Harm.COMA else one.value for one in health.poisons]
    return ", ".join([*parts, *health.ailments])


def troubles(one: Member) -> str:
    parts = (harm(one.health), "elsewhere" * one.apart, "frightened" * one.frightened)
    return ", ".join(filter(None, parts))


def member(one: Member, view: View) -> Entry:
    parts = (
        [view.rules.words.so_much_luck(one.luck), view.look.money(one.cents)]
        if one.is_player
        else []
    )
    if one.saved:
        parts.append(f"{view.look.money(one.saved)} put by")
    if one.apart:
        parts.append("elsewhere")
    if one.frightened:
        parts.append("frightened")
    spans = [Span(capital(one.name) + (" (you)" if one.you else ""), Tone.STRONG)]
    if parts:
        spans.append(Span(f": {', '.join(parts)}"))
    if hurt := harm(one.health):
        spans.append(Span(f"{',' if parts else ':'} {hurt}", Tone.BAD))
    return entry(Kind.LINE, *spans)


def intent(one: FighterView, *, several: bool = False) -> str:
    """What a fighter from outside the pack is about to do or, in mid-turn, is after."""
    if one.wants is None or not one.standing or one.tripped or one.held_by:
        return ""
    if one.surprised:
        return "taken by surprise"
    whom = f"{one.after} through {one.through}" if one.through else one.after
    if one.about_to is Intent.STRIKE and one.wants is Want.KILL:
        return f"out to kill {whom}"
    if one.about_to:
        return _ABOUT_TO[one.about_to].format(whom)
    return ("want " if several else "wants ") + _WANTS[one.wants].format(one.after or "somebody")


def plight(one: FighterView) -> str:
    parts = [
        harm(one.health),
        "" if one.standing else "down",
        "off balance" if one.tripped else "",
        f"held by {one.held_by}" if one.held_by else "",
        f"{counted(one.shots, 'shot')} left" if one.shots and one.standing else "",
    ]
    return ", ".join(filter(None, parts))


def fight_summary(fight: FightView) -> str:
    parts = [f"Turn {fight.turn}"]
    if fight.refuge:
        parts.append(f"{counted(fight.refuge_yards, 'yard')} to {fight.refuge}")
    if sum(one.role is Role.CHILD for one in fight.fighters) > 1:
        parts.append(f"friends {fight.standing_order}")
    if fight.shouted:
        parts.append("police called")
    return "; ".join(parts)


def fight_lines(fight: FightView) -> list[Entry]:
    lines = [entry(Kind.LINE, Span(fight_summary(fight), Tone.STRONG))]
    for one in fight.fighters:
        far = f"{counted(abs(one.yards), 'yard')} off" if abs(one.yards) > 1 else ""
        if notes := "; ".join(filter(None, (far, intent(one), plight(one)))):
            lines.append(entry(Kind.LINE, f"{'You' if one.you else capital(one.name)}: {notes}"))
    return lines
