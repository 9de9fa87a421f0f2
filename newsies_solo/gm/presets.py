"""What `--set` can change before a story starts. docs/author-tools.md lists the names."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, time
from functools import partial
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.context.variables import slot
from newsies_solo.gm.creation.choose_pack import gather, ready_made_pack
from newsies_solo.gm.knacks.pips import set_pips
from newsies_solo.gm.model.mystery import Inquiry
from newsies_solo.gm.model.person import Person, cast_member
from newsies_solo.gm.model.state import State
from newsies_solo.gm.model.wages import Tenure
from newsies_solo.gm.party import souvenirs
from newsies_solo.gm.preset_advice import no_such, refuse_if_the_adventures
from newsies_solo.gm.ranks import presets as ranks
from newsies_solo.gm.secrets import presets as secret_presets
from newsies_solo.gm.wiring.choosing import wiring_for
from newsies_solo.rules.house import HouseRule
from newsies_solo.rules.house.knacks import MOST_PIPS
from newsies_solo.rules.house.ranks import MOST_RANKS, tasks_for
from newsies_solo.rules.house.wages import Proficiency
from newsies_solo.rules.money import Currency, split_by_stake
from newsies_solo.rules.rumors import Truth
from newsies_solo.rules.weather import Weather
from newsies_solo.safe_text import control_character
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.fields import TimeOrMoment
from newsies_solo.scenario.format.qualified import as_they_are_typed
from newsies_solo.scenario.format.rule_sets import facts_of
from newsies_solo.scenario.format.scenario import OUT_OF_ACTION, Scenario
from newsies_solo.scenario.format.walk import members
from newsies_solo.scenario.language.facts import PERSON_FACTS
from newsies_solo.scenario.language.typed_words import cents_in
from newsies_solo.scenario.loading.library import Library
from newsies_solo.scenario.loading.vocabulary import adventure_in, names_read

_MOST_COPIES = 1_000
_MOST_BENNIES = 99


class _Kind(NamedTuple):
    """`read` raises ValueError for words that are not what is `wanted`."""

    wanted: str
    read: Callable[[str], Any]


def _flag(words: str) -> bool:
    return TypeAdapter(bool).validate_python(words)


def _within(least: int, most: int, number: int | None) -> int:
    if number is None or not least <= number <= most:
        raise ValueError(number)
    return number


def _plain_words(words: str) -> str:
    if control_character(words):
        raise ValueError(words)
    return words


def _count(most: int) -> _Kind:
    def read(words: str) -> int:
        return _within(0, most, int(words) if words.isdecimal() else int(_flag(words)))

    return _Kind(f"true, false or a number from 0 to {most:,}", read)


def _one_of(words: Iterable[str], read: Callable[[str], str] = str) -> _Kind:
    known = list(words)
    return _Kind(f"one of {', '.join(known)}", lambda word: known[known.index(read(word))])


_FLAG = _Kind("true or false", _flag)
_LIKE: dict[type, _Kind] = {
    bool: _FLAG,
    int: _Kind("a whole number", lambda words: _within(-limits.NUMBER, limits.NUMBER, int(words))),
    str: _Kind("plain words", _plain_words),
}
_TIME = _Kind(
    "a time like 19:00 or 1900-10-31T19:00",
    lambda words: TypeAdapter(TimeOrMoment).validate_python(words),
)

_Row = tuple[str, _Kind, Callable[[Any], object]]
"""A name, what it holds, and what to do with its value."""


def preset(state: State, scenario: Scenario, settings: Mapping[str, str], library: Library) -> None:
    """Raises NewsiesError for an unknown name, or a value that does not suit it."""
    own = _by_name(scenario, _of_the_story(state, scenario, library, settings))
    of_the_pack: dict[str, _Row] = {}
    if others := [name for name in settings if name not in own]:
        state.pack, state.roster = state.pack or _a_pack_for(scenario, others), []
        souvenirs.unpack(state, scenario)
        of_the_pack = _by_name(scenario, _of_the_pack(state, scenario))
    rows = of_the_pack | own
    for name, words in settings.items():
        if name not in rows:
            refuse_if_the_adventures(name, state, library)
            raise NewsiesError(no_such(name, words, rows, state, scenario))
        _, kind, apply = rows[name]
        try:
            value = kind.read(words.strip())
        except ValueError:
            raise NewsiesError(
                f"{name} holds {kind.wanted}, and {words[:40]!r} is not that."
            ) from None
        apply(value)
    # Or the story's own things would be taken for the city's, as it begins.
    souvenirs.pack_up(state, scenario)


def _by_name(scenario: Scenario, rows: Iterable[_Row]) -> dict[str, _Row]:
    return as_they_are_typed(scenario.focus, {row[0]: row for row in rows})


def _a_pack_for(scenario: Scenario, names: Collection[str]) -> list[Person]:
    """With no `--hero`, the first ready-made pack that has the most of the children named."""
    world, named = scenario.world, {name.partition(".")[0] for name in names}
    packs = [ready_made_pack(world, hero) for hero in world.heroes]
    best = max(packs, key=lambda pack: len(named.intersection(pack)))
    return gather(world, best, wiring_for(scenario.rules).heroes.give_luck)


def _of_the_story(
    state: State, scenario: Scenario, library: Library, wanted: Collection[str]
) -> Iterator[_Row]:
    """A later row wins, so the scenario's own names come last."""
    progress = state.progress[scenario.id]
    case = progress.case
    yield "weather", _one_of(Weather, Weather), partial(setattr, state, "weather")
    yield "time", _TIME, partial(_set_the_clock, state)
    for name in {*library.adventures, library.city, *_asked_after(scenario, wanted)}:
        # Another adventure is loaded only if it is asked about.
        other = scenario if name == scenario.id else None
        other = other or (library.if_sound(name) if f"ending.{name}" in wanted else None)
        kind = _ending_of(other) if other else _LIKE[str]
        yield f"ending.{name}", kind, partial(_end, state, scenario, name)
    for name in scenario.rumors:
        yield f"rumor.{name}", _one_of(Truth, Truth), partial(progress.rumors.__setitem__, name)
    for name, question in scenario.questions.items():
        yield (
            f"answer.{name}",
            _one_of(question.conclusions),
            partial(_settle, case.inquiries, name),
        )
    for family, names, known in (
        ("heard", scenario.rumors, progress.heard),
        ("clue", scenario.clues, case.clues),
        ("secret", scenario.secrets, case.secrets),
        ("contact", scenario.contacts, progress.double_life.contacts),
        ("owed", scenario.contacts, progress.double_life.owed),
        ("overheard", scenario.contacts, progress.double_life.overheard),
    ):
        yield from ((f"{family}.{name}", _FLAG, partial(_note, known, name)) for name in names)
    if scenario.covers:
        set_it = partial(setattr, progress.double_life, "suspicion")
        yield "suspicion", _count(scenario.suspicion.limit), set_it
    times = _count(limits.NUMBER)
    for name in scenario.choices:
        yield f"chosen.{name}", times, partial(_tally, progress.chosen, name)
    for name in scenario.scenes:
        yield f"visits.{name}", times, partial(_tally, progress.visits, name)
    for name in scenario.cast:
        yield name, _FLAG, partial(_join, state, scenario, name)
        for own, first in scenario.person_variables.items():
            slots = [f"{name}.{own}"]
            yield slots[0], _LIKE[type(first)], partial(_fill, progress.variables, slots)
    for name, first in scenario.variables.items():
        yield name, _LIKE[type(first)], partial(progress.variables.__setitem__, name)


