"""The parts of the format that need the house rule `ranks`."""

from typing import Annotated

from pydantic import Field, StrictInt

from newsies_solo.rules.house.ranks import MOST_RANKS, tasks_for
from newsies_solo.scenario.format.fields import Id, Ref, Several, When, Words
from newsies_solo.scenario.format.tables import EMPTY, Table, key, ref, rule

_MOST_TASKS = tasks_for(MOST_RANKS)
Rank = Annotated[StrictInt, Field(ge=1, le=MOST_RANKS)]
Tasks = Annotated[StrictInt, Field(ge=-_MOST_TASKS, le=_MOST_TASKS)]


class Faction(Table):
    """A gang, a newspaper or any other body in which a child can rise."""

    name: Words = key('As it stands in a sentence: `"the Lighthouse"`.', ...)
    ranks: Several[Words] = key("The titles of its ranks, lowest first; up to ten.", ...)
    rivals: Several[Id] = ref(Ref.FACTION, "A task for either takes one from the other.", ())
    resents: Several[Id] = ref(
        Ref.FACTION, "A task for one of these takes one from it, but not the other way about.", ()
    )
    start: StrictInt = key("The rank that every child starts with, at the least.", 0, ge=0)
    when: When | None = key("The player is told of it only while this holds.")

    @rule
    def _has_ranks(self) -> None:
        if not 1 <= len(self.ranks) <= MOST_RANKS:
            raise ValueError(f"`ranks` lists from 1 to {MOST_RANKS} titles.")
        if not (self.name and all(self.ranks)):
            raise ValueError("A faction's `name` and its titles are shown, so none can be empty.")
        if self.start > len(self.ranks):
            raise ValueError(f"`start` is a rank, and the highest here is {len(self.ranks)}.")


class Perk(Table):
    """What a rank is good for. It is kept at every higher rank."""

    faction: Id = ref(Ref.FACTION, "Whose it is.", ...)
    rank: Rank = key("The rank that it comes with.", ...)
    text: Words = key("What it is, in a few words.", ...)
    wait: StrictInt = key(
        "Days between uses: 1 is once a day. By default it is constant.", 0, ge=0, le=3650
    )


class RankEffects(Table):
    """Standing with factions."""

    tasks: dict[Id, Tasks] = ref(
        Ref.FACTION, "Tasks done for each, or lost; by the hero, unless `to` is given.", EMPTY
    )
    promote: dict[Id, Rank] = ref(
        Ref.FACTION, "Ranks given outright, likewise. It lowers none, and no rival minds.", EMPTY
    )


class RankTerms(Table):
    """What a choice can ask of the hero's standing."""

    use_perk: Id | None = ref(Ref.PERK, "Closed unless the hero has this perk, and it is ready.")
    make_safe: Id | None = ref(
        Ref.FACTION, "Two chits make the hero's rank safe. Hidden if there is none, or it is."
    )
    buy_rank: Id | None = ref(
        Ref.FACTION, "Two chits buy the next rank. Hidden unless the hero's is safe."
    )

    @property
    def has_rank_terms(self) -> bool:
        return bool(self.use_perk or self.make_safe or self.buy_rank)

    @rule
    def _buys_one_thing(self) -> None:
        if self.make_safe and self.buy_rank:
            raise ValueError("`make_safe` and `buy_rank` each need a choice of their own.")
