"""A fault in a scenario that shows only in play."""

from newsies_solo.errors import NewsiesError


class StoryError(NewsiesError):
    """The scenario has led somewhere that the story cannot go on from."""