def _a_sum_of(money: Currency) -> _Kind:
    wanted = f"{money.small_units} like 150"
    if money.small:
        wanted += f", or {money.units} like '{money(150)}'"
    if "$" in wanted:
        wanted += " (in single quotes, or a shell takes the $1)"

    def read(words: str) -> int | None:
        # What a shell leaves of $1.50 is .50, which must not pass for fifty cents.
        return None if words.startswith(".") else cents_in(words, money)

    return _Kind(wanted, lambda words: _within(0, limits.NUMBER, read(words)))


def _of_the_pack(state: State, scenario: Scenario) -> Iterator[_Row]:
    pack, progress = state.pack, state.progress[scenario.id]
    for name, arrange in secret_presets.flags(state, scenario):
        yield name, _FLAG, partial(_if_so, arrange)
    facts = facts_of(scenario.rules, PERSON_FACTS)
    a_sum = _a_sum_of(scenario.world.look.money)
    owners = {"": pack} | {f"{child.id}.": [child] for child in pack} | {"hero.": pack[:1]}
    for prefix, children in owners.items():
        yield f"{prefix}cents" if prefix else "money", a_sum, partial(_share_out, children)
        for name, (kind, apply) in _figures_of(children).items():
            if name in facts:
                yield f"{prefix}{name}", kind, partial(apply, children)
        for knack in scenario.knacks:
            teach = partial(_teach, scenario, children, knack)
            yield f"{prefix}pips.{knack}", _count(MOST_PIPS), teach
        for item in scenario.goods:
            yield f"{prefix}item.{item}", _count(_MOST_COPIES), partial(_stock, children, item)
        for name, faction in scenario.factions.items():
            for family, kind, apply in (
                ("rank", _count(len(faction.ranks)), ranks.set_rank),
                ("tasks", _count(tasks_for(MOST_RANKS)), ranks.set_tasks),
                ("safe", _FLAG, ranks.set_safe),
            ):
                yield f"{prefix}{family}.{name}", kind, partial(apply, scenario, children, name)
        if prefix:
            yield from _of_a_working_child(state, scenario, prefix, children[0])
        for name, first in scenario.person_variables.items():
            slots = [slot(name, child) for child in children]
            yield f"{prefix}{name}", _LIKE[type(first)], partial(_fill, progress.variables, slots)


