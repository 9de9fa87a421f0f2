"""The keys of a beat that change something, by subject. `Beat` has them all, side by side.

A new effect is one key in one of these classes. The game master has a row of wiring for each.
"""

from inspect import get_annotations
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import StrictInt

from newsies_solo.rules.chits import Deed
from newsies_solo.rules.harm import Poison
from newsies_solo.rules.illness import Care
from newsies_solo.rules.names import Grade, Named
from newsies_solo.rules.weapons import Accident, Weapon
from newsies_solo.scenario.format.cover import CoverEffects
from newsies_solo.scenario.format.fields import (
    Amount,
    Flag,
    Id,
    Number,
    Prose,
    Ref,
    Several,
    Words,
    Yards,
)
from newsies_solo.scenario.format.fighters import Fighter
from newsies_solo.scenario.format.knacks import Pips, Sharing
from newsies_solo.scenario.format.nachtberg import NachtbergEffects
from newsies_solo.scenario.format.ranks import RankEffects
from newsies_solo.scenario.format.secrets import ThreatEffects
from newsies_solo.scenario.format.sums import Change, NewValue, Things
from newsies_solo.scenario.format.tables import EMPTY, Table, key, ref, rule
from newsies_solo.scenario.format.wages import WageEffects

_T = TypeVar("_T")
_QUALIFIES = "qualifies"
Qualifier = Annotated[_T, _QUALIFIES]
"""Marks a key that does nothing by itself, and only says more about an effect beside it."""


class Loot(Named):
    MONEY = "money"
    SHOES = "shoes"
    COAT = "coat"
    VALUABLES = "valuables"


class StoryEffects(Table):
    """Place, goal, variables and rumors."""

    place: Id | None = ref(Ref.PLACE, "Where the pack now is: a place or a district.")
    goal: Prose | None = key("What the player is now trying to do.")
    set: dict[Id, NewValue] = ref(
        Ref.VARIABLE,
        "Variables and their new values, expressions or text.",
        EMPTY,
    )
    add: dict[Id, Change] = ref(Ref.VARIABLE, "Variables and what to add to them.", EMPTY)
    hear: Several[Id] = ref(Ref.RUMOR, "Rumors that the pack is told.", ())


class MysteryEffects(Table):
    """Clues, secrets and questions."""

    find: Several[Id] = ref(Ref.CLUE, "Clues for the casebook.", ())
    learn: Several[Id] = ref(Ref.SECRET, "Secrets that come out, to the pack or about it.", ())
    sway: dict[Id, Number] = ref(Ref.CAST, "Added to dispositions; less is friendlier.", EMPTY)
    verify: Several[Id] = ref(Ref.QUESTION, "Proves or rules out the player's conclusions.", ())
    ponder: Id | None = ref(Ref.QUESTION, "Lays out the clues, and asks for a conclusion.")


class KnackEffects(Table):
    """Knacks."""

    pips: dict[Id, Pips] = ref(Ref.KNACK, "Knacks, and the pips added to each.", EMPTY)
    share_pips: Sharing | None = key("Pips for the player to share out.")


class CompanyEffects(Table):
    """Who is with the pack."""

    join: Several[Id] = ref(Ref.CAST, "Cast members who now go with the pack.", ())
    leave: Several[Id] = ref(Ref.CAST, "Cast members who no longer do.", ())
    rename: dict[Id, Words] = ref(Ref.CAST, "Cast members and their new names.", EMPTY)
    arrest: Several[Id] = ref(Ref.CAST, "Cast members whom the police take.", ())
    recruit: Id | None = ref(Ref.CAST, "A child who takes an empty place in the pack, for good.")
    farewell: Id | None = ref(Ref.PERSON, "A friend who leaves it for good, with what is theirs.")
    part: Id | None = ref(Ref.PEOPLE, "Splits the pack: this one stays behind.")
    only: Id | None = ref(Ref.PERSON, "Splits the pack: the story follows this child alone.")
    regroup: Flag = key("Brings a split pack together.", False)


