"""What beats can do to a condition's answer. In doubt, any effect can change any fact."""

from collections.abc import Collection

from newsies_solo.scenario import limits
from newsies_solo.scenario.analysis.known_keys import any_unknown
from newsies_solo.scenario.analysis.possible_values import Circumstances, PossibleValues
from newsies_solo.scenario.analysis.reasoning import Reasoner
from newsies_solo.scenario.analysis.spans import points
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.scenes import ACTIVITIES, Scene
from newsies_solo.scenario.language.conditions import Condition

_INERT = frozenset(
    {"when", "text", "goal", "set", "add", "also", "branches", "goto", "call", "back", "end"}
    | {"choices", "shared", "ask", "clue", "nice", "helpful", "found", "aliases", "encounter"}
)
_TIME = frozenset({"minutes", "until", "crime", "jail", "poison", "make", "contact", *ACTIVITIES})
_MEMBERSHIP = ("recruit", "farewell", "lose")
_COMING_AND_GOING = ("join", "leave", *_MEMBERSHIP)
_COMPANY = (
    "part",
    "only",
    "regroup",
    "make",
    "poison",
    "accident",
    "blow",
    "crime",
    "jail",
    "fight",
)
_CHANGED_ONLY_BY: dict[str, Collection[str]] = {
    **dict.fromkeys(("rumor", "answer"), ()),
    **dict.fromkeys(("day", "hour", "clock", "weekday", "season", "dark", "weather", "wet"), _TIME),
    **dict.fromkeys(("alone", "friend", "friends", "pack", "pack_size"), _COMPANY + _MEMBERSHIP),
    "ending": ("adventure", "service"),
    "chosen": ("fight",),
    "heard": ("hear", "service"),
    "clues": ("find",),
    "overheard": ("informer", "learn"),
    "secrets_bought": ("informer",),
    **dict.fromkeys(("suspicion", "unmasked"), ("suspicion", "cover", "expert_task", "contact")),
    **dict.fromkeys(("contacts_made", "overheard"), ("contact",)),
    "favors_owed": ("contact", "repay"),
    "items": ("give", "take", "rob", "recover", "breaks", "shop", "service", *_COMING_AND_GOING),
}
_OF_MANY = ("rumor", "answer", "ending")
_SLEEP = frozenset(
    {"night", "minutes", "until", "poison", "to", "at", "after", "repeats", "label", "countdown"}
)
_SOON_OVER = frozenset(
    {"weekday", "dark", "halloween", "day_of_month", "festivity", "birthday_due", "lodge_open"}
    | {"offer_due"}
)
"""Unlike the weather, or a wound, these do not stay as they are for night after night."""


def can_change(keys: frozenset[str], fact: str) -> bool:
    """Whether scenes that have these keys can, with no choice made, change this fact."""
    subject = fact.partition(".")[0]
    if subject == "visits" or any_unknown(keys):
        return True
    causes = _CHANGED_ONLY_BY.get(subject if subject in _OF_MANY else fact)
    return bool(keys - _INERT) if causes is None else not keys.isdisjoint(causes)


def outlasts(condition: Condition, beats: list[Beat], values: PossibleValues) -> bool:
    """Whether it can go on holding, though these beats take a day each time that they run."""
    written = {name for beat in beats for name in (*beat.set, *beat.add)}
    keys = frozenset(key for beat in beats for key in beat.keys) - _SLEEP

    def changes(name: str) -> bool:
        if values.is_a_variable(name):
            return name in written or any_unknown(keys)
        if values.is_a_persons_variable(name):
            return True
        return name in _SOON_OVER or (name != "visits" and can_change(keys, name))

    later = {"day": points([limits.NUMBER])} if values.is_built_in("day") else {}
    wakings = [beat.night.until for beat in beats if isinstance(beat, Scene) and beat.night]
    if wakings and values.is_built_in("clock"):
        later["clock"] = points(waking.hour * 100 + waking.minute for waking in wakings)
    still = Reasoner(values, Circumstances()).suppose([later], [condition], True)
    return bool(still) and not any(map(changes, condition.names))
