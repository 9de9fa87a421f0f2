"""The one place that knows how an option's id joins what is done to what it is done to."""

from typing import NamedTuple


class OptionId(NamedTuple):
    """`strike:bully#2`, `reroll:0,2`, or a bare `run`. Saves hold these, as answers."""

    verb: str
    argument: str = ""

    @classmethod
    def parse(cls, option_id: str) -> "OptionId":
        verb, _, argument = option_id.partition(":")
        return cls(verb, argument)

    def __str__(self) -> str:
        return f"{self.verb}:{self.argument}" if self.argument else str(self.verb)