class LivelihoodEffects(Table):
    """Money, things and standing."""

    to: Qualifier[Id | None] = ref(
        Ref.PEOPLE,
        "Whom the effects below fall on, or whose variable. By default, the actor.",
    )
    money: Change = key("Cents gained or lost; by the whole pack, unless `to` is given.", 0)
    savings: Change = key("Cents added to or taken from what the hero, or `to`, has put by.", 0)
    take: Things = ref(Ref.ITEM, "Items that leave the pack, whoever has them.", ())
    give: Things = ref(Ref.ITEM, "Items gained, or how many of each.", ())
    spend_papers: Amount = key("Newspapers used up or given away.", 0)
    clothes: Grade | None = key("A new kit of clothes.")
    meal: Flag = key("A full meal; for everybody here, unless `to` is given.", False)
    sponsor: Flag = key("Somebody vouches for them at the fancy papers.", False)
    drop_sponsor: Flag = key("Nobody does any longer.", False)
    chits: Deed | None = key("A deed that earns or loses chits. It pays once.")
    hire: Id | None = ref(Ref.POST, "A steady post, in place of any other; or 'none'.")
    crime: Literal["E", "D", "C"] | None = key("They are caught, and judged for such a crime.")
    jail: StrictInt | None = key("In a life: they serve so many days, with no trial.", ge=1, le=365)
    foster: Flag = key("Their guardian keeps them for good.", False)
    sicken: Flag = key("In a life: they fall ill; the hero, unless `to` is given.", False)
    treat: Care | None = key("How the ill are looked after, likewise. A choice shows the odds.")
    cure: Flag = key("They are no longer ill or run down, likewise.", False)


class HarmEffects(Table):
    """Theft and harm."""

    by: Qualifier[Id | None] = ref(Ref.CAST, "Who does the robbing or strikes the blow.")
    rob: Several[Loot] = key("What is stolen.", ())
    recover: Id | None = ref(Ref.THIEF, "Returns what this cast member stole, or 'all'.")
    accident: Accident | None = key("A Health roll against this accident.")
    breaks: Qualifier[Id | None] = ref(
        Ref.ITEM, "The accident falls on this item, and not on a person."
    )
    feet: Qualifier[Yards] = key("The height of a fall.", 0)
    blow: Weapon | None = key("A Health roll against this weapon, wielded `by` somebody.")
    poison: Poison | None = key("A Health roll against this poison.")
    deadly: Qualifier[Flag] = key(
        "The blow or poison is meant to kill, and so shows no mercy.", False
    )
    make: Literal["awake", "drowsy", "asleep"] | None = key("With no roll. Lasts an hour.")
    disobey: Flag = key("A bruise for each here who is under white poison.", False)

    @rule
    def _harm_is_complete(self) -> None:
        if self.blow and self.blow.stats.by_strength and not self.by:
            raise ValueError("This `blow` needs `by`, whose Strength gives its damage.")
        if self.deadly and not (self.blow or self.poison):
            raise ValueError("`deadly` needs a `blow` or a `poison` beside it.")
        if self.breaks and not self.accident:
            raise ValueError("`breaks` needs an `accident` beside it.")
        if (self.accident is Accident.FALL) != bool(self.feet):
            raise ValueError('accident = "fall" and `feet` go together.')


class FightEffects(Table):
    """Effects in a fight."""

    fighters: Several[Fighter] = key("In a fight: who joins it, or gets new orders.", ())
    dismiss: Several[Id] = ref(Ref.FIGHTER, "In a fight: who walks away from it.", ())
    trip: Several[Id] | Flag = ref(
        Ref.FIGHTER, "In a fight: who loses their next turn; true for every foe.", False
    )
    free: Flag = key("In a fight: the foes let go of everybody.", False)
    gain: Yards = key("In a fight: yards of head start for all who are free to take it.", 0)
    run: Flag = key("In a fight: the pack runs this turn; after an arrival, the next.", False)
    shout: Flag = key("In a fight: counts as shouting for the police.", False)
    scare: StrictInt | None = key(
        "In a fight: forces a victory check, with the target this much higher.", ge=-10, le=20
    )
    police: StrictInt = key("In a fight: this many constables arrive.", 0, ge=0, le=8)
    finish: Literal["won", "fled", "lost"] | None = key("In a fight: ends it with this result.")


class Effects(
    NachtbergEffects,
    RankEffects,
    WageEffects,
    CoverEffects,
    FightEffects,
    HarmEffects,
    LivelihoodEffects,
    CompanyEffects,
    ThreatEffects,
    KnackEffects,
    MysteryEffects,
    StoryEffects,
):
    """Every subject. As anywhere, the keys of the last base come first."""


QUALIFIER_KEYS = frozenset(
    name
    for subject in Effects.__bases__
    for name, holds in get_annotations(subject).items()
    if _QUALIFIES in get_args(holds)
)
EFFECT_KEYS = frozenset(Effects.declared) - QUALIFIER_KEYS
"""Those that do something by themselves."""
FIGHT_KEYS = frozenset(FightEffects.declared)
