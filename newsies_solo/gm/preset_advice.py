"""What an author is told of a name that `--set` does not know."""

import re
from collections.abc import Collection

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.gm.model.state import State
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import Library

_FAMILIES = {
    **dict.fromkeys(("item", "items", "give", "things"), "item"),
    **dict.fromkeys(("clue", "clues"), "clue"),
}
"""What an author may type for a list of them, and what stands before each one's id."""


def refuse_if_the_adventures(name: str, state: State, library: Library) -> None:
    """With `--in-a-life`, it is easy to take the life for the adventure that it is to offer."""
    if (adventure := library.if_sound(state.life.rehearsing)) is None:
        return
    own = {*adventure.first_values, *adventure.cast, *adventure.items, *adventure.scenes}
    own |= {*adventure.choices, *adventure.rumors, *adventure.clues, *adventure.secrets}
    if not own.isdisjoint((name, name.partition(".")[2], name.rpartition(".")[2])):
        raise NewsiesError(
            f"With --in-a-life, --set changes the life, and {name!r} belongs to "
            f"{adventure.title}, which has not begun. To set it, leave out --in-a-life. "
            "For a life to hand a value over, use `brings` in the [offer]."
        )


def no_such(name: str, words: str, known: Collection[str], state: State, scenario: Scenario) -> str:
    owner, dot, _ = name.partition(".")
    if dot and owner in scenario.world.heroes and all(owner != child.id for child in state.pack):
        return f"{scenario.world.heroes[owner].name} is not in this pack. Try --hero {owner}."
    family = _FAMILIES.get(name.removeprefix(f"{owner}."))
    if family and (not dot or f"{owner}.cents" in known):
        return _one_at_a_time(f"{owner}.{family}" if dot else family, words, known)
    for whole in (f"item.{name}", f"chosen.{name}"):
        if whole in known:
            return f"There is no variable called {name!r}. Did you mean {whole!r}?"
    return unknown("variable", name, known)


def _one_at_a_time(family: str, words: str, known: Collection[str]) -> str:
    """For `items=rope`, where `item.rope=1` is meant."""
    noun = family.rpartition(".")[2]
    ids = [name.removeprefix(f"{family}.") for name in known if name.startswith(f"{family}.")]
    named = re.findall(r"[\w/]+", words)
    if wrong := next((one for one in named if one not in ids), None):
        return f"{unknown(noun, wrong, ids)} Each is given by itself: --set {family}.ID=1"
    advice = " ".join(f"--set {family}.{one}=1" for one in named or ["ID"])
    return f"Each {noun} is given by itself: {advice}"
