"""What the player may know of the game at one moment.

A view is plain values all the way down, so it stays as it is when the game goes on. Each subject
has its part in a `view.py` of its own.
"""

from datetime import datetime
from typing import NamedTuple

from newsies_solo.gm.circumstances.view import circumstances_view
from newsies_solo.gm.city.bygones import friends_known, people_known, rumors_heard
from newsies_solo.gm.city.view import BygoneView, DistrictView, bygones_view, districts_view
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.variables import in_plain_sight, sheet_lines
from newsies_solo.gm.cover.view import ContactView, SuspicionView, contacts_view, suspicion_view
from newsies_solo.gm.day.deadlines import is_pending, pending_deadlines
from newsies_solo.gm.fight.view import FightView, fight_view
from newsies_solo.gm.mystery.view import CaseView, case_view
from newsies_solo.gm.party.view import Member, members_view
from newsies_solo.gm.ranks.view import StandingView, standings_view
from newsies_solo.gm.secrets.view import SecretsView, secrets_view
from newsies_solo.gm.story.waiting_adventure import as_if_back
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.rules.weather import Weather
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.world.look import Look
from newsies_solo.world.models import Daily


class View(NamedTuple):
    title: str
    moment: datetime
    weather: Weather | None
    place: str
    district: str
    """The id of the one of `districts` that the pack is in."""
    districts: tuple[DistrictView, ...]
    look: Look
    sky: str
    """The weather, in the world's word or two."""
    daily: tuple[Daily, ...] = ()
    rules: RuleSet = RuleSet.NEWSIES
    act: str = ""
    goal: str = ""
    members: tuple[Member, ...] = ()
    papers: int = 0
    deadlines: tuple[tuple[str, datetime | None], ...] = ()
    rumors: tuple[str, ...] = ()
    may_hear_rumors: bool = True
    """Those that have been heard, with no word of which are true."""
    people: tuple[tuple[str, str], ...] = ()
    """Each name that the notebook has, and its note."""
    fight: FightView | None = None
    case: CaseView | None = None
    secrets: SecretsView = SecretsView()
    variables: tuple[tuple[str, str], ...] = ()
    """Those that the story shows on the sheets, each with its label."""
    standings: tuple[StandingView, ...] = ()
    suspicion: SuspicionView | None = None
    countdowns: tuple[tuple[str, datetime], ...] = ()
    """The deadlines that are kept in plain sight, each with its short name."""
    in_sight: tuple[tuple[str, str], ...] = ()
    """The variables that are kept there too, each with its label."""
    contacts: tuple[ContactView, ...] = ()
    circumstances: tuple[str, ...] = ()
    """Of a life, each with what it does."""
    bygones: tuple[BygoneView, ...] = ()


def view_of(context: Context) -> View:
    state, scenario, progress = context.state, context.scenario, context.progress
    act = scenario.acts.get(progress.act or "")
    clocks, world = _with_the_clocks(context), context.world
    return View(
        title=scenario.title,
        moment=state.clock,
        weather=state.weather,
        place=context.place.name,
        district=context.place.district,
        districts=districts_view(context),
        look=world.look,
        sky=world.skies[state.weather] if state.weather else "",
        daily=tuple(sorted(world.daily)),
        rules=scenario.rules,
        act=act.title if act else "",
        goal=state.goal,
        members=members_view(context),
        papers=sum(bundle.left for bundle in state.bundles),
        deadlines=_deadlines(context) if state.lead and not state.ending else (),
        rumors=rumors_heard(context),
        may_hear_rumors=bool(context.scenario.rumors) or not context.world.is_own,
        people=friends_known(context) + people_known(context) if state.lead else (),
        fight=fight_view(context),
        case=case_view(context),
        secrets=secrets_view(context),
        suspicion=suspicion_view(clocks),
        countdowns=_countdowns(clocks) if state.lead and not state.ending else (),
        in_sight=tuple(in_plain_sight(context).values()) if state.lead and not state.ending else (),
        contacts=contacts_view(context),
        bygones=bygones_view(context),
        circumstances=circumstances_view(context),
        variables=sheet_lines(context, None) if state.lead else (),
        standings=standings_view(context) if state.lead else (),
    )


def before_the_opening(after: View, scenario: Scenario) -> View:
    """A life may be walked into at any time and place. An adventure has its own start."""
    required = (name for name in View._fields if name not in View._field_defaults)
    blank = View(**{name: getattr(after, name) for name in required}, rules=after.rules)
    if scenario.is_a_life:
        return blank
    start = scenario.manifest.start
    place = scenario.locations[start.place]
    return blank._replace(moment=start.at, place=place.name, district=place.district)


def _with_the_clocks(context: Context) -> Context:
    """An adventure's clocks stay in sight while the pack has the run of the city."""
    if context.state.free_until and context.depth < len(stack := context.state.stack):
        waiting = context.scenario_named(stack[-context.depth - 1].scenario)
        if waiting.covers or any(one.countdown for one in waiting.deadlines.values()):
            return as_if_back(context)
    return context


def _deadlines(context: Context) -> tuple[tuple[str, datetime | None], ...]:
    return tuple(
        (label, at) for one, at in pending_deadlines(context) if (label := context.line(one.label))
    )


def _countdowns(context: Context) -> tuple[tuple[str, datetime], ...]:
    return tuple(
        (one.countdown, at)
        for name, one, at in context.deadlines.values()
        if one.countdown and at and is_pending(context, name)
    )
