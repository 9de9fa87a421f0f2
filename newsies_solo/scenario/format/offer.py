"""How an adventure asks a life to offer it."""

import calendar
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property

from pydantic import StrictInt

from newsies_solo.rules.lodge import BREAKFAST_TIME
from newsies_solo.rules.weather import Season, season_of
from newsies_solo.scenario.format.fields import Flag, Id, Number, Prose, Several, TimeOfDay, When
from newsies_solo.scenario.format.sums import Reading
from newsies_solo.scenario.format.tables import EMPTY, Table, key, rule

_ANY_LEAP_YEAR = 1904
_NOTICE = timedelta(minutes=30)
_GRACE = timedelta(hours=1)
FIRST_THING = (BREAKFAST_TIME, time(7))
"""The hours in which a season's leads come."""


class Decline(Table):
    """Letting an offered adventure go by."""

    label: Prose | None = key("The line on the menu.")
    text: Prose | None = key("What is told.")
    money: Number = key("Cents gained or, if negative, lost.", 0)


class Offer(Table):
    """When a life offers this adventure, and in what words. It knows only the city's names."""

    season: Several[Season] = key("spring, summer, fall or winter. By default, any.", ())
    when: When | None = key("It can come only while this holds.")
    month: StrictInt | None = key("It comes only in this month.", ge=1, le=12)
    day: StrictInt | None = key("With `month`: only on this day of it.", ge=1, le=31)
    hour: TimeOfDay | None = key("By default, half an hour before the adventure's `start`.")
    text: Prose | None = key("The invitation. By default, the `blurb`.")
    reminder: Prose | None = key("Told in place of `text`, once it has been let go by.")
    label: Prose | None = key("The line on the menu that accepts it. By default, the `title`.")
    risk: Prose | None = key("A warning beside that line.")
    decline: Decline | None = key("What letting it go by says and costs.")
    again: Flag = key("Once declined, it comes again next year.", True)
    afterward: Prose | None = key("Told in the city when the adventure is over.")
    seasonal: Flag = key("It is among the leads at a season's turn. One is played.", False)
    pressing: When | None = key("While this holds, it goes before the season's other leads.")
    brings: dict[Id, Reading] = key(
        "The adventure's variables, and what each is to hold, worked out in the city.", EMPTY
    )
    aliases: Several[Id] = key(
        "Scenes and deadlines with which the city once made this offer, for old saves.", ()
    )

    @rule
    def _names_a_day(self) -> None:
        if self.day and not self.month:
            raise ValueError("A `day` needs its `month`, from 1 to 12.")
        if self.day and self.month:
            days = calendar.monthrange(_ANY_LEAP_YEAR, self.month)[1]
            if self.day > days:
                raise ValueError(f"Month {self.month} has no more than {days} days.")

    @rule
    def _keeps_to_the_turn(self) -> None:
        if self.pressing and not self.seasonal:
            raise ValueError("`pressing` is for an offer with `seasonal = true`.")
        if self.seasonal and (self.month or self.hour is not None):
            raise ValueError(
                "A `seasonal` offer comes on a morning at the season's turn, so it has no "
                "`month`, `day` or `hour`."
            )

    def is_for(self, day: date) -> bool:
        """Whether the calendar allows it."""
        if self.month not in (None, day.month) or self.day not in (None, day.day):
            return False
        return not self.season or season_of(day) in self.season


@dataclass(frozen=True, eq=False)
class Lead:
    """An adventure that has an `[offer]`."""

    id: str
    title: str
    blurb: str
    starts: time
    offer: Offer
    follows: str | None

    @cached_property
    def hours(self) -> tuple[time, time]:
        """The first and the last at which it can come. A fixed day has no other chance."""
        if self.offer.seasonal:
            return FIRST_THING
        day = date(1900, 1, 1)
        midnight, start = datetime.combine(day, time.min), datetime.combine(day, self.starts)
        hour = self.offer.hour
        first = max(midnight, start - _NOTICE) if hour is None else datetime.combine(day, hour)
        last = start if first <= start else first + _GRACE
        return first.time(), time.max if self.offer.day or last.date() > day else last.time()
