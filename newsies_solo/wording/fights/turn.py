"""Gathers a turn's events, and chooses and orders the sentences that tell them."""

from collections.abc import Iterator
from math import inf

from newsies_solo.gm.fight.incidents import FightIncident as Fight
from newsies_solo.gm.model.events import Attacked, Happened, Incident, Ran, Wounded
from newsies_solo.gm.model.fight import FightResult
from newsies_solo.gm.model.incidents import StoryIncident as Story
from newsies_solo.rules.harm import Harm
from newsies_solo.scenario.language.grammar import Subject, together
from newsies_solo.wording import wounds
from newsies_solo.wording.entries import Span, Tone
from newsies_solo.wording.fights import blows
from newsies_solo.wording.fights.blows import Swing
from newsies_solo.wording.fights.chase import chase
from newsies_solo.wording.fights.sentences import (
    Remark,
    Weight,
    bad_for,
    crowd,
    good_for,
    joined,
)
from newsies_solo.wording.fights.stretch import Deed
from newsies_solo.wording.lines import Voice
from newsies_solo.world.models import Pronouns

_FIRST = -inf
_MOST_BEATINGS = 2
"""On one side. Beyond this, those that only bruise are tallied."""
_UNLESS_YOURS: dict[Incident, Weight] = {
    Fight.JEERED: Weight.COLOR,
    Fight.SHIELDED: Weight.COLOR,
    Fight.SLIPPED_PAST: Weight.FUTILE,
    Fight.BLOCKED: Weight.FUTILE,
    Fight.CANNOT_RISE: Weight.FUTILE,
    Fight.CANNOT_WALK: Weight.FUTILE,
    Fight.STILL_HELD: Weight.UNCHANGED,
}
_EXCUSES = (
    Fight.FOILED_BY_A_HOLD, Fight.FOILED_BY_HARM, Fight.FOILED_BY_A_STUMBLE, Fight.NO_NEED,
    Fight.FELL_SHORT, Fight.CAME_LATE,
)  # fmt: skip
_FALLS = (Fight.FELL, Fight.THROWN, Fight.CRASHED)
_NERVE = (Fight.NERVE_HELD, Fight.NERVE_BROKE, Fight.ROUTED)
_FLIGHTS = (Fight.NERVE_BROKE, Fight.ROUTED)
"""Those who run are counted, since the relentless may stay."""
_OF_A_SIDE = (*_NERVE, Fight.SURPRISED, Fight.NOT_SURPRISED)
_SHARED = (Fight.SHIELDED, Fight.SLIPPED_PAST, Fight.FELL, Fight.FLOUNDERED, Fight.THROWN)
"""Told once, of all to whom they happened."""
_BAD_FOR_WHO = (
    Fight.SURPRISED, Fight.KNOCKED_DOWN, Fight.WENT_DOWN, Fight.NERVE_BROKE, Fight.ROUTED,
    Story.ROBBED, Story.ARRESTED, Story.DIED, Story.TO_HOSPITAL,
)  # fmt: skip
_BAD_FOR_WHOM = (Fight.GRABBED, Fight.DRAGGED)
_GOOD_FOR_WHO = (Fight.BROKE_FREE, Story.RECOVERED)
_AFTERMATH = (*_NERVE, Fight.KNOCKED_DOWN, Fight.DRAGGED, Fight.FIGHT_ENDED)


