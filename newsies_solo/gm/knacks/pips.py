"""How many pips a child has, and gaining more."""

from collections.abc import Mapping

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.knacks.incidents import KnackIncident
from newsies_solo.gm.model.knacks import Learned
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.house.knacks import MOST_PIPS
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.knacks import kept_as
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.grammar import counted, listed

_SEVERAL = {
    "actor": "for whoever tries",
    "pack": "each",
    "everybody": "each",
    "friends": "for each friend",
}


def name_of(scenario: Scenario, knack: str) -> str:
    return scenario.knacks[knack].called(knack)


def pips_of(scenario: Scenario, person: Person, knack: str) -> int:
    """Never fewer, for a child, than this scenario says that all start with."""
    learned = person.knacks.get(kept_as(knack))
    first = scenario.knacks[knack].first_pips(knack) if person.is_player else 0
    return max(first, learned.pips if learned else 0)


def set_pips(scenario: Scenario, person: Person, knack: str, pips: int) -> None:
    if pips:
        person.knacks[kept_as(knack)] = Learned(name_of(scenario, knack), min(pips, MOST_PIPS))


def write_on_the_sheets(context: Context) -> None:
    """The pips that every child starts with, which are then theirs to take away."""
    scenario = context.scenario
    for knack, declared in scenario.knacks.items():
        kept, name, first = kept_as(knack), declared.called(knack), declared.first_pips(knack)
        for child in context.state.pack:
            had = child.knacks.get(kept)
            is_as_it_should_be = had.name == name and had.pips >= first if had else not first
            if not is_as_it_should_be:
                set_pips(scenario, child, knack, pips_of(scenario, child, knack))


def gain(context: Context, person: Person, more: Mapping[str, int]) -> None:
    scenario, gains = context.scenario, []
    for knack, count in more.items():
        before = pips_of(scenario, person, knack)
        set_pips(scenario, person, knack, before + count)
        if (now := pips_of(scenario, person, knack)) > before:
            gains.append(f"{counted(now, 'pip')} of {name_of(scenario, knack)}")
    if gains:
        context.note(KnackIncident.PIPS_GAINED, person, thing=listed(gains))


def promised(context: Context, beat: Beat, *, but_for: str = "") -> str:
    """For a menu: '+2 pips of Locks each'."""
    scenario, gains = context.scenario, []
    is_the_heros = beat.to == "hero" or (beat.to in (None, "actor") and not beat.rolls)
    for knack, count in beat.pips.items():
        room = MOST_PIPS - pips_of(scenario, context.hero, knack) if is_the_heros else count
        if knack != but_for and room:
            gains.append(f"+{counted(min(count, room), 'pip')} of {name_of(scenario, knack)}")
    if beat.share_pips:
        gains.append(f"{counted(beat.share_pips.pips, 'pip')} to share out")
    if not gains or is_the_heros:
        return listed(gains) if gains else ""
    return f"{listed(gains)} {_for_whom(context, beat.to or 'actor')}".strip()


def _for_whom(context: Context, name: str) -> str:
    if name in _SEVERAL and name not in (*context.scenario.roles, *context.scenario.cast):
        return _SEVERAL[name]
    person = context.facts.person(name)
    return f"for {context.called(person)}" if person else ""


def hand_out(context: Context, beat: Beat, _: str) -> None:
    for person in people(context, beat.to):
        gain(context, person, beat.pips)
