"""Setting the routine, and how long it is to run."""

from datetime import timedelta
from typing import NamedTuple

from newsies_solo.gm.circumstances.view import circumstances_view
from newsies_solo.gm.city import spare_hours, work
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day.lodge import BOARDS
from newsies_solo.gm.model.life import PAPERS, REST, Afternoon, Life, Passage, Routine
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.results import AGAIN, OVER, Next
from newsies_solo.gm.party import advice
from newsies_solo.rules import year
from newsies_solo.rules.lodge import WEEK, Board
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.language.grammar import capital

PLAN, PAUSE = "routine", "routine:pause"
GO_ON, BREAK_OFF, REPLAN = "go_on", "break_off", "replan"
_WEEK, _SEASON = "week", "season"
_AFTERNOONS = {
    Afternoon.SCHOOL_IF_ABLE: "enough school, but work if the rent is in doubt",
    Afternoon.SCHOOL: "school every day",
    Afternoon.EVENING_PAPER: "the evening paper",
    Afternoon.REST: "nothing much",
}
_LOOKS = {Grade.B: "smart", Grade.C: "decent", Grade.D: "out of rags"}


class _Setting(NamedTuple):
    """A field of `Routine`. `choices` has the words for each value that it can be given."""

    title: str
    now: str
    choices: dict[str, str]


def plan_the_routine(context: Context) -> Procedure[Next]:
    """Changes one setting, or sets the days passing."""
    life, settings = context.state.life, _settings(context)
    options = [Option(_SEASON, "Let the season pass"), Option(_WEEK, "Let a week pass")]
    options += [
        Option(name, f"{one.title}: {one.choices[one.now]}…", tucked=_is_as_usual(life, name))
        for name, one in settings.items()
    ]
    spare_hours.tell_the_news(context, of_openings=bool(life.pursuits_known))
    options += spare_hours.line(context)
    options += [*advice.delegation(context, tucked=True), Option(BACK, "Not now")]
    question = "The days go by as set here, and stop for anything that needs deciding."
    if any(child.post for child in context.children):
        question += " Whoever has a steady job does that in the morning."
    if holding := circumstances_view(context):
        question += f" As things are: {'. '.join(holding)}."
    more = "Rent, clothes and savings…"
    answer = yield Prompt(PLAN, Topic.CITY, question, tuple(options), _SEASON, more=more)
    if answer == BACK:
        return OVER
    if answer == advice.DELEGATE:
        advice.switch_delegation(context)
    elif answer == spare_hours.CHANGE:
        yield from spare_hours.choose(context)
    elif answer in settings:
        yield from _change(context, answer, settings[answer])
    else:
        _set_going(context, for_a_week=answer == _WEEK)
    return AGAIN


def begin_a_season(context: Context, _: Service) -> Procedure[Next]:
    """The routine, which must come next, asks for no plan, and runs on to the hero's birthday."""
    yield from ()
    if context.mode is Mode.LIFE:
        _set_going(context, for_a_week=False).runs_on_to = context.hero.next_birthday
    return OVER


def _set_going(context: Context, *, for_a_week: bool) -> Passage:
    today = context.state.today
    in_a_week = today + timedelta(WEEK)
    until = in_a_week if for_a_week else year.next_season(in_a_week)
    context.state.life.passage = Passage(began=today, until=until)
    return context.state.life.passage


def ask_whether_to_go_on(context: Context) -> Procedure[str]:
    """`GO_ON`, `REPLAN` or `BREAK_OFF`. The spare hours can be moved without stopping."""
    options = (
        Option(GO_ON, "Go on with the routine"),
        Option(BREAK_OFF, "Break it off, and take the day as it comes"),
        Option(REPLAN, "Change the routine…"),
        *spare_hours.line(context),
    )
    answer = yield Prompt(PAUSE, Topic.CITY, "And then?", options, GO_ON)
    if answer != spare_hours.CHANGE:
        return answer
    yield from spare_hours.choose(context)
    return GO_ON


def _is_as_usual(life: Life, name: str) -> bool:
    """The day's work is always shown, and the rest once the player has changed it."""
    usual = getattr(life.routine, name) == Routine.model_fields[name].default
    return usual and name not in ("mornings", "afternoons")


def _change(context: Context, name: str, setting: _Setting) -> Procedure[None]:
    life = context.state.life
    options = tuple(Option(value, capital(words)) for value, words in setting.choices.items())
    value = yield Prompt(f"routine:{name}", Topic.CITY, f"{setting.title}?", options, setting.now)
    life.routine = Routine.model_validate(life.routine.model_dump() | {name: value})


def _settings(context: Context) -> dict[str, _Setting]:
    routine = context.state.life.routine
    mornings = {PAPERS: "whichever paper pays best", **_trades(context), REST: "nothing much"}
    afternoons = {one.value: words for one, words in _AFTERNOONS.items()}
    boards = {one.value: words for one, words in BOARDS.items()} | {Board.NONE: "sleep rough"}
    wardrobes = {one.value: f"keep them {words} (grade {one})" for one, words in _LOOKS.items()}
    puts_by = "true" if routine.puts_by else "false"
    return {
        "mornings": _Setting("Mornings", routine.mornings, mornings),
        "afternoons": _Setting("Afternoons", routine.afternoons, afternoons),
        "board": _Setting("Rent", routine.board, boards),
        "wardrobe": _Setting(
            "Clothes", routine.wardrobe, wardrobes | {Grade.E: "buy only against the cold"}
        ),
        "puts_by": _Setting(
            "Spare money", puts_by, {"true": "put it by, safe from thieves", "false": "carry it"}
        ),
        "pauses": _Setting(
            "After an encounter",
            "true" if routine.pauses else "false",
            {"false": "ask only if it leaves something to see to", "true": "ask whether to go on"},
        ),
        "keeps_customs": _Setting(
            "Holidays",
            "true" if routine.keeps_customs else "false",
            {"true": "keep them as usual", "false": "ask every year"},
        ),
    }


def _trades(context: Context) -> dict[str, str]:
    """The lawful ones that somebody has the tools for, and the one that is set already."""
    chosen = context.state.life.routine.mornings
    return {
        name: trade.name
        for name, trade in context.world.trades.items()
        if not trade.crime
        and (name == chosen or any(work.can_ply(child, trade) for child in context.children))
    }
