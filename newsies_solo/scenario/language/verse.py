"""The lines, indents and spaces that are kept between [verse] and [endverse]."""

import re

from newsies_solo.scenario.language.layout import BREAK, KEPT_SPACE, MARKS
from newsies_solo.scenario.language.slots import TextError, Wording

_TAB = 4
_TAGS = r"\[(?:(?:el)?if\s[^\[\]]*|else|or|end|endif|/?[ib])\]"
_LINE_OF_WORDS = re.compile(rf"\n([ \t]*+)(?!(?:{_TAGS}|[^\S\n])*+(?:\n|\Z))")
_SPACES = re.compile(r"(?P<newline>\n)?(?<=\n)(?P<indent>[ \t]*)|(?<=[^\s\]]) {2,}(?=[^\s\[])")


class Verse:
    """Indents are counted from the line of words that stands furthest to the left."""

    def __init__(self, opener: re.Match[str]) -> None:
        self._source, self.start = opener.string, opener.start()
        end = self._source.find("[endverse]", self.start)
        indents = _LINE_OF_WORDS.findall(self._source, self.start, max(end, self.start))
        self._margin = min((len(indent.expandtabs(_TAB)) for indent in indents), default=0)

    def marked(self, start: int, stop: int) -> str:
        """A stretch of the source between two tags."""
        parts = []
        for found in _SPACES.finditer(self._source, start, stop):
            parts += [self._source[start : found.start()], self._marks_for(found)]
            start = found.end()
        return "".join([*parts, self._source[start:stop]])

    def _marks_for(self, found: re.Match[str]) -> str:
        if found["indent"] is None:
            return KEPT_SPACE * len(found[0])
        indent = len(found["indent"].expandtabs(_TAB)) - self._margin
        return BREAK * bool(found["newline"]) + KEPT_SPACE * indent

    def refuse_a_doubtful_reach(self, tag: re.Match[str], ruled: Wording) -> None:
        """A tag that nothing closes might be meant for its line, or for the rest of its stanza."""
        words = "".join(part if isinstance(part, str) else "?" for part in ruled.parts)
        lines = [line for line in words.split(BREAK) if line.strip(MARKS + " \t")]
        if tag.start() > self.start and len(lines) > 1:
            raise TextError(
                f"This [{tag['tag']}] would rule the lines after its own too. "
                "In verse, put [end] after the last words that it rules.",
                tag,
            )
