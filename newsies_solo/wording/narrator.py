"""Puts events into words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import assert_never

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model import events as ev
from newsies_solo.gm.model.incidents import DayIncident, StoryIncident
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.rules.harm import Harm, Injury
from newsies_solo.rules.weapons import Weapon
from newsies_solo.scenario.language.grammar import (
    MONTHS,
    Subject,
    capital,
    counted,
    together,
)
from newsies_solo.scenario.language.value_types import WEEKDAYS
from newsies_solo.wording import dice, ledger, sales
from newsies_solo.wording.days_passed import summary
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry
from newsies_solo.wording.lines import line, stock
from newsies_solo.wording.new_hero import introduction

_WEAPONS = {
    Weapon.ANIMAL: "a swipe",
    Weapon.DANGEROUS_ANIMAL: "its teeth",
    Weapon.STICK: "a stick",
    Weapon.THROWN_KNIFE: "a knife",
    Weapon.BLOWPIPE: "a dart",
    Weapon.SLINGSHOT: "a pebble",
    Weapon.SHOTGUN: "a charge of shot",
}
_CONSEQUENCES = (Kind.STORY, Kind.ACTION, Kind.LEDGER, Kind.CLUE)
_KINDS = {
    StoryIncident.CLUE: Kind.CLUE,
    StoryIncident.RUMOR_HEARD: Kind.CLUE,
    CityIncident.ANSWERED: Kind.CLUE,
    DayIncident.FED: Kind.LEDGER,
    CaseIncident.PROVED: Kind.CLUE,
    CaseIncident.RULED_OUT: Kind.CLUE,
    CaseIncident.SECRET_LEARNED: Kind.CLUE,
    FightIncident.FIGHT_BEGAN: Kind.TURN,
    FightIncident.FIGHT_ENDED: Kind.TURN,
}


def long_date(moment: datetime) -> str:
    """'Tuesday 30 October 1900', whatever the machine's locale."""
    weekday = WEEKDAYS[moment.weekday()].title()
    return f"{weekday} {moment.day} {MONTHS[moment.month - 1]} {moment.year}"


def narrate(events: Iterable[ev.Event], turn: int = 0) -> list[Entry]:
    """`turn` picks among wordings. It has no bearing on any roll."""
    narrator = _Narrator(turn)
    entries: list[Entry] = []
    rolls: list[Entry] = []
    for event in events:
        told = list(narrator.tell(event))
        if isinstance(event, ev.Rolled | ev.TableRolled) and told[0].kind.is_folded:
            rolls += told
        elif told:
            # A roll comes before what it causes, and is folded after it.
            place = 1 if told[0].kind in _CONSEQUENCES else 0
            entries += [*told[:place], *rolls, *told[place:]]
            rolls = []
    return entries + rolls


def _kind_of(event: ev.Rolled | ev.TableRolled) -> Kind:
    return Kind.SECRET if event.secret else Kind.FOLDED_DICE if event.folded else Kind.DICE


