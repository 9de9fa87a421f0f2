"""The beat, from which a scenario is built: some text, some effects, and where to go next."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, GetPydanticSchema, StrictInt, model_validator

from newsies_solo.rules.checks import Modifier, Outcome
from newsies_solo.rules.chits import Deed
from newsies_solo.rules.harm import Poison
from newsies_solo.rules.names import Grade, Named
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.skills import COMMON_LANGUAGE_TN, may_be_helped
from newsies_solo.rules.weapons import Accident, Weapon
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.fields import (
    Amount,
    Count,
    Flag,
    Id,
    Minutes,
    Number,
    Prose,
    Ref,
    Setting,
    Several,
    SkillName,
    Table,
    TimeOrMoment,
    When,
    Words,
    Yards,
    key,
    ref,
)
from newsies_solo.scenario.format.mystery import Search, Wills
from newsies_solo.scenario.language.text import Text

AVERAGE_TN = 10
_ROLLS = ("check", "one_die", "search", "wills")


class Want(Named):
    """What a fighter is after. They stop when they have it."""

    ROB = "rob"
    SEIZE = "seize"
    HOLD = "hold"
    DRIVE_OFF = "drive_off"
    KILL = "kill"
    ARREST = "arrest"


class Side(Named):
    FOES = "foes"
    PACK = "pack"
    NOBODY = "nobody"


class Loot(Named):
    MONEY = "money"
    SHOES = "shoes"
    COAT = "coat"
    VALUABLES = "valuables"


class Bonus(Table):
    """A named modifier to a check."""

    name: Words = key("What the player sees beside the number.", ...)
    by: StrictInt = key("Added to the dice; negative to hinder.", ..., ge=-30, le=30)
    when: When | None = key("Applies only if this holds. `actor` is whoever rolls.")


class Check(Table):
    """A roll of the dice."""

    skill: SkillName = key("A skill or an attribute.", ...)
    tn: StrictInt | None = key(
        "Target number: 10 if left out, 12 for a language, none for a contest.", ge=1, le=60
    )
    who: When | None = ref(Ref.CANDIDATE, "Who may try. By default, any child who is able.")
    by: Id | None = ref(Ref.CAST, "A cast member who rolls instead of the pack.")
    secret: Flag = key("The player sees no roll and spends no chits.", False)
    everyone: Flag = key("Each child rolls, and the worst result counts.", False)
    helpers: StrictInt = key("How many others may help.", 0, ge=0, le=4)
    against: Id | None = ref(Ref.FIGHTER, "Makes it a contest with this character.")
    their_skill: SkillName | None = key("What the other side rolls. By default, the same skill.")
    competition: Flag = key("An organized contest: a chit is won or lost.", False)
    care: Flag = key("May be done slowly, for a lower target. Needs `minutes`.", False)
    hurry: Flag = key("May be done quickly, for a higher target. Needs `minutes`.", False)
    cool: Flag = key("Cool enough for 'Let me try something cool'.", False)
    heroic: Flag = key("Selfless enough for 'I'm a hero'.", False)
    retry: Literal["book", "never", "allowed", "fresh"] = key(
        "After a failure: as the skill says, never, always at the book's price, or as a new task.",
        "book",
    )
    language: Id | None = key("Makes it the Languages test for this language.")
    tools: Id | None = ref(
        Ref.ITEM, "Without this item the target is 4 higher. Its quality counts."
    )
    calm_water: Flag = key("Only those who are bad at Swimming need roll.", False)
    emergency: Flag = key("No time to lose heart: a child with no chits just rolls.", False)
    modifiers: Several[Bonus] = key("Named additions to the dice.", ())

    @cached_property
    def bonuses(self) -> tuple[Modifier, ...]:
        return tuple(Modifier(bonus.name, bonus.by) for bonus in self.modifiers)

    @cached_property
    def target(self) -> int | None:
        """None for a contest with no minimum."""
        if self.tn is not None or self.against:
            return self.tn
        return COMMON_LANGUAGE_TN if self.language else AVERAGE_TN

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.helpers and not may_be_helped(self.skill):
            raise ValueError(f"Nobody can help with {self.skill.label}.")
        kinds = [kind for kind in ("helpers", "everyone", "language") if getattr(self, kind)]
        if kinds and self.against:
            kinds.append("against")
        if kinds and self.by:
            kinds.append("by")
        if len(kinds) > 1:
            raise ValueError(f"A check cannot have both `{kinds[0]}` and `{kinds[1]}`.")
        if self.language and self.skill is not Skill.LANGUAGES:
            raise ValueError('`language` goes with skill = "languages".')
        if self.calm_water and self.skill is not Skill.SWIMMING:
            raise ValueError('`calm_water` goes with skill = "swimming".')
        if (self.their_skill or self.competition) and not self.against:
            raise ValueError("`their_skill` and `competition` go with `against`.")
        if (self.care or self.hurry or self.cool or self.heroic) and self.target is None:
            raise ValueError("`care`, `hurry`, `cool` and `heroic` need a target number.")
        return self


class Fighter(Table):
    """Somebody who joins a fight, or new orders for one who is in it."""

    who: Id = ref(Ref.FIGHTER, "A cast member, or a stock character such as bully.", ...)
    count: StrictInt = key("How many of a stock character.", 1, ge=1, le=limits.FIGHTERS)
    when: When | None = key("Comes only if this holds.")
    side: Side = key("Whose side they take. One on nobody's goes for any child.", Side.FOES)
    wants: Want = key("What they are after.", Want.DRIVE_OFF)
    target: Literal["pack", "escort"] | None = key(
        "Whom they go for first. By default the escort, if they want to seize; else the pack."
    )
    weapon: Weapon | None = key(
        "By default, what the character carries. Naming one drops any poison."
    )
    weapon_name: Words | None = key("What the story calls the weapon: 'a broom'.")
    poison: Poison | None = key("Delivered by a hit, in place of damage.")
    shots: Amount | None = key("Shots or doses. After the last, they use their hands.")
    distance: Yards | None = key("Yards from the pack. By default, the fight's distance.")
    relentless: Flag = key("Never breaks, and fights on until Grave or arrested.", False)
    slippery: Flag = key("Always gets away from the police.", False)


def _to_be_filled_in(value: bool | int | str) -> object:
    text = Text(value) if isinstance(value, str) else None
    return text if text and value and not text.fixed else value


NewValue = Annotated[
    bool | int | str | Text, GetPydanticSchema(lambda _, schema_of: schema_of(_PARSED_SETTING))
]
_PARSED_SETTING = Annotated[Setting, AfterValidator(_to_be_filled_in)]


class Beat(Table):
    """Text is told, time passes, effects happen, and then the story moves."""

    when: When | None = key("Only if this holds.")
    text: Prose | None = key("What the player reads.")

    minutes: Minutes = key("Time that passes.", 0)
    until: TimeOrMoment | None = key(
        "Waits for this time, which is tomorrow's if it is eight hours gone; or for this date."
    )
    place: Id | None = ref(Ref.PLACE, "Where the pack now is: a place or a district.")
    goal: Prose | None = key("What the player is now trying to do.")
    set: dict[Id, NewValue] = ref(
        Ref.VARIABLE, "Variables and their new values. Words may hold placeholders.", {}
    )
    add: dict[Id, Number] = ref(Ref.VARIABLE, "Variables and what to add to them.", {})
    hear: Several[Id] = ref(Ref.RUMOR, "Rumors that the pack is told.", ())

    find: Several[Id] = ref(Ref.CLUE, "Clues for the casebook.", ())
    learn: Several[Id] = ref(Ref.SECRET, "Secrets that come out, to the pack or about it.", ())
    sway: dict[Id, Number] = ref(Ref.CAST, "Added to dispositions; less is friendlier.", {})
    verify: Several[Id] = ref(Ref.QUESTION, "Proves or rules out the player's conclusions.", ())
    ponder: Id | None = ref(Ref.QUESTION, "Lays out the clues, and asks for a conclusion.")
    join: Several[Id] = ref(Ref.CAST, "Cast members who now go with the pack.", ())
    leave: Several[Id] = ref(Ref.CAST, "Cast members who no longer do.", ())
    rename: dict[Id, Words] = ref(Ref.CAST, "Cast members and their new names.", {})
    arrest: Several[Id] = ref(Ref.CAST, "Cast members whom the police take.", ())
    part: Id | None = ref(Ref.PEOPLE, "Splits the pack: this one stays behind.")
    only: Id | None = ref(Ref.PERSON, "Splits the pack: the story follows this child alone.")
    regroup: Flag = key("Brings a split pack together.", False)

    to: Id | None = ref(Ref.PEOPLE, "Whom the effects below fall on. By default, the actor.")
    by: Id | None = ref(Ref.CAST, "Who does the robbing or strikes the blow.")
    money: Number = key("Cents gained or lost; by the whole pack, unless `to` is given.", 0)
    take: Several[Id] = ref(Ref.ITEM, "Items that leave the pack, whoever has them.", ())
    give: Several[Id] = ref(Ref.ITEM, "Items gained.", ())
    spend_papers: Amount = key("Newspapers used up or given away.", 0)
    clothes: Grade | None = key("A new kit of clothes.")
    meal: Flag = key("A full meal; for everybody here, unless `to` is given.", False)
    sponsor: Flag = key("Somebody vouches for them at the fancy papers.", False)
    chits: Deed | None = key("A deed that earns or loses chits. It pays once.")
    hire: Id | None = ref(Ref.POST, "A steady post, in place of any other; or 'none'.")
    crime: Literal["E", "D", "C"] | None = key("They are caught, and judged for such a crime.")
    foster: Flag = key("Their guardian keeps them for good.", False)
    rob: Several[Loot] = key("What is stolen.", ())
    recover: Id | None = ref(Ref.THIEF, "Returns what this cast member stole, or 'all'.")
    accident: Accident | None = key("A Health roll against this accident.")
    breaks: Id | None = ref(Ref.ITEM, "The accident falls on this item, and not on a person.")
    feet: Yards = key("The height of a fall.", 0)
    blow: Weapon | None = key("A Health roll against this weapon, wielded `by` somebody.")
    poison: Poison | None = key("A Health roll against this poison.")
    deadly: Flag = key("The blow or poison is meant to kill, and so shows no mercy.", False)
    make: Literal["awake", "drowsy", "asleep"] | None = key("With no roll. Lasts an hour.")
    disobey: Flag = key("A bruise for each here who is under white poison.", False)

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

    also: Several["Beat"] = key("Further beats, each run if its `when` holds.", ())
    check: Check | None = key("A roll, followed by one of the outcomes.")
    one_die: StrictInt | None = key(
        "In place of a check, settles a whole scene: one die must show this or more.", ge=2, le=6
    )
    search: Search | None = key("In place of a check, a try for extra clues.")
    wills: Wills | None = key("In place of a check, a battle of wills.")
    success: "Beat | None" = key("After a check that passed.")
    failure: "Beat | None" = key("After a check that failed.")
    spectacular: "Beat | None" = key("After a spectacular success. By default, `success`.")
    fumble: "Beat | None" = key("After a fumble. By default, `failure`.")
    tie: "Beat | None" = key("After a tied contest. By default, `failure`.")
    branches: Several["Beat"] = key("Beats of which the first that holds is run.", ())

    goto: Id | None = ref(Ref.SCENE, "The next scene, unless an outcome or a branch chose one.")
    call: Id | None = ref(Ref.SCENE, "A scene to play first, until it says `back`.")
    chance: StrictInt = key(
        "Out of 6: how likely it is that an encounter is called.", 0, ge=0, le=6
    )
    back: Flag = key("Returns to the scene that called this one.", False)
    end: Id | None = ref(Ref.ENDING, "Ends the story.")

    @cached_property
    def keys(self) -> frozenset[str]:
        """The keys that the author wrote, so that the game master need look at no others."""
        return frozenset(self.model_fields_set)

    @cached_property
    def rolls(self) -> str | None:
        """The key that its outcomes follow from."""
        return next((name for name in _ROLLS if getattr(self, name)), None)

    @cached_property
    def jumps(self) -> bool:
        return bool(self.goto or self.back or self.end)

    def outcome(self, outcome: Outcome, *, tied: bool = False) -> tuple[str, "Beat | None"]:
        """The key and the beat that follow a result, after falling back."""
        special = "tie" if tied else outcome.name.lower()
        name = special if getattr(self, special) else "success" if outcome.passed else "failure"
        return name, getattr(self, name)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if sum(map(bool, (self.goto, self.back, self.end))) > 1 or (self.call and self.end):
            raise ValueError("Use only one of `goto`, `back` and `end`; `call` cannot `end`.")
        if self.chance and (self.call or self.end):
            raise ValueError(
                "`chance` calls a scene itself, so it cannot stand beside `call` or `end`."
            )
        if len(rolls := [name for name in _ROLLS if getattr(self, name)]) > 1:
            raise ValueError(f"`{rolls[1]}` takes the place of `{rolls[0]}`. Use one of them.")
        if (self.one_die or self.search) and (self.spectacular or self.fumble or self.tie):
            raise ValueError(f"`{self.rolls}` has only `success` and `failure`.")
        if self.wills and self.tie:
            raise ValueError("A battle of wills has no `tie`.")
        if self.wills and (self.sway or self.learn):
            raise ValueError(
                "`sway` or `learn` beside `wills` would change the odds after they were shown. "
                "Put it on an earlier beat, or on an outcome."
            )
        if not self.rolls and (strays := sorted(self.keys & OUTCOMES)):
            raise ValueError(f"`{strays[0]}` needs a `check` beside it, or another kind of roll.")
        if self.blow and self.blow.stats.by_strength and not self.by:
            raise ValueError("This `blow` needs `by`, whose Strength gives its damage.")
        if self.deadly and not (self.blow or self.poison):
            raise ValueError("`deadly` needs a `blow` or a `poison` beside it.")
        if self.breaks and not self.accident:
            raise ValueError("`breaks` needs an `accident` beside it.")
        if (self.accident is Accident.FALL) != bool(self.feet):
            raise ValueError('accident = "fall" and `feet` go together.')
        if self.check and (self.check.care or self.check.hurry) and not self.minutes:
            raise ValueError("A check with `care` or `hurry` needs `minutes` beside it.")
        return self


OUTCOMES = frozenset({"success", "failure", "spectacular", "fumble", "tie"})
FIGHT_KEYS = frozenset(
    {"fighters", "dismiss", "trip", "free", "gain", "run", "shout", "scare", "police", "finish"}
)


class Choice(Beat):
    """A beat that the player picks from a menu."""

    id: Id = key("Its name in saves, routes and `chosen`.", ...)
    label: Prose = key("What the menu says.", ...)
    once: Flag = key("Gone from the menu once it has been picked.", False)
    needs: When | None = key("Shown, but closed, unless this holds.")
    closed: Prose | None = key("Why it is closed.")
    cost: Amount = key("Cents that the pack must pay.", 0)
    cost_each: Amount = key("Cents that it must pay for each person in it.", 0)
    risk: Prose | None = key("What failure risks, in a few words.")

    @model_validator(mode="after")
    def _says_why(self) -> Self:
        if self.needs and not self.closed:
            raise ValueError("`needs` goes with `closed`, which tells the player why not.")
        return self


class Arrival(Beat):
    """Something that happens once in a fight, at the end of a turn."""

    id: Id = key("Its name in saves.", ...)
    turns: Count | None = key("Comes after this many turns: a number, or dice.")
    after_shout: Count | None = key("Comes this many turns after a shout, if that is sooner.")
