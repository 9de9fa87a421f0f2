"""Which scenarios a site lists, and which it must bring along for them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario.loading.glimpse import has_a_world, world_among
from newsies_solo.scenario.loading.library import Library
from newsies_solo.scenario.loading.sharing.parcel import Parcel, is_part


class Bill(NamedTuple):
    """`shipped` has folders of the game's own, and `own` what an author or a player has added."""

    listed: list[str]
    shipped: list[Path]
    own: list[Parcel]


def bill_of(named: Sequence[str | Parcel], library: Library) -> Bill:
    """Each is a shipped id, or a parcel that has been checked. Raises NewsiesError.

    A story in New Paris can lead into the city, and the city into all that ships for it.
    """
    own = [one for one in named if isinstance(one, Parcel)]
    ids = [one.id for one in own]
    for name in ids:
        if name in library.shipped or ids.count(name) > 1:
            raise NewsiesError(f"Two adventures have the id {name}. Rename the folder of yours.")
    in_new_paris = not all(_has_its_own_world(one, library) for one in named)
    shipped = [
        library.folders[name]
        for name in library.games
        if name in named or (in_new_paris and not has_a_world(library.folders[name]))
    ]
    listed = [one if isinstance(one, str) else one.id for one in named]
    return Bill(list(dict.fromkeys(listed)), shipped, own)


def _has_its_own_world(one: str | Parcel, library: Library) -> bool:
    if isinstance(one, str):
        return has_a_world(library.folders[one])
    return world_among(data for name, data in one.files.items() if is_part(name)) is not None
