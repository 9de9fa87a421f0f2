"""Which of the game's own facts a beat's keys can change. In doubt, any effect can change any."""

from collections.abc import Collection

from newsies_solo.scenario.models import ACTIVITIES

_INERT = frozenset(
    {"when", "text", "goal", "set", "add", "also", "branches", "goto", "call", "back", "end"}
    | {"choices", "shared", "ask", "clue", "nice", "helpful", "found", "aliases", "encounter"}
)
_TIME = frozenset({"minutes", "until", "crime", "poison", "make", *ACTIVITIES})
_COMPANY = ("part", "only", "regroup", "make", "poison", "accident", "blow", "crime", "fight")
_CHANGED_ONLY_BY: dict[str, Collection[str]] = {
    **dict.fromkeys(("rumor", "answer"), ()),
    **dict.fromkeys(("day", "hour", "clock", "weekday", "season", "dark", "weather", "wet"), _TIME),
    **dict.fromkeys(("alone", "friend", "friends", "pack", "pack_size"), _COMPANY),
    "ending": ("adventure",),
    "chosen": ("fight",),
    "heard": ("hear", "service"),
    "clues": ("find",),
}
_OF_MANY = ("rumor", "answer", "ending")


def can_change(keys: frozenset[str], fact: str) -> bool:
    """Whether scenes that have these keys can, with no choice made, change this fact."""
    subject = fact.partition(".")[0]
    if subject == "visits":
        return True
    causes = _CHANGED_ONLY_BY.get(subject if subject in _OF_MANY else fact)
    return bool(keys - _INERT) if causes is None else not keys.isdisjoint(causes)
