"""Turns as paragraphs, each followed by its dice. Several in which nothing changes make one."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model.events import Attacked, Happened, Ran
from newsies_solo.scenario.language.grammar import together
from newsies_solo.wording import dice
from newsies_solo.wording.entries import Entry, Kind, Span, entry
from newsies_solo.wording.fights.chase import how_far_behind
from newsies_solo.wording.fights.pronouns import with_pronouns
from newsies_solo.wording.fights.sentences import Remark, Weight, spelled
from newsies_solo.wording.fights.stretch import Stretch
from newsies_solo.wording.fights.turn import Turn
from newsies_solo.wording.lines import Voice

_ROOM = 220
"""Three lines of a small screen. What changes nothing is told only while there is room."""


def paragraphs(voice: Voice, stretches: list[Stretch]) -> Iterator[Entry]:
    told = [(one, Turn(voice, one.deeds).sentences()) for one in stretches]
    for quiet, group in groupby(told, lambda pair: _is_quiet(*pair)):
        turns = list(group)
        if quiet and len(turns) > 1:
            yield _lull(voice, [one for one, _ in turns])
            yield from (line for one, _ in turns for line in _small_print(one))
            continue
        for stretch, sentences in turns:
            if sentences:
                yield _paragraph(with_pronouns(_fitted(sentences), voice.named))
            elif stretch.is_whole:
                yield entry(Kind.TURN, voice.line("standoff"))
            yield from _small_print(stretch)


def _is_quiet(stretch: Stretch, sentences: list[Remark]) -> bool:
    changes = any(one.weight in (Weight.NEWS, Weight.PROGRESS) for one in sentences)
    paid = any(not line.kind.is_folded for line in stretch.small_print)
    return stretch.is_whole and not (changes or paid)


def _fitted(sentences: list[Remark]) -> list[Remark]:
    room = _ROOM - sum(one.length for one in sentences if one.weight >= Weight.UNCHANGED)
    kept = list(sentences)
    for one in sorted(sentences, key=lambda one: -one.weight):
        if one.weight >= Weight.UNCHANGED:
            continue
        if one.length <= room or len(kept) == 1:
            room -= one.length
        else:
            kept.remove(one)
    return kept


def _paragraph(sentences: Iterable[Remark]) -> Entry:
    spans = [span for one in sentences for span in (Span(" "), *one.spans)]
    return entry(Kind.TURN, *spans[1:])


def _lull(voice: Voice, turns: list[Stretch]) -> Entry:
    """How long it lasted, and how things stand at the end of it."""
    deeds, last = [deed for one in turns for deed in one.deeds], turns[-1].deeds
    name = "lull_of_blows" if any(isinstance(deed, Attacked) for deed in deeds) else "lull"
    said = [voice.line(name, thing=f"{spelled(len(turns))} turns")]
    for deed in last:
        if isinstance(deed, Ran) and not deed.fleeing:
            said.append(how_far_behind(voice, deed))
        elif isinstance(deed, Happened) and deed.incident is FightIncident.STILL_HELD:
            said.append(voice.line(deed.incident, who=together(deed.who), whom=deed.whom))
    return entry(Kind.TURN, " ".join(said))


def _small_print(stretch: Stretch) -> list[Entry]:
    """Sums that stay in view come last, so that the dice stand next to their paragraph."""
    lines = sorted(stretch.small_print, key=lambda line: not line.kind.is_folded)
    if not stretch.initiative:
        return lines
    attacks = [deed for deed in stretch.deeds if isinstance(deed, Attacked)]
    return [entry(Kind.FOLDED_DICE, dice.initiative(stretch.initiative, attacks)), *lines]
