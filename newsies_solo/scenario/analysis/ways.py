"""What running one beat can come to, whatever the conditions and the dice."""

from typing import Literal, NamedTuple

from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.problems import KeyPath


class Jump(NamedTuple):
    """A key that moves the story, and the beats that run to reach it, the outermost first."""

    key: Literal["call", "chance", "service", "goto", "back", "end"]
    target: str
    path: KeyPath
    beats: tuple[Beat, ...] = ()

    @property
    def guards(self) -> list[Condition]:
        return [beat.when for beat in self.beats if beat.when]


class Way(NamedTuple):
    """A scene may be called, and then the story may leave."""

    call: Jump | None = None
    then: Jump | None = None


STAY = Way()


def ways(beat: Beat, path: KeyPath = (), within: tuple[Beat, ...] = ()) -> list[Way]:
    """Steps 4 to 6 of a beat, in the order that docs/scenario-format.md gives."""
    beats = (*within, beat)
    inner = _outcomes(beats, path) if beat.rolls else [STAY]
    if beat.branches and STAY in inner:
        inner = [way for way in inner if way != STAY] + _branches(beats, path)
    calls: list[Jump | None] = [None]
    if beat.call:
        calls = [Jump("call", beat.call, (*path, "call"), beats)]
    elif beat.chance:
        calls.append(Jump("chance", "", (*path, "chance"), beats))
    then = _leaving(beats, path)
    found = [Way(way.call, way.then or then) for way in inner if way != STAY]
    return found + [Way(call, then) for call in calls if STAY in inner]


def ways_if_it_holds(beat: Beat | None, path: KeyPath, within: tuple[Beat, ...] = ()) -> list[Way]:
    """For an outcome or a fight's result, which may be missing or have a `when`."""
    if beat is None:
        return [STAY]
    found = ways(beat, path, within)
    return [*found, STAY] if beat.when else found


def _outcomes(beats: tuple[Beat, ...], path: KeyPath) -> list[Way]:
    beat = beats[-1]
    rare = [name for name in ("spectacular", "fumble", "tie") if getattr(beat, name)]
    found = [
        way
        for name in ("success", "failure", *rare)
        for way in ways_if_it_holds(getattr(beat, name), (*path, name), beats)
    ]
    # One of these that does not move the story leads on to an outcome.
    for keys, reckoning in beat.reckonings.items():
        found += [way for way in ways(reckoning, (*path, *keys), beats) if way != STAY]
    return found


def _branches(beats: tuple[Beat, ...], path: KeyPath) -> list[Way]:
    found = []
    for number, branch in enumerate(beats[-1].branches):
        found += ways(branch, (*path, "branches", number), beats)
        if branch.when is None:
            return found
    return [*found, STAY]


def _leaving(beats: tuple[Beat, ...], path: KeyPath) -> Jump | None:
    beat = beats[-1]
    if beat.goto:
        return Jump("goto", beat.goto, (*path, "goto"), beats)
    if beat.end:
        return Jump("end", beat.end, (*path, "end"), beats)
    return Jump("back", "", (*path, "back"), beats) if beat.back else None
