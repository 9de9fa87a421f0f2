"""The one place that knows how an option's id joins what is done to what it is done to."""

from functools import lru_cache
from typing import NamedTuple


class OptionId(NamedTuple):
    """`strike:bully#2`, `reroll:0,2`, or a bare `run`. Saves hold these, as answers."""

    verb: str
    argument: str = ""

    @staticmethod
    @lru_cache(maxsize=1024, typed=True)
    def parse(option_id: str) -> "OptionId":
        verb, _, argument = option_id.partition(":")
        return OptionId(verb, argument)

    def __str__(self) -> str:
        return f"{self.verb}:{self.argument}" if self.argument else str(self.verb)
