"""Things that the pack carries from one story into another.

Within a story, an item's id means what that story says. Anything else of that id is carried under
a marked one, such as `map#2`, for as long as the story lasts.
"""

from collections.abc import Callable, Iterable
from itertools import chain, count

from newsies_solo.gm.model.state import Souvenir, State
from newsies_solo.scenario.format.qualified import add_on_of, bare, qualified
from newsies_solo.scenario.format.scenario import MARK, Scenario


def held(state: State) -> list[str]:
    """With what has been stolen, which may yet come back."""
    things = [item for child in state.pack for item in (*child.items, *child.locker)]
    return list(dict.fromkeys(things + [theft.item for theft in state.thefts if theft.item]))


def pack_up(state: State, scenario: Scenario, name_of: Callable[[str], str] | None = None) -> None:
    """Remembers this story's own things, by the names that the pack knows them by."""
    for item in held(state):
        if item in scenario.items:
            good = scenario.goods[item]
            if name_of and name_of(item) != good.name:
                good = good.model_copy(update={"name": name_of(item), "plural": ""})
            known = state.souvenirs.get(item)
            home = known.scenario if known and _is_shared(item, known) else scenario.id
            state.souvenirs[item] = Souvenir(scenario=home, good=good)


def unpack(state: State, scenario: Scenario) -> None:
    """Gives each thing the id that it has in this story."""
    remembered, state.souvenirs = state.souvenirs, {}
    new_ids = {}
    for item in held(state):
        plain, souvenir = item.partition(MARK)[0], remembered.get(item)
        if souvenir is None:
            new_ids[item] = scenario.id_of_common(plain)
        elif its_id := _id_in(scenario, plain, souvenir):
            new_ids[item] = its_id
            if _is_shared(its_id, souvenir):
                state.souvenirs[its_id] = souvenir
        else:
            ids = chain([plain], (f"{plain}{MARK}{number}" for number in count(2)))
            free = next(i for i in ids if i not in scenario.goods and i not in state.souvenirs)
            new_ids[item], state.souvenirs[free] = free, souvenir
    _relabel(state, new_ids)


def _is_shared(item: str, souvenir: Souvenir) -> bool:
    """An adventure's thing, under its add-on's id. It must outlast them both."""
    return add_on_of(item) == souvenir.scenario


def _id_in(scenario: Scenario, item: str, souvenir: Souvenir) -> str | None:
    """An adventure and the add-on that it carries write the same id, but one is qualified."""
    if _is_shared(item, souvenir) and item in scenario.items:
        return item
    twin = bare(item) if add_on_of(item) == scenario.id else qualified(souvenir.scenario, item)
    return next((one for one in (twin, item) if _belongs_in(scenario, one, souvenir)), None)


def _belongs_in(scenario: Scenario, item: str, souvenir: Souvenir) -> bool:
    """Two stories mean one thing if they give it the same id and the same name."""
    good = scenario.goods.get(item)
    return good is not None and (
        good.name == souvenir.good.name
        or (souvenir.scenario == scenario.id and item in scenario.items)
    )


def _relabel(state: State, new_ids: dict[str, str]) -> None:
    for child in state.pack:
        child.items = [new_ids[item] for item in child.items]
        child.locker = [new_ids[item] for item in child.locker]
        child.quality = {new_ids.get(item, item): grade for item, grade in child.quality.items()}
    for theft in state.thefts:
        theft.item = theft.item and new_ids[theft.item]


def _nameless(state: State, scenario: Scenario) -> list[str]:
    """What is held, and means nothing in this story or in the city."""
    known = {*scenario.every_good, *state.souvenirs}
    return [item for item in held(state) if item not in known]


def recall(state: State, scenario: Scenario, earlier: Iterable[Scenario]) -> None:
    """For a save that kept no names: looks for them in the stories that the pack has been in."""
    if state.ending and not state.souvenirs:
        pack_up(state, scenario)
    if not _nameless(state, scenario):
        return
    for other in earlier:
        for item in _nameless(state, scenario):
            if item in other.items:
                state.souvenirs[item] = Souvenir(scenario=other.id, good=other.goods[item])
        if not _nameless(state, scenario):
            return
