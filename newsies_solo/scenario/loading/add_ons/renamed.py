"""A text whose placeholders no longer name what its source does."""

from collections.abc import Callable

from newsies_solo.scenario.language.placeholders import Placeholder
from newsies_solo.scenario.language.slots import clauses
from newsies_solo.scenario.language.text import Text


class RenamedText(Text):
    """It takes over the other's parsed words. Its source is still what the author wrote."""

    def __init__(self, text: Text, rename: Callable[[Placeholder], Placeholder]) -> None:
        vars(self).update(vars(text))
        for wording in (one for clause in clauses(self._slots) for one in clause.wordings):
            parts, wording.parts, wording.placeholders = wording.parts, [], []
            for part in parts:
                wording.add(part if isinstance(part, str) else rename(part))