def _figures_of(children: Sequence[Person]) -> dict[str, tuple[_Kind, Callable[..., None]]]:
    """By the name of the fact that reads each, since a scenario has only its own rules' facts."""
    return {
        "chits": (_count(max(child.chit_cap for child in children)), _set_chits),
        "bennies": (_count(_MOST_BENNIES), _set_bennies),
        "health": (_count(max(child.dossier.full_health for child in children)), _set_health),
    }


def _asked_after(scenario: Scenario, wanted: Collection[str]) -> set[str]:
    """Of the adventures in these names, those that the scenario speaks of, installed or not."""
    if not (named := set(filter(None, map(adventure_in, wanted)))):
        return set()
    read = (
        name
        for spot in scenario.every_spot()
        for _, value in members(spot.path, spot.value)
        for name in names_read(value)
    )
    return named & {scenario.manifest.follows, *map(adventure_in, read)}


def _ending_of(adventure: Scenario) -> _Kind:
    kind = _one_of(adventure.endings)
    return kind._replace(
        read=lambda words: words if words in ("", OUT_OF_ACTION) else kind.read(words)
    )


def _end(state: State, scenario: Scenario, adventure: str, ending: str) -> None:
    """With no ending, it has not been played. Either way, a sequel has no more to ask."""
    if ending:
        state.life.endings[adventure] = ending
    if adventure == scenario.manifest.follows:
        state.endings_found = []


def _of_a_working_child(
    state: State, scenario: Scenario, prefix: str, child: Person
) -> Iterator[_Row]:
    def learn(name: str, is_learned: bool) -> None:
        if is_learned:
            child.trades[name] = scenario.covers[name].trade

    def at_their_post(field: str, value: object) -> None:
        if not child.post:
            raise NewsiesError(f"Set {prefix}post first.")
        setattr(child.tenures.setdefault(child.post, Tenure()), field, value)

    if scenario.covers:
        covers = state.progress[scenario.id].double_life.covers
        yield f"{prefix}cover", _one_of(scenario.covers), partial(covers.__setitem__, child.id)
    for name in scenario.covers:
        yield f"{prefix}trade.{name}", _FLAG, partial(learn, name)
    if HouseRule.WAGES in scenario.house_rules:
        yield f"{prefix}post", _one_of(scenario.every_post), partial(setattr, child, "post")
        levels = _one_of(Proficiency, Proficiency)
        yield f"{prefix}proficiency", levels, partial(at_their_post, "level")
        yield f"{prefix}days_worked", _count(limits.NUMBER), partial(at_their_post, "days")


def _if_so(arrange: Callable[[], None], wanted: bool) -> None:
    if wanted:
        arrange()


def _set_the_clock(state: State, when: time | datetime) -> None:
    state.clock = when if isinstance(when, datetime) else datetime.combine(state.clock, when)


def _settle(inquiries: dict[str, Inquiry], question: str, answer: str) -> None:
    inquiries[question] = Inquiry(answer=answer)


def _note(known: list[str], name: str, is_known: bool) -> None:
    if is_known:
        known.append(name)


def _fill(variables: dict[str, Any], slots: list[str], value: object) -> None:
    variables.update(dict.fromkeys(slots, value))


def _tally(counts: dict[str, int], name: str, times: int) -> None:
    if times:
        counts[name] = times


def _join(state: State, scenario: Scenario, name: str, joins: bool) -> None:
    if joins:
        progress = state.progress[scenario.id]
        progress.cast[name] = cast_member(scenario, name)
        progress.companions.append(name)


def _share_out(children: Sequence[Person], cents: int) -> None:
    for child, share in zip(children, split_by_stake(cents, [1] * len(children)), strict=True):
        child.cents = share


def _set_chits(children: Sequence[Person], chits: int) -> None:
    for child in children:
        child.chits = min(chits, child.chit_cap)


def _set_bennies(children: Sequence[Person], bennies: int) -> None:
    for child in children:
        child.bennies = bennies


def _set_health(children: Sequence[Person], health: int) -> None:
    for child in children:
        child.wounds = max(0, child.dossier.full_health - health)


def _teach(scenario: Scenario, children: Sequence[Person], knack: str, pips: int) -> None:
    for child in children:
        set_pips(scenario, child, knack, pips)


def _stock(children: Sequence[Person], item: str, copies: int) -> None:
    """They have just so many between them. The first of them is given any that they lack."""
    for child in children:
        kept = min(copies, child.items.count(item))
        for _ in range(child.items.count(item) - kept):
            child.items.remove(item)
        copies -= kept
    children[0].items += [item] * copies
