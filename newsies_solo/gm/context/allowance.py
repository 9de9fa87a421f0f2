"""How much one answer may bring about. A story from a stranger must not hang the game."""

from datetime import datetime, timedelta

from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.scenario import limits

_LONGEST = timedelta(days=366 * limits.YEARS_IN_AN_ANSWER)


class Allowance:
    """Each method raises StoryError once its limit is passed."""

    def __init__(self, now: datetime) -> None:
        self._began = now
        self._characters = self._beats = 0

    def reach(self, moment: datetime) -> None:
        if moment - self._began > _LONGEST:
            raise StoryError(
                f"More than {limits.YEARS_IN_AN_ANSWER} years would go by without a choice."
            )

    def write(self, words: str) -> str:
        self._characters += len(words)
        if self._characters > limits.CHARACTERS_IN_AN_ANSWER:
            raise StoryError(
                f"The story would run to more than {limits.CHARACTERS_IN_AN_ANSWER:,} characters "
                "without a choice."
            )
        return words

    def run_a_beat(self) -> None:
        self._beats += 1
        if self._beats > limits.BEATS_IN_AN_ANSWER:
            raise StoryError(
                f"The story would run more than {limits.BEATS_IN_AN_ANSWER:,} beats "
                "without a choice."
            )