class Turn:
    """A turn, or as much of one as lies between two interruptions."""

    def __init__(self, voice: Voice, deeds: list[Deed]) -> None:
        self._voice = voice
        self._blows: list[Swing] = []
        self._wounds: dict[Subject, list[Wounded]] = {}
        """Those that no blow gave."""
        self._incidents: dict[int, Happened] = {}
        self._runs: dict[int, Ran] = {}
        self._hurt_at: dict[Subject, int] = {}
        self._open: Swing | None = None
        for place, deed in enumerate(deeds):
            self._file(place, deed)
        ends = [place for place, one in self._incidents.items() if one.incident in _AFTERMATH]
        self._last = min(ends, default=len(deeds)) - 0.5
        """After everybody's go, and before what comes of it all."""

    def _file(self, place: int, deed: Deed) -> None:
        blow = self._open
        match deed:
            case Attacked():
                self._blows.append(Swing(place, deed))
                self._open = self._blows[-1] if deed.hit else None
            case Ran():
                self._runs[place], self._open = deed, None
            case Wounded() if blow and not blow.wound and deed.who == blow.attack.whom:
                blow.wound = deed
            case Wounded():
                self._wounds.setdefault(deed.who, []).append(deed)
                self._hurt_at[deed.who] = place
            case Happened(Fight.TOY_IGNORED) if blow:
                blow.ignored, self._open = True, None
            case Happened(Fight.WENT_DOWN) if blow and blow.wound:
                blow.felled = True
            case Happened(Fight.LET_GO, who) if blow and blow.wound and who[0] == blow.wound.who:
                blow.freed = deed.whom
            case Happened():
                self._file_incident(place, deed)

    def _file_incident(self, place: int, event: Happened) -> None:
        for earlier, like in self._incidents.items() if event.incident in _SHARED else ():
            if (like.incident, like.whom) == (event.incident, event.whom):
                self._incidents[earlier] = like._replace(who=like.who + event.who)
                return
        self._incidents[place] = event

    def sentences(self) -> list[Remark]:
        """All that could be said, in order."""
        told = [*self._beatings(), *self._attempts(), *self._chase()]
        for place, event in self._incidents.items():
            told += self._incident(place, event)
        for who, suffered in self._wounds.items():
            told += self._wounds_alone(self._hurt_at[who], suffered)
        return sorted(told, key=lambda sentence: sentence.place)

    def _beatings(self) -> Iterator[Remark]:
        groups = blows.by_victim([blow for blow in self._blows if not blow.futile])
        for foes in (True, False):
            side = [group for group in groups if group[0].attack.whom.foe == foes]
            slight = [group for group in side if blows.only_bruise(group) and not _yours(group)]
            if len(side) > _MOST_BEATINGS and len(slight) > 1:
                yield blows.tally(self._voice, slight)
                side = [group for group in side if group not in slight]
            for group in side:
                yield from blows.beating(self._voice, group, self._place_of(group))

    def _place_of(self, group: list[Swing]) -> float:
        """The hero's blow comes first, unless it stops somebody who has had a go already."""
        place, victim = group[-1].place, group[0].attack.whom
        if not _yours(group):
            return place
        if not (any(blow.decisive for blow in group) and self._did_something(victim)):
            return _FIRST
        # Nobody is told of as striking after they have been stopped themselves.
        return place if self._you_were_stopped() else max(place, self._last)

    def _did_something(self, who: Subject) -> bool:
        return any(blow.attack.who == who for blow in self._blows) or any(
            who in (*one.who, one.whom) for one in self._incidents.values()
        )

    def _you_were_stopped(self) -> bool:
        for blow in self._blows:
            if blow.attack.whom.you and not (blow.futile or blows.only_bruise([blow])):
                return True
        return any(
            one.incident is Fight.GRABBED and one.whom and one.whom.you
            for one in self._incidents.values()
        )

    def _attempts(self) -> Iterator[Remark]:
        """The hero's miss has a sentence. Those of each side share one."""
        voice, futile = self._voice, [blow for blow in self._blows if blow.futile]
        own = [blow for blow in futile if blow.attack.who.you]
        for blow in own:
            yield blows.attempt(voice, blow, Weight.UNCHANGED)._replace(place=_FIRST)
        for foes in (False, True):
            side = [one for one in futile if one.attack.whom.foe != foes and one not in own]
            grabs = {
                place: one
                for place, one in self._incidents.items()
                if one.incident is Fight.GRAB_MISSED and one.whom and one.whom.foe != foes
            }
            places = {blow.attack.who: blow.place for blow in side}
            places |= {one.who[0]: place for place, one in grabs.items()}
            if len(places) > 1:
                likewise = bool(own) and not foes
                words = voice.line("no_better_luck" if likewise else "all_miss", who=crowd(places))
                place = _FIRST if likewise else min(places.values())
                yield Remark(place, Weight.FUTILE, (Span(words),))
                continue
            yield from (blows.attempt(voice, blow, Weight.FUTILE) for blow in side)
            for place, one in grabs.items():
                yield Remark(place, Weight.FUTILE, (Span(self._words(one)),))

    def _chase(self) -> Iterator[Remark]:
        if self._runs:
            halves = {ran.fleeing: ran for ran in self._runs.values()}
            yield chase(self._voice, min(self._runs), halves.get(True), halves.get(False))

    def _incident(self, place: int, event: Happened) -> Iterator[Remark]:
        incident, yours = event.incident, any(one.you for one in event.who)
        if incident in _EXCUSES:
            if yours:
                yield self._excuse(place, event)
        elif incident is Fight.CLOSED_IN:
            for foes in (True, False):
                if side := tuple(one for one in event.who if one.foe == foes):
                    words = self._words(event._replace(who=side))
                    yield Remark(place, Weight.PROGRESS, (Span(words),))
        elif incident in _FALLS and len(event.who) == 1 and event.who[0] in self._wounds:
            yield from self._fall(place, event)
        elif incident is Fight.FIGHT_ENDED and not event.thing:
            return  # The scenario's own prose has moved the story on.
        elif incident is Story.ROBBED and len(robberies := self._robberies()) > 1:
            if event is robberies[0]:
                yield self._plunder(place, robberies)
        elif incident is not Fight.GRAB_MISSED:
            weight = _UNLESS_YOURS.get(incident, Weight.NEWS)
            if yours:
                weight = max(weight, Weight.UNCHANGED)
            yield Remark(place, weight, (Span(self._words(event), _tone_of(event)),))

    def _robberies(self) -> list[Happened]:
        return [one for one in self._incidents.values() if one.incident is Story.ROBBED]

    def _plunder(self, place: int, robberies: list[Happened]) -> Remark:
        thieves = [one.whom for one in robberies if one.whom]
        who = crowd(thieves, whole_side=True) if thieves else None
        losses = "; ".join(f"from {one.who[0].word()}, {one.thing}" for one in robberies)
        words = self._voice.line("plundered", who=who, thing=losses)
        return Remark(place, Weight.NEWS, (Span(words, _tone_of(robberies[0])),))

    def _excuse(self, place: int, event: Happened) -> Remark:
        """Why the hero's order came to nothing, in short if the paragraph has just said so."""
        foiled = event.incident in (Fight.FOILED_BY_A_HOLD, Fight.FOILED_BY_HARM)
        if foiled and self._you_were_stopped():
            words = self._voice.line("foiled", who=event.who[0])
            return Remark(place, Weight.UNCHANGED, (Span(words),))
        weight = Weight.UNCHANGED if foiled else Weight.NEWS
        return Remark(self._last, weight, (Span(self._words(event)),))

    def _fall(self, place: int, event: Happened) -> Iterator[Remark]:
        who, head = event.who[0], self._words(event)
        suffered = [one for one in self._wounds.pop(who) if one.harm is not Harm.NONE]
        if not suffered:
            yield Remark(place, Weight.NEWS, (Span(head),))
            return
        tail, rest = blows.outcome(self._voice, suffered)
        yield Remark(place, Weight.NEWS, joined(head, tail, bad_for(who)))
        yield from (Remark(place, Weight.NEWS, (Span(one, bad_for(who)),)) for one in rest)

    def _wounds_alone(self, place: int, suffered: list[Wounded]) -> Iterator[Remark]:
        for wound in suffered:
            words = wounds.words(self._voice, wound)
            if wound.harm is Harm.NONE:
                yield Remark(place, Weight.FUTILE, (Span(words),))
            else:
                yield Remark(place, Weight.NEWS, (Span(words, bad_for(wound.who)),))

    def _words(self, event: Happened) -> str:
        incident, people, whom, thing, everybody, *_ = event
        name, who = str(incident), None
        if incident is Fight.FIGHT_ENDED and thing == FightResult.FLED:
            name = "got_away"
        elif people and incident in (*_OF_A_SIDE, Fight.CLOSED_IN, Fight.JEERED):
            who = crowd(people, whole_side=incident in _OF_A_SIDE and incident not in _FLIGHTS)
        elif people:
            who = together(people, everybody=everybody)
        beasts = any(one and one.pronouns is Pronouns.IT for one in (*people, whom))
        return self._voice.line(
            name, who=who, whom=whom, thing=thing, slapstick=None if beasts else "yes"
        )


def _yours(group: list[Swing]) -> bool:
    return any(blow.attack.who.you for blow in group)


def _tone_of(event: Happened) -> Tone:
    if event.incident in _BAD_FOR_WHO:
        return bad_for(event.who[0])
    if event.incident in _BAD_FOR_WHOM and event.whom:
        return bad_for(event.whom)
    return good_for(event.who[0]) if event.incident in _GOOD_FOR_WHO else Tone.PLAIN
