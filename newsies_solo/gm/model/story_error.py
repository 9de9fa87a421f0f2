"""A fault in a scenario that shows only in play."""

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario.format.qualified import with_owners_named


class StoryError(NewsiesError):
    """The scenario has led somewhere that the story cannot go on from."""

    def __init__(self, message: str) -> None:
        super().__init__(with_owners_named(message))
