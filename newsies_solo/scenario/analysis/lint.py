"""Warnings: what would let a scenario load, and then strand or disappoint a player."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from newsies_solo.errors import near_matches
from newsies_solo.scenario.analysis.add_on_checks import add_on_faults, in_its_own_words
from newsies_solo.scenario.analysis.beat_checks import beat_faults
from newsies_solo.scenario.analysis.call_checks import call_faults
from newsies_solo.scenario.analysis.condition_checks import condition_faults
from newsies_solo.scenario.analysis.cover_checks import double_life_faults
from newsies_solo.scenario.analysis.flow import Flow
from newsies_solo.scenario.analysis.foreign_markup import foreign_markup
from newsies_solo.scenario.analysis.knack_checks import idle_knacks
from newsies_solo.scenario.analysis.loop_checks import loop_faults
from newsies_solo.scenario.analysis.menu_checks import Menus
from newsies_solo.scenario.analysis.mystery_checks import idle_key, unfairness
from newsies_solo.scenario.analysis.nachtberg_checks import nachtberg_faults
from newsies_solo.scenario.analysis.offer_checks import offer_warnings, sequel_warnings
from newsies_solo.scenario.analysis.path_checks import path_faults
from newsies_solo.scenario.analysis.possible_values import PossibleValues
from newsies_solo.scenario.analysis.prequels import with_prequels
from newsies_solo.scenario.analysis.rank_checks import idle_ranks
from newsies_solo.scenario.analysis.secret_checks import secret_faults
from newsies_solo.scenario.analysis.stale_values import stale_values
from newsies_solo.scenario.analysis.stretch_checks import stretch_faults
from newsies_solo.scenario.analysis.text_checks import text_faults
from newsies_solo.scenario.analysis.typed_variables import exact_spellings
from newsies_solo.scenario.analysis.unasked import Unasked
from newsies_solo.scenario.analysis.value_checks import missing_plurals, names_taken_for_words
from newsies_solo.scenario.analysis.wait_checks import wait_faults
from newsies_solo.scenario.format.fields import Ref
from newsies_solo.scenario.format.mystery import Search
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Remark, Spot, members, named_by, spots
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.loading.add_ons.composing import composed
from newsies_solo.scenario.loading.add_ons.finding import carried_by, carrier_of, is_add_on
from newsies_solo.scenario.loading.add_ons.reading import read_add_on
from newsies_solo.scenario.loading.cache import load_city
from newsies_solo.scenario.loading.library import Library, players_library
from newsies_solo.scenario.loading.line_numbers import with_lines
from newsies_solo.scenario.loading.loader import Draft, read_draft
from newsies_solo.scenario.problems import Fault, KeyPath, Problem


@dataclass(frozen=True)
class Findings:
    errors: list[Problem]
    warnings: list[Problem]
    words: int = 0
    scenes: int = 0
    choices: int = 0
    endings: int = 0


def check_folder(
    folder: Path, library: Library | None = None, *, shelf: Path | None = None
) -> Findings:
    """An adventure is checked with the add-on that it carries, but counted without.

    Its prequels are looked for in `shelf`, which is by default the folder that holds it.
    """
    library, folder = library or players_library(), folder.resolve()
    shelf = shelf or ((is_add_on(folder) and carrier_of(folder)) or folder).parent
    if is_add_on(folder):
        return _check_add_on(folder, library.beside(folder), shelf)
    found = _check_story(folder, library, shelf)
    if carried := carried_by(folder):
        more = _check_add_on(carried, library.beside(carried), shelf)
        errors, warnings = found.errors + more.errors, found.warnings + more.warnings
        return replace(found, errors=errors, warnings=warnings)
    return found


def _check_story(folder: Path, library: Library, shelf: Path) -> Findings:
    draft = read_draft(folder, library)
    scenario = draft.scenario
    if scenario is None:
        return Findings(draft.errors, [])
    linter = _Linter(scenario, draft, with_prequels(library, scenario, shelf))
    warnings = with_lines(linter.warnings(), draft.sources)
    return _counted(scenario, draft, warnings, sum(linter.words.values()))


def _check_add_on(folder: Path, library: Library, shelf: Path) -> Findings:
    """As part of the city, of which nothing is said."""
    city, _ = load_city(library, ())
    add_on, draft = read_add_on(folder, city, library)
    own = draft.scenario
    if own is None:
        return Findings(draft.errors, [])
    warnings = list(add_on_faults(own, add_on, city, library))
    if draft.errors:
        return _counted(own, draft, with_lines(warnings, draft.sources), 0)
    whole = composed(city, [add_on], focus=add_on)
    linter = _Linter(whole, draft, with_prequels(library, own, shelf))
    explained = {problem.path for problem in warnings}
    found = [in_its_own_words(problem, add_on) for problem in linter.warnings()]
    warnings += [one for one in found if one.file in draft.sources and one.path not in explained]
    words = sum(linter.words[file] for file in draft.sources)
    return _counted(own, draft, with_lines(warnings, draft.sources), words)


def _counted(scenario: Scenario, draft: Draft, warnings: list[Problem], words: int) -> Findings:
    sizes = len(scenario.scenes), len(scenario.choices), len(scenario.endings)
    return Findings(draft.errors, warnings, words, *sizes)


def _names_meant(scenario: Scenario, draft: Draft) -> set[str]:
    """Those that stand in what was cut out, and those that an unknown name comes near."""
    meant = set(re.findall(r"\w+", str(draft.cut)))
    known = [*scenario.scenes, *scenario.endings, *scenario.first_values, *scenario.shared]
    known += [*scenario.clues, *scenario.secrets, *scenario.questions]
    for name in {part for error in draft.errors for part in error.lacks.split(".") if part}:
        meant.update(near_matches(name, known))
    return meant


class _Linter:
    def __init__(self, scenario: Scenario, draft: Draft, library: Library) -> None:
        self._scenario = scenario
        self._library = library
        self._has_errors = bool(draft.errors)
        # An error must not bring a train of warnings behind it.
        self._faulty = {str(error.path[1]) for error in draft.errors if len(error.path) > 1}
        self._meant = _names_meant(scenario, draft)
        self._homes: dict[KeyPath, Path] = {}
        self._spots: list[Spot] = []
        self._read: set[str] = set()
        self._written: set[str] = set()
        self._found: list[Remark] = []
        self._of_texts: list[tuple[KeyPath, Fault]] = []
        self.words: Counter[Path] = Counter()
        for name, part in scenario.files.items():
            file = scenario.folder / name
            in_the_file = list(spots(part))
            self._of_texts += text_faults(in_the_file, file)
            if file in draft.sources:
                self._of_texts += foreign_markup(scenario, in_the_file)
            for spot in in_the_file:
                if spot.path[0] != "offer":  # That is about the city, and is judged by itself.
                    self._spots.append(spot)
                if spot.path == ("offer", "brings") and isinstance(spot.value, dict):
                    self._written.update(spot.value)
                elif spot.path == ("sheet",):
                    self._read.update(named_by(spot))
                elif spot.names is Ref.VARIABLE:
                    self._written.update(named_by(spot))
                for path, value in members(spot.path, spot.value):
                    self._homes.setdefault(path[:2], file)
                    self._visit(path, value)
                    if isinstance(value, Text):
                        self.words[file] += value.word_count()

    def _visit(self, path: KeyPath, value: object) -> None:
        if isinstance(value, Text):
            self._read.update(one.value_name for one in value.placeholders())
            self._read.update(name for one in value.conditions() for name in one.names)
        elif isinstance(value, Condition):
            self._read |= value.names
        elif isinstance(value, Search):
            if message := idle_key(self._scenario, value):
                self._found.append((path, message))
        elif len(path) > 1 and path[1] not in self._faulty:
            self._found += [((*path, *at), message) for at, message in beat_faults(value)]

    def warnings(self) -> list[Problem]:
        flow = Flow(self._scenario)
        # Conditions with unknown names in them cannot be reasoned about.
        values = None
        if not self._has_errors:
            values = PossibleValues(self._scenario, self._library, self._spots, flow.once)
        faults = [(path, Fault(message)) for path, message in self._remarks(flow, values)]
        faults += self._of_texts
        faults += condition_faults(values, self._spots) if values else ()
        if values:
            faults += stale_values(self._scenario, self._spots)
            faults += offer_warnings(self._scenario, self._library)
            faults += sequel_warnings(self._scenario, self._library, self._spots)
        return [
            one.at(self._homes[path[:2]], path) for path, one in faults if path[:2] in self._homes
        ]

    def _remarks(self, flow: Flow, values: PossibleValues | None) -> Iterator[Remark]:
        yield from self._found
        yield from path_faults(flow, Menus(flow, values), self._faulty, self._meant)
        if values:
            unasked = Unasked(flow)
            yield from loop_faults(flow, values, unasked)
            yield from stretch_faults(flow, values, unasked)
            yield from call_faults(flow, values)
            yield from secret_faults(self._scenario, self._spots)
            yield from wait_faults(flow)
            yield from nachtberg_faults(self._scenario, self._spots)
            yield from exact_spellings(self._scenario, self._spots)
            yield from idle_ranks(self._scenario, self._spots, self._read)
            yield from double_life_faults(self._scenario, self._spots, self._read)
        yield from names_taken_for_words(self._scenario, self._spots)
        yield from missing_plurals(self._scenario, self._spots)
        yield from self._unused()
        for section, name, message in (*unfairness(self._scenario), *idle_knacks(self._scenario)):
            if name not in self._meant and name not in self._faulty:
                yield (section, name), message

    def _unused(self) -> Iterator[Remark]:
        scenario = self._scenario
        read = scenario.variables_in(self._read)
        for name in scenario.first_values:
            section = "variables" if name in scenario.variables else "person_variables"
            if name in self._meant:
                continue
            if name not in read:
                yield (section, name), f"The variable {name!r} is never read."
            if name not in self._written:
                yield (section, name), f"The variable {name!r} is never set."
        offered = {name for scene in scenario.scenes.values() for name in scene.shared}
        for name in scenario.shared.keys() - offered - self._meant:
            if scenario.shared[name]:
                yield ("shared", name), "No scene offers these shared choices."