class _Narrator:
    def __init__(self, turn: int) -> None:
        self._turn = turn
        self._said: Counter[str] = Counter()

    def _line(self, name: str, **values: Subject | str | None) -> str:
        self._said[name] += 1
        return line(name, self._turn + self._said[name], **values)

    def tell(self, event: ev.Event) -> Iterator[Entry]:
        match event:
            case ev.Narrated(text):
                yield from (entry(Kind.STORY, paragraph) for paragraph in text.split("\n\n"))
            case ev.ActOpened(_, title):
                yield entry(Kind.HEADLINE, title)
            case ev.GoalSet(text):
                if text:
                    yield entry(Kind.GOAL, Span("Goal: ", Tone.STRONG), text)
            case ev.Rolled():
                yield entry(_kind_of(event), *dice.rolled(event))
            case ev.TableRolled():
                yield entry(_kind_of(event), *dice.table_roll(event))
            case ev.DieRolled():
                yield entry(Kind.DICE, *dice.single_die(event))
            case ev.ClueShown(title, text, new):
                heading = f"New clue: {title}. " if new else f"{title}. "
                yield entry(Kind.CLUE, Span(heading, Tone.STRONG), text)
            case ev.FavorBought(who, favor, price, whom):
                spends = capital(f"{who.word()} {who.verb('spends')}")
                yield entry(Kind.LEDGER, f"{spends} {counted(price, 'chit')}: {favor.label}")
                if f"favor_{favor}" in stock():
                    yield entry(Kind.ACTION, self._line(f"favor_{favor}", whom=whom))
            case ev.ChitsChanged() | ev.MoneyChanged():
                yield from ledger.lines(event)
            case ev.Wounded():
                yield from self._wound(event)
            case ev.Attacked():
                yield from self._attack(event)
            case ev.TurnBegan(turn, order):
                yield entry(Kind.TURN, f"Turn {turn}")
                if order:
                    firsts = ", ".join(f"{one.who.word()} {one.total}" for one in order)
                    if any(one.who.you for one in order[1:]):
                        firsts += " (some may wait for your go)"  # See gm/fight/precedence.py.
                    yield entry(Kind.FOLDED_DICE, f"Initiative: {firsts}".replace(" -", " −"))
            case ev.Ran():
                yield from self._running(event)
            case ev.HourSold():
                yield from sales.hour_sold(event)
            case ev.DayBegan(moment, weather, _):
                date = Span(f"{long_date(moment)}. ", Tone.STRONG)
                yield entry(Kind.DAY, date, self._line(f"day_{weather}"))
            case ev.DaysPassed():
                yield from summary(event)
            case ev.HeroDrafted(hero, things):
                yield from introduction(hero, things)
            case ev.Ended():
                yield entry(Kind.THE_END, "THE END")
            case ev.Happened():
                yield from self._incident(event)
            case ev.Judged() | Settled() | ev.HeroMade():
                pass  # They are counted or kept, and not told.
            case _:
                assert_never(event)

    def _incident(self, event: ev.Happened) -> Iterator[Entry]:
        incident, who, whom, thing, everybody = event
        if incident is StoryIncident.CLUE:
            yield from (entry(Kind.CLUE, paragraph) for paragraph in thing.split("\n\n"))
        else:
            subject = together(who, everybody=everybody) if who else None
            words = self._line(incident, who=subject, whom=whom, thing=thing)
            yield entry(_KINDS.get(incident, Kind.ACTION), words)

    def _wound(self, event: ev.Wounded) -> Iterator[Entry]:
        name, injury = f"harm_{event.harm}", event.condition.injury
        if event.harm in (Harm.STEP, Harm.GRAVE, Harm.DEATH):
            name = "harm_fatal" if injury is Injury.DEAD else "harm_injured"
        tone = Tone.PLAIN if event.harm is Harm.NONE else Tone.STRONG
        words = self._line(name, who=event.who, thing=injury.name.title())
        yield entry(Kind.ACTION, Span(words, tone))
        health = event.health._replace(rival=event.damage)
        yield entry(Kind.FOLDED_DICE, *dice.rolled(health))

    def _attack(self, event: ev.Attacked) -> Iterator[Entry]:
        weapon, hit = event.weapon, event.hit
        if event.tn is not None:
            name = "shot_hit" if hit else "shot_dodged" if event.dodge else "shot_wide"
        else:
            bare_handed = weapon is Weapon.UNARMED and not event.weapon_name
            name = ("strike" if bare_handed else "armed") + ("_hit" if hit else "_miss")
        thing = "a bullet" if weapon.stats.bullet else f"a {weapon.label.lower()}"
        thing = event.weapon_name or _WEAPONS.get(weapon, thing)
        words = self._line(name, who=event.who, whom=event.whom, thing=thing)
        yield entry(Kind.ACTION, words)
        yield entry(Kind.FOLDED_DICE, *dice.attack(event))

    def _running(self, event: ev.Ran) -> Iterator[Entry]:
        who = together([runner for runner, _, _ in event.runners])
        rolls = [(rolled, yards) for _, yards, rolled in event.runners if rolled]
        if event.fleeing:
            uneven = len({yards for _, yards, _ in event.runners}) > 1
            name = "walked" if not rolls else "fled_together" if uneven else "fled"
            thing = counted(min(yards for _, yards, _ in event.runners), "yard")
        else:
            name = "chased"
            thing = (
                f"{counted(event.gap, 'yard')} behind" if event.gap > 1 else "within arm's reach"
            )
        yield entry(Kind.ACTION, self._line(name, who=who, thing=thing))
        for rolled, yards in rolls:
            yield entry(Kind.FOLDED_DICE, *dice.rolled(rolled), f"; {counted(yards, 'yard')}")
