"""What `check` says of more time, text or steps between two prompts than one answer is allowed."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from newsies_solo.rules.harm import Poison
from newsies_solo.scenario import limits
from newsies_solo.scenario.analysis import graph
from newsies_solo.scenario.analysis.changes import outlasts
from newsies_solo.scenario.analysis.digraphs import distances, is_a_loop
from newsies_solo.scenario.analysis.flow import Flow, Node
from newsies_solo.scenario.analysis.possible_values import PossibleValues
from newsies_solo.scenario.analysis.reach import reach_of
from newsies_solo.scenario.analysis.unasked import Unasked
from newsies_solo.scenario.format.beats import OUTCOMES, Beat
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.sums import Sum
from newsies_solo.scenario.format.walk import Remark

_DAY = 24 * 60


class _Load(NamedTuple):
    steps: int = 0
    beats: int = 0
    characters: int = 0
    minutes: int = 0


_ALLOWED = _Load(
    limits.STEPS_WITHOUT_A_PROMPT,
    limits.BEATS_IN_AN_ANSWER,
    limits.CHARACTERS_IN_AN_ANSWER,
    limits.YEARS_IN_AN_ANSWER * 366 * _DAY,
)
_AMOUNTS = (
    f"{_ALLOWED.steps:,} steps",
    f"{_ALLOWED.beats:,} beats",
    f"{_ALLOWED.characters:,} characters",
    f"{limits.YEARS_IN_AN_ANSWER} years",
)
_NOTHING = _Load()
_FOR_EVER = (
    "This deadline can fire again the next day, before any choice, and so for ever. "
    "Have it change what its `when` asks about."
)


def _together(loads: Iterable[_Load]) -> _Load:
    return _Load(*map(sum, zip(_NOTHING, *loads, strict=True)))


def _worst(loads: Iterable[_Load]) -> _Load:
    return _Load(*map(max, zip(_NOTHING, *loads, strict=True)))


def _too_much(what: str, amount: str) -> str:
    return f"{what} more than {amount} without a choice, which the game refuses."


def stretch_faults(flow: Flow, values: PossibleValues, unasked: Unasked) -> Iterator[Remark]:
    edges = unasked.edges
    lengths = {name: len(str(first)) for name, first in flow.scenario.first_values.items()}
    for beat in (beat for top in flow.beats.values() for beat in graph.beats_in(top)):
        for name, value in beat.set.items():
            lengths[name] = max(lengths[name], len(str(value)))
    loads: dict[Node, _Load] = {}
    for group in unasked.groups:
        if is_a_loop(group, edges):
            continue
        (node,) = group
        onward = [
            _together(loads.get(one, _NOTHING) for one in (step.call, step.onto) if one)
            for step in unasked.steps.get(node, ())
        ]
        own = _load_of(flow.beats[node], lengths) if node in flow.beats else _NOTHING
        load = _together([own, _worst(onward), _Load(steps=node[0] == "scenes" and bool(onward))])
        passed = [n for n, (its, most) in enumerate(zip(load, _ALLOWED, strict=True)) if its > most]
        if passed:
            where = node if node in flow.beats else node[:2]
            yield where, _too_much("From here the story can run for", _AMOUNTS[passed[0]])
        else:
            loads[node] = load
    yield from _far_dates(flow)
    overnight = [
        name
        for name, deadline in flow.scenario.deadlines.items()
        if deadline.repeats and loads.get(("deadlines", name), _NOTHING).minutes >= _DAY
    ]
    for name in overnight[: limits.PROBLEMS]:
        reached = distances([("deadlines", name)], edges)
        beats = [
            beat for one in reached if one in flow.beats for beat in graph.beats_in(flow.beats[one])
        ]
        if (when := flow.scenario.deadlines[name].when) and outlasts(when, beats, values):
            yield ("deadlines", name), _FOR_EVER


def _longest(minutes: Sum) -> int:
    """An expression with no bound of its own is not supposed to take long."""
    most = reach_of(minutes)[1]
    return most if most <= limits.MINUTES else 0


def _load_of(beat: Beat, lengths: dict[str, int]) -> _Load:
    """The most that running it can come to. A night, or a poison that fells, counts as a day."""
    sleeps = beat.poison in (Poison.BLUE, Poison.GREEN) or (isinstance(beat, Scene) and beat.night)
    text, minutes = beat.text, _longest(beat.minutes) + (_DAY if sleeps else 0)
    characters = 0
    if text:
        characters = len(text.source) + sum(lengths.get(one.name, 0) for one in text.placeholders())
    loads = [_Load(0, 1, characters, minutes), *(_load_of(one, lengths) for one in beat.also)]
    outcomes = [one for name in OUTCOMES if (one := getattr(beat, name))] if beat.rolls else []
    for options in filter(None, (list(beat.reckonings.values()), outcomes, beat.branches)):
        loads.append(_worst(_load_of(one, lengths) for one in options))
    return _together(loads) if loads[1:] else loads[0]


def _far_dates(flow: Flow) -> Iterator[Remark]:
    waits = [
        (beat.until, node)
        for node, top in flow.beats.items()
        for beat in graph.beats_in(top)
        if isinstance(beat.until, datetime)
    ]
    latest = flow.scenario.manifest.start.at
    for until, node in sorted(waits, key=lambda wait: wait[0]):
        if until - latest > timedelta(minutes=_ALLOWED.minutes):
            yield (
                (*node, "until"),
                (_too_much(f"Waiting until {until:%Y-%m-%d} can take", _AMOUNTS[-1])),
            )
        latest = max(latest, until)
