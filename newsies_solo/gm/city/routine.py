"""Setting a routine, and letting a week or a season pass under it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from newsies_solo.gm import clock, purse
from newsies_solo.gm.city import encounters, routine_day, work
from newsies_solo.gm.city.facts import living
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.state import PAPERS, REST, Afternoon, Passage
from newsies_solo.gm.events import (
    ChitsChanged,
    DayBegan,
    DaysPassed,
    Event,
    FavorBought,
    Happened,
    MoneyChanged,
)
from newsies_solo.gm.incidents import DayIncident, StoryIncident
from newsies_solo.gm.lead import settle_lead
from newsies_solo.gm.lodge import BOARDS
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.state import Move
from newsies_solo.rules import year
from newsies_solo.rules.dice import TWO_DICE
from newsies_solo.rules.lodge import BREAKFAST_TIME, WEEK, Board
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.grammar import capital
from newsies_solo.world.new_paris import livelihoods

_WEEK, _SEASON = "week", "season"
_AFTERNOONS = {
    Afternoon.SCHOOL_IF_ABLE: "school enough for the year, but work when the rent is in doubt",
    Afternoon.SCHOOL: "school every day",
    Afternoon.EVENING_PAPER: "the evening paper",
    Afternoon.REST: "nothing much",
}
_NEWS = frozenset(
    {
        StoryIncident.DIED,
        StoryIncident.TO_HOSPITAL,
        CityIncident.ADMITTED,
        CityIncident.DISCHARGED,
        CityIncident.RELEASED,
        CityIncident.PAROLED,
        CityIncident.TURNED_OUT,
        CityIncident.DEBT_PAID,
        DayIncident.BORROWED,
        CityIncident.PRICES_ROSE,
        CityIncident.PRICES_FELL,
        CityIncident.STOWED,
        CityIncident.FELL_APART,
        CityIncident.PLACEMENT_ENDED,
        CityIncident.CERTIFIED,
        StoryIncident.LEAD_PASSED,
        StoryIncident.LEAD_RETURNED,
    }
)
_BAD_NEWS = {
    StoryIncident.DIED: "there has been a death",
    CityIncident.TURNED_OUT: "the Lodge wants its money",
}
_SOMETHING_HAPPENS = 12
"""On two dice, rolled each morning and each evening."""


def follow_routine(play: Play) -> Procedure[tuple[bool, Move | None]]:
    """A part of a day, or a question. Returns whether it is over, and any encounter."""
    state, passage = play.state, play.state.life.passage
    if not play.in_life:
        return True, None
    if passage is None:
        return (yield from _plan(play)), None
    today, hour = state.today, state.clock.hour
    asleep = play.frame.asleep_since is not None or state.clock.time() < BREAKFAST_TIME
    if not asleep and (passage.stop or today >= passage.until):
        _sum_up(play, passage)
        return True, None
    with unseen(play, passage):
        if not asleep and passage.morning_done != today and hour < 12:
            passage.morning_done = today
            passage.wealth.append(_wealth(play))
            yield from routine_day.morning(play)
        elif not asleep and passage.afternoon_done != today and hour < 17:
            passage.afternoon_done = today
            yield from routine_day.afternoon(play, passage)
        else:
            yield from routine_day.evening(play, passage)
            return False, None
    key = f"chance/{state.clock:%Y-%m-%d/%H}/routine"
    met = play.roll(TWO_DICE, key).total == _SOMETHING_HAPPENS and encounters.draw(play, key)
    if met:
        play.tell(DayBegan(state.clock, state.sky))
    return False, Move(call=met) if met else None


@contextmanager
def unseen(play: Play, passage: Passage) -> Iterator[None]:
    """What happens is added up instead of told, unless it is news. No roll waits for chits."""
    tell = play.tell

    def sift(event: Event) -> None:
        if type(event) is MoneyChanged and event.reason not in (purse.PUT_BY, purse.DRAWN):
            reason = "rent" if event.reason.endswith("rent") else event.reason
            total = passage.money.get(reason, 0)
            passage.money[reason] = total + sum([cents for _, cents in event.changes])
        elif type(event) is ChitsChanged:
            passage.chits += sum([change for _, change in event.changes])
        elif type(event) is FavorBought:
            tell(event)
        elif type(event) is Happened and event.incident in _NEWS:
            passage.stop = passage.stop or _BAD_NEWS.get(event.incident, "")
            tell(event)

    play.tell, play.unattended = sift, True
    try:
        yield
    finally:
        play.tell, play.unattended = tell, False


def _wealth(play: Play) -> int:
    return sum(child.wealth for child in living(play))


def _sum_up(play: Play, passage: Passage) -> None:
    play.state.life.passage = None
    if rest := _wealth(play) - passage.opening - sum(passage.money.values()):
        passage.money["everything_else"] = rest
    play.tell(
        DaysPassed(
            passage.began,
            play.state.today,
            (passage.opening, *passage.wealth[1:], _wealth(play)),
            tuple(sorted(passage.money.items(), key=lambda sum_: (-sum_[1], sum_[0]))),
            passage.chits,
            passage.lessons,
            passage.nights_rough,
            passage.stop,
        )
    )
    play.tell(DayBegan(play.state.clock, play.state.sky))


def wait_for_somebody(play: Play) -> Procedure[None]:
    """Time goes by until a child wakes, or leaves jail or hospital. What falls due is missed."""
    state = play.state
    passage = state.life.passage or Passage(began=state.today, until=state.today)
    with unseen(play, passage):
        while living(play) and not play.able_children:
            morning = datetime.combine(state.today + clock.DAY, BREAKFAST_TIME)
            wakings = [ends for one in play.children for ends in one.condition.poisoned.values()]
            until = min([morning, *(ends for ends in wakings if ends > state.clock)])
            fired = play.progress.fired
            fired += [
                name
                for name, one in play.scenario.deadlines.items()
                if one.at and one.at < until and name not in fired
            ]
            yield from clock.pass_time(play, until)
    yesterday = state.today - clock.DAY
    state.life.celebrated = max(state.life.celebrated or yesterday, yesterday)
    play.frame.asleep_since = None
    play.tell(DayBegan(state.clock, state.sky))
    settle_lead(play)


def _settings(play: Play) -> dict[str, tuple[str, dict[str, str]]]:
    """Each part of the routine: its title, and what it can be set to."""
    trades = {
        name: trade.name
        for name, trade in livelihoods().trades.items()
        if not trade.crime
        and (
            name == play.state.life.routine.mornings
            or any(work.can_ply(c, trade) for c in play.children)
        )
    }
    wardrobes = {g.value: f"keep them at grade {g}" for g in (Grade.B, Grade.C, Grade.D)}
    return {
        "mornings": (
            "Mornings",
            {PAPERS: "whichever paper pays best", **trades, REST: "nothing much"},
        ),
        "afternoons": ("Afternoons", {one.value: words for one, words in _AFTERNOONS.items()}),
        "board": (
            "Board",
            {**{one.value: words for one, words in BOARDS.items()}, Board.NONE: "sleep rough"},
        ),
        "wardrobe": ("Clothes", {**wardrobes, Grade.E: "buy none"}),
        "puts_by": ("Spare money", {"true": "put it by", "false": "carry it"}),
    }


def _plan(play: Play) -> Procedure[bool]:
    life, today, settings = play.state.life, play.state.today, _settings(play)
    now = {
        name: str(value).lower() if isinstance(value, bool) else value
        for name, value in life.routine
    }
    options = [Option(_SEASON, "Let the season pass"), Option(_WEEK, "Let a week pass")]
    options += [
        Option(name, f"{title}: {words[now[name]]}…") for name, (title, words) in settings.items()
    ]
    options.append(Option(BACK, "Not now"))
    question = (
        "The routine stops for anything that needs deciding. "
        "A post is worked in place of the morning's trade."
    )
    answer = yield Prompt("routine", Topic.CITY, question, tuple(options), _SEASON)
    if answer in settings:
        title, words = settings[answer]
        choices = tuple(Option(value, capital(label)) for value, label in words.items())
        value = yield Prompt(f"routine:{answer}", Topic.CITY, f"{title}?", choices, now[answer])
        life.routine = life.routine.model_validate(life.routine.model_dump() | {answer: value})
    elif answer != BACK:
        until = (
            today + timedelta(WEEK)
            if answer == _WEEK
            else year.next_season(today + timedelta(WEEK))
        )
        life.passage = Passage(began=today, until=until, opening=_wealth(play))
    return answer == BACK
