"""Tags that come in pairs: [i], [b] and [verse]. Each pair must be shown whole, or not at all."""

import re
from collections.abc import Mapping, Sequence

from newsies_solo.scenario import limits
from newsies_solo.scenario.language.layout import CLOSES, OPENS
from newsies_solo.scenario.language.slots import Slot, TextError, Wording, is_tagged
from newsies_solo.scenario.language.styled import Style

_PAIRS = {
    Style.ITALIC: ("[i]", "[/i]"),
    Style.BOLD: ("[b]", "[/b]"),
    Style.VERSE: ("[verse]", "[endverse]"),
}
CLOSER_OF = dict(_PAIRS.values())
MARK_OF = {
    **{opener: OPENS[style] for style, (opener, _) in _PAIRS.items()},
    **{closer: CLOSES[style] for style, (_, closer) in _PAIRS.items()},
}
_OPENER_OF = {closer: opener for opener, closer in CLOSER_OF.items()}
_TOGETHER = (
    "Put both inside the same [if ...] or wording, or both outside it. "
    "An [if ...] that covers several paragraphs needs an [endif]."
)

Token = re.Match[str]


def uses(source: str, tag: str) -> bool:
    """Not counting one whose bracket is doubled."""
    return tag in source and bool(re.search(rf"(?<!\[)(?:\[\[)*+{re.escape(tag)}", source))


def is_only_words(tag: str, source: str) -> bool:
    """An opener in a text that has no closer for it, as in a list: [a], [b], [c]."""
    return tag in CLOSER_OF and not uses(source, CLOSER_OF[tag])


def check_pairs(slots: list[Slot], tags: Mapping[Wording, Sequence[Token]]) -> None:
    """`tags` has those that stand in each wording. Raises TextError."""
    _Pairing(tags).whole(slots)


class _Pairing:
    def __init__(self, tags: Mapping[Wording, Sequence[Token]]) -> None:
        self._tags = tags
        self._open: list[Token] = []

    def whole(self, slots: list[Slot], *, ruled: bool = False) -> None:
        floor = len(self._open)
        for slot in slots:
            if not is_tagged(slot):
                self._read(slot[0].wordings[0], floor)
                continue
            for clause in slot:
                for wording in clause.wordings:
                    outside = len(self._open)
                    self._read(wording, outside)
                    self._all_closed(outside, ruled=True)
                self.whole(clause.inner, ruled=True)
        self._all_closed(floor, ruled=ruled)

    def _read(self, wording: Wording, floor: int) -> None:
        """The tags below `floor` were opened further out, and are not its to close."""
        for token in self._tags.get(wording, ()):
            tag, opened = token[0], [one[0] for one in self._open]
            if tag in CLOSER_OF:
                if len(opened) == limits.TAG_DEPTH:
                    raise TextError(f"Tags nest at most {limits.TAG_DEPTH} deep.", token)
                self._open.append(token)
            elif (opener := _OPENER_OF[tag]) not in opened:
                raise TextError(f"This {tag} closes no {opener}. Take it out, or add one.", token)
            elif opener not in opened[floor:]:
                raise TextError(
                    f"This {tag} is not always shown with its {opener}. {_TOGETHER}", token
                )
            elif opened[-1] != opener:
                inner = opened[-1]
                raise TextError(f"This {tag} crosses {inner}. Put {CLOSER_OF[inner]} first.", token)
            else:
                self._open.pop()

    def _all_closed(self, floor: int, *, ruled: bool) -> None:
        for token in self._open[floor:]:
            closer = CLOSER_OF[token[0]]
            advice = _TOGETHER if ruled else f"For a real bracket, write two: [{token[0]}."
            raise TextError(f"This {token[0]} has no {closer} to go with it. {advice}", token)
