"""The lines, indents and spaces that are kept between [verse] and [endverse]."""

import re

from newsies_solo.scenario import limits
from newsies_solo.scenario.language.layout import BREAK, KEPT_SPACE, MARKS
from newsies_solo.scenario.language.slots import TextError, Wording

_TAB = 4
_WIDEST = 200
"""How far back a tab looks for the head of its line."""
_BLANK = "[ \t\xa0]"
"""Word processors and web pages put no-break spaces in indents and runs."""
_ENDS = "\n\u2028"
"""The second is what Shift and Enter give in a word processor."""
_PADDED = r"\[(?:(?:el)?if\s[^\[\]]*|else|or|end|endif|br|(?:end)?verse)\]"
"""The tags whose spaces only set them off from the words."""
_TAGS = r"\[(?:(?:el)?if\s[^\[\]]*|else|or|end|endif|/?[ib])\]"
_LINE_OF_WORDS = re.compile(rf"[{_ENDS}]({_BLANK}*+)(?!(?:{_TAGS}|[^\S{_ENDS}])*+(?:[{_ENDS}]|\Z))")
_SPACES = re.compile(
    rf"(?P<newline>[{_ENDS}])?(?<=[{_ENDS}])(?P<indent>{_BLANK}*)|{_BLANK}{{2,}}|\t"
)
_TAG_AHEAD, _TAG_BEHIND = re.compile(_PADDED), re.compile(rf"{_PADDED}\Z")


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
            return " " if self._pads_a_tag(found) else KEPT_SPACE * self._width(found)
        indent = len(found["indent"].expandtabs(_TAB)) - self._margin
        return BREAK * bool(found["newline"]) + KEPT_SPACE * indent

    def _pads_a_tag(self, gap: re.Match[str]) -> bool:
        start, end = gap.span()
        if _TAG_AHEAD.match(self._source, end):
            return True
        reach = max(0, start - limits.CONDITION_LENGTH - len("[elif ]"))
        return self._source[start - 1] == "]" and bool(
            _TAG_BEHIND.search(self._source, reach, start)
        )

    def _width(self, gap: re.Match[str]) -> int:
        """A tab reaches to its stop, as it does in the author's editor."""
        before = self._source[max(0, gap.start() - _WIDEST) : gap.start()].rpartition("\n")[2]
        return len((before + gap[0]).expandtabs(_TAB)) - len(before.expandtabs(_TAB))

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
