"""What is kept in plain sight: suspicion, a story's own readings, and the days to a deadline."""

from datetime import datetime

from newsies_solo.gm.view import View
from newsies_solo.scenario.language.grammar import clock_time, counted
from newsies_solo.wording.narrator import long_date


def time_left(now: datetime, at: datetime) -> str:
    """Days are counted by the calendar, so the figure changes only at midnight."""
    days = (at.date() - now.date()).days
    return counted(days, "day") if days > 0 else f"today, {clock_time(at)}"


def day_and_hour(at: datetime) -> str:
    return f"{long_date(at).split()[0]}, {clock_time(at)}"


def readings(view: View) -> list[tuple[str, str]]:
    """All but suspicion, which has a dial."""
    return [*view.in_sight, *((name, time_left(view.moment, at)) for name, at in view.countdowns)]


def in_words(view: View) -> str:
    """'Suspicion: 2 of 6. The Ball: 3 days.', or nothing."""
    parts = [f"{name}: {words}" for name, words in readings(view)]
    if clock := view.suspicion:
        parts.insert(0, f"{clock.label}: {clock.now} of {clock.limit}")
    return " ".join(part.removesuffix(".") + "." for part in parts)
