"""How things stand: the date and place, the pack, and the fight."""

from datetime import date

from newsies_solo.gm.fight.orders import STANDING_ORDERS
from newsies_solo.gm.model.fight import Role
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.view import FighterView, FightView, Member, View
from newsies_solo.rules.harm import Harm
from newsies_solo.rules.law import Penalty
from newsies_solo.rules.money import dollars
from newsies_solo.rules.weather import Weather
from newsies_solo.scenario.format.beats import Want
from newsies_solo.scenario.language.grammar import capital, clock_time, counted, short_date
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry
from newsies_solo.wording.narrator import long_date

_SERVING = {
    Penalty.JAIL: "in jail",
    Penalty.REFORMATION_WORK: "at reformation work",
    Penalty.REFORM_SCHOOL: "in reform school",
    Penalty.SAILOR_SCHOOL: "at the sailor school",
}
WEATHER = {
    Weather.HOT: "hot",
    Weather.WARM: "warm",
    Weather.COOL: "cool drizzle",
    Weather.COLD: "cold rain",
    Weather.FROZEN: "snow",
}
_WANTS = {
    Want.ROB: "to rob {}",
    Want.SEIZE: "to seize {}",
    Want.HOLD: "to hold {}",
    Want.DRIVE_OFF: "to drive {} off",
    Want.KILL: "to kill {}",
    Want.ARREST: "to arrest {}",
}


def dateline(view: View) -> str:
    weather = f", {WEATHER[view.weather]}" if view.weather else ""
    return f"{long_date(view.moment)}, {clock_time(view.moment)}{weather}. {view.place}."


def _sentence(person: Person) -> str:
    if person.dead or person.serving not in _SERVING:
        return ""
    return _SERVING[person.serving] + until(person.release_on)


def until(day: date | None) -> str:
    return f" until {short_date(day)}" if day else ""


def harm(person: Person) -> str:
    """Nothing for somebody who is unharmed."""
    if sentence := _sentence(person):
        return sentence
    if person.dead or person.in_hospital or person.arrested:
        return "dead" if person.dead else "in hospital" if person.in_hospital else "arrested"
    condition = person.condition
    bruises = condition.bruises + condition.toy_bruises
    parts = [condition.injury.name.title()] if condition.injury else []
    if bruises:
        parts.append(counted(bruises, "bruise"))
    parts += ["in a coma" if one is Harm.COMA else one.value for one in condition.poisoned]
    return ", ".join(parts)


def member(one: Member) -> Entry:
    person = one.person
    parts = [counted(person.chits, "chit"), dollars(person.cents)] if person.is_player else []
    if person.saved:
        parts.append(f"{dollars(person.saved)} put by")
    if person.apart:
        parts.append("elsewhere")
    if one.frightened:
        parts.append("frightened")
    spans = [Span(capital(person.name) + (" (you)" if one.you else ""), Tone.STRONG)]
    if parts:
        spans.append(Span(f": {', '.join(parts)}"))
    if hurt := harm(person):
        spans.append(Span(f"{',' if parts else ':'} {hurt}", Tone.BAD))
    return entry(Kind.LINE, *spans)


def intent(one: FighterView) -> str:
    """What a fighter from outside the pack is after."""
    if one.wants is None or not one.standing:
        return ""
    return "wants " + _WANTS[one.wants].format(one.after or "somebody")


def plight(one: FighterView) -> str:
    parts = [
        harm(one.person),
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
        parts.append(f"friends {STANDING_ORDERS[fight.standing]}")
    if fight.shouted:
        parts.append("police called")
    return "; ".join(parts)


def fight_lines(fight: FightView) -> list[Entry]:
    lines = [entry(Kind.LINE, Span(fight_summary(fight), Tone.STRONG))]
    for one in fight.fighters:
        far = f"{counted(abs(one.yards), 'yard')} off" if abs(one.yards) > 1 else ""
        if notes := "; ".join(filter(None, (far, intent(one), plight(one)))):
            lines.append(
                entry(Kind.LINE, f"{'You' if one.you else capital(one.person.name)}: {notes}")
            )
    return lines
