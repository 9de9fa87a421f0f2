"""Puts events into words."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import assert_never

from newsies_solo.gm.circumstances.incidents import CircumstanceIncident
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.cover.incidents import CoverIncident
from newsies_solo.gm.model import events as ev
from newsies_solo.gm.model.incidents import DayIncident, StoryIncident
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.gm.nachtberg.incidents import ReckoningIncident
from newsies_solo.gm.ranks.incidents import RankIncident
from newsies_solo.gm.secrets.incidents import SecretIncident
from newsies_solo.rules.harm import Harm
from newsies_solo.scenario.language.grammar import (
    MONTHS,
    capital,
    counted,
    together,
)
from newsies_solo.scenario.language.styled import parted
from newsies_solo.scenario.language.value_types import WEEKDAYS
from newsies_solo.wording import dice, ledger, sales, wounds
from newsies_solo.wording.arrangement import Told, arranged
from newsies_solo.wording.days_passed import summary
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry, titled
from newsies_solo.wording.fights.sentences import bad_for
from newsies_solo.wording.lines import Voice, stock
from newsies_solo.wording.new_hero import introduction

_KINDS: dict[ev.Incident, Kind] = {
    StoryIncident.CLUE: Kind.CLUE,
    StoryIncident.RUMOR_HEARD: Kind.CLUE,
    StoryIncident.READING_CHANGED: Kind.CLUE,
    CityIncident.ANSWERED: Kind.CLUE,
    CityIncident.TWIST: Kind.CLUE,
    CityIncident.TWIST_AT_HAND: Kind.CLUE,
    DayIncident.FED: Kind.LEDGER,
    CaseIncident.PROVED: Kind.CLUE,
    CaseIncident.BORNE_OUT: Kind.CLUE,
    CaseIncident.RULED_OUT: Kind.CLUE,
    CaseIncident.SECRET_LEARNED: Kind.CLUE,
    SecretIncident.SECRET_OVERHEARD: Kind.CLUE,
    SecretIncident.SECRET_BOUGHT: Kind.CLUE,
    SecretIncident.THREATENED: Kind.CLUE,
    **dict.fromkeys(CircumstanceIncident, Kind.CLUE),
    **dict.fromkeys(RankIncident, Kind.LEDGER),
    **dict.fromkeys(ReckoningIncident, Kind.LEDGER),
    CoverIncident.CONTACT_MADE: Kind.CLUE,
}


def long_date(moment: date) -> str:
    """'Tuesday 30 October 1900', whatever the machine's locale."""
    weekday = WEEKDAYS[moment.weekday()].title()
    return f"{weekday} {moment.day} {MONTHS[moment.month - 1]} {moment.year}"


def narrate(events: Iterable[ev.Event], turn: int = 0) -> list[Entry]:
    """`turn` picks among wordings. It has no bearing on any roll."""
    events = list(events)
    # One night after another may come at the same turn of the wordings, but never on the same day.
    days = [one.moment.toordinal() for one in events if type(one) is ev.DayBegan and not one.first]
    voice = Voice(days[0] if days else turn)
    return arranged(sales.gathered(events), voice, _Narrator(voice).tell)


def _kind_of(event: ev.Rolled | ev.TableRolled) -> Kind:
    return Kind.SECRET if event.secret else Kind.FOLDED_DICE if event.folded else Kind.DICE


def _tone_of(wound: ev.Wounded) -> Tone:
    return Tone.PLAIN if wound.harm is Harm.NONE else bad_for(wound.who)


class _Narrator:
    def __init__(self, voice: Voice) -> None:
        self._voice, self._line = voice, voice.line

    def tell(self, event: Told) -> Iterator[Entry]:
        match event:
            case ev.Narrated(text):
                yield from (entry(Kind.STORY, paragraph) for paragraph in parted(text, "\n\n"))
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
                kind = Kind.FOLDED_DICE if event.folded else Kind.DICE
                yield entry(kind, *dice.single_die(event))
            case ev.KnackRolled():
                yield entry(Kind.DICE, *dice.knack_die(event))
            case ev.ClueShown(title, text, new):
                heading = f"New clue: {title}. " if new else f"{title}. "
                yield titled(Kind.CLUE, heading, text)
            case ev.FavorBought(who, favor, price, whom):
                spends = capital(f"{who.word()} {who.verb('spends')}")
                yield entry(Kind.LEDGER, f"{spends} {counted(price, 'chit')}: {favor.label}")
                if f"favor_{favor}" in stock():
                    yield entry(Kind.ACTION, self._line(f"favor_{favor}", whom=whom))
            case ev.ChitsChanged() | ev.MoneyChanged():
                yield from ledger.lines(event)
            case ev.Wounded():
                yield entry(Kind.ACTION, Span(wounds.words(self._voice, event), _tone_of(event)))
                yield from dice.behind(event)
            case sales.SpellSold():
                yield from sales.spell_sold(self._voice, event)
            case ev.HourSold() | ev.Ventured():
                pass  # They have been gathered into a spell.
            case ev.DayBegan(moment, weather, wordings, _):
                date = Span(f"{long_date(moment)}. ", Tone.STRONG)
                yield entry(Kind.DAY, date, self._voice.pick(weather, wordings))
            case ev.DaysPassed():
                yield from summary(event)
            case ev.HeroDrafted(hero, things, money):
                yield from introduction(hero, things, money)
            case ev.Ended():
                yield entry(Kind.THE_END, "THE END")
            case ev.Happened():
                yield from self._incident(event)
            case ev.Judged() | Settled() | ev.HeroMade():
                pass  # They are counted or kept, and not told.
            case ev.Attacked() | ev.Ran() | ev.TurnBegan() | ev.TurnEnded():
                pass  # They go into a turn's paragraph.
            case _:
                assert_never(event)

    def _incident(self, event: ev.Happened) -> Iterator[Entry]:
        incident, who, whom, thing, everybody, turn, own = event
        if incident is StoryIncident.CLUE:
            yield from (entry(Kind.CLUE, paragraph) for paragraph in parted(thing, "\n\n"))
        else:
            subject = together(who, everybody=everybody) if who else None
            words = self._voice.line_at(turn, incident, own, who=subject, whom=whom, thing=thing)
            yield entry(_KINDS.get(incident, Kind.ACTION), words)
