"""Starting in the middle of a story, for an author who is trying it out."""

from collections.abc import Mapping
from datetime import datetime, time

from pydantic import TypeAdapter, ValidationError

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.gm.model.mystery import Inquiry
from newsies_solo.gm.model.person import cast_member
from newsies_solo.gm.model.state import Frame, State
from newsies_solo.rules.rumors import Truth
from newsies_solo.rules.weather import Weather
from newsies_solo.safe_text import control_character
from newsies_solo.scenario.analysis.digraphs import distances
from newsies_solo.scenario.analysis.graph import Graph
from newsies_solo.scenario.format.fields import Number, TimeOrMoment
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import Library


def start_at(
    state: State,
    scenario: Scenario,
    scene: str | None,
    settings: Mapping[str, str],
    library: Library,
) -> None:
    """`settings` holds what `--set` takes, which docs/author-tools.md lists."""
    if scene is not None:
        if (found := scenario.scene_called(scene)) is None:
            raise NewsiesError(unknown("scene", scene, scenario.scenes))
        state.stack[0].scene = found
        if _is_only_called(scenario, found):
            caller = scenario.manifest.campaign or scenario.manifest.start.scene
            state.stack.insert(0, Frame(scenario=scenario.id, scene=caller))
    for name, words in settings.items():
        try:
            _set(state, scenario, name, words.strip(), library)
        except (ValueError, ValidationError):
            wanted = _wanted(scenario, name, library)
            raise NewsiesError(f"{name} holds {wanted}, and {words[:40]!r} is not that.") from None


def _is_only_called(scenario: Scenario, scene: str) -> bool:
    """Such a scene needs somewhere to go back to."""
    story = Graph(scenario)
    gotos = {
        name: {w.target for w in ways if w.kind == "goto"} for name, ways in story.exits.items()
    }
    every_way = [way for ways in (*story.exits.values(), story.interruptions) for way in ways]
    called = distances([way.target for way in every_way if way.kind == "call"], gotos)
    return scene in called and scene not in distances([scenario.manifest.start.scene], gotos)


def _set(state: State, scenario: Scenario, name: str, words: str, library: Library) -> None:
    progress = state.progress[scenario.id]
    rumors = {f"rumor.{rumor}": rumor for rumor in scenario.rumors}
    answers = {f"answer.{question}": question for question in scenario.questions}
    known_of = {f"clue.{one}": progress.case.clues for one in scenario.clues}
    known_of |= {f"secret.{one}": progress.case.secrets for one in scenario.secrets}
    endings = {f"ending.{adventure}": adventure for adventure in library.folders}
    if name in scenario.variables:
        progress.variables[name] = _like(scenario.variables[name], words)
    elif name in rumors:
        progress.rumors[rumors[name]] = Truth(words)
    elif name in answers:
        if words not in scenario.questions[answers[name]].conclusions:
            raise ValueError(words)
        progress.case.inquiries[answers[name]] = Inquiry(answer=words)
    elif name in endings:
        if words not in library.scenario(endings[name]).endings:
            raise ValueError(words)
        state.life.endings[endings[name]] = words
    elif name in known_of:
        if _like(True, words):
            known_of[name].append(name.partition(".")[2])
    elif name in scenario.cast:
        if _like(True, words):
            progress.cast[name] = cast_member(scenario, name)
            progress.companions.append(name)
    elif name == "weather":
        state.weather = Weather(words)
    elif name == "time":
        when: time | datetime = TypeAdapter(TimeOrMoment).validate_python(words)
        state.clock = when if isinstance(when, datetime) else datetime.combine(state.clock, when)
    else:
        known = [
            *scenario.variables,
            *rumors,
            *answers,
            *known_of,
            *endings,
            *scenario.cast,
            "weather",
            "time",
        ]
        raise NewsiesError(unknown("variable", name, known))


def _like(default: bool | int | str, words: str) -> bool | int | str:
    if isinstance(default, bool):
        return TypeAdapter(bool).validate_python(words)
    if isinstance(default, int):
        return int(TypeAdapter(Number).validate_python(int(words)))
    if control_character(words):
        raise ValueError(words)
    return words


def _wanted(scenario: Scenario, name: str, library: Library) -> str:
    kind, _, rest = name.partition(".")
    if kind == "answer" and rest:
        return f"one of {', '.join(scenario.questions[rest].conclusions)}"
    if kind == "ending" and rest:
        return f"one of {', '.join(library.scenario(rest).endings)}"
    is_a_flag = name in scenario.cast or kind in ("clue", "secret")
    default = scenario.variables.get(name, True if is_a_flag else None)
    if default is not None:
        kinds = {bool: "true or false", int: "a whole number", str: "plain words"}
        return kinds[type(default)]
    if name == "time":
        return "a time like 19:00 or 1900-10-31T19:00"
    return f"one of {', '.join(Weather if name == 'weather' else Truth)}"
