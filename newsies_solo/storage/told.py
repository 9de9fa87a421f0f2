"""What has been told, as it is stored."""

from pydantic import ConfigDict, TypeAdapter
from pydantic_core import to_json

from newsies_solo.safe_text import defused
from newsies_solo.scenario.language.styled import Style
from newsies_solo.storage.packing import pack, unpack
from newsies_solo.wording.entries import Entry, Kind, Span, Tone

Told = list[str]
"""An entry's kind, and then a look and a text for each span. A secret's are packed into one.

A look is a tone, and after it the number of any style: "strong", "strong/1", "/4".
"""

_PARTS = TypeAdapter(list[str], config=ConfigDict(defer_build=True))
_KINDS = {kind.value: kind for kind in Kind}
_NAMES = {
    (tone, style): f"{tone}/{style.value}" if style else tone.value
    for tone in Tone
    for style in map(Style, range(sum(Style) + 1))
}
_LOOKS = {name: look for look, name in _NAMES.items()}


def stored(entry: Entry) -> Told:
    parts = [part for text, tone, style in entry.spans for part in (_NAMES[tone, style], text)]
    if entry.kind is Kind.SECRET:
        parts = [pack(to_json(parts))]
    return [entry.kind.value, *parts]


def restored(told: Told) -> Entry:
    """Raises ValueError if it is malformed."""
    kind, *parts = told
    if kind == Kind.SECRET and len(parts) == 1:
        parts = _PARTS.validate_json(unpack(parts[0]))
    pairs = zip(parts[::2], parts[1::2], strict=True)
    try:
        spans = [Span(defused(text), *_LOOKS[look]) for look, text in pairs]
        return Entry(_KINDS[kind], tuple(spans))
    except KeyError as error:
        raise ValueError(error) from None
