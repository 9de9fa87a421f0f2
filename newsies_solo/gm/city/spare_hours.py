"""Choosing a pursuit, and being told when the choice has changed."""

from newsies_solo.gm.city import pursuits
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.sums import foreseen
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.scenario.format.pursuits import PURSUIT_STEP, Pursuit
from newsies_solo.scenario.language.grammar import counted

SPARE_HOURS, NOTHING = "routine:pursuit", "nothing"
"""The prompt, and its answer for no pursuit. The others are as a route names them."""
CHANGE = "pursuit"
"""The answer, on the routine's menus, that leads to it."""


def line(context: Context) -> list[Option]:
    """For a menu of the routine's, if anything wants the hours."""
    if not (open_now := pursuits.open_pursuits(context)):
        return []
    if chosen := open_now.get(pursuits.chosen(context)):
        label, note = context.line(chosen.label), _how_it_stands(context, chosen)
        return [Option(CHANGE, f"Spare hours: {label}…", note=note)]
    note = f"{counted(len(open_now), 'thing')} could use them"
    return [Option(CHANGE, "Spare hours: nothing…", note=note)]


def _how_it_stands(context: Context, pursuit: Pursuit) -> str:
    notes = [context.line(pursuit.hint).removesuffix(".")]
    if cents := foreseen(context, pursuit.cost):
        short = ", which you have not got" if cents > context.hero.means else ""
        notes.append(f"{context.money(cents)} a week{short}")
    return "; ".join(filter(None, notes))


def choose(context: Context) -> Procedure[None]:
    routine, open_now = context.state.life.routine, pursuits.open_pursuits(context)
    options = [
        Option(PURSUIT_STEP + name, context.line(one.label), note=_how_it_stands(context, one))
        for name, one in open_now.items()
    ]
    options.append(Option(NOTHING, "Nothing: keep them for school or work"))
    now = PURSUIT_STEP + routine.pursuit if routine.pursuit in open_now else NOTHING
    question = "Three afternoons a week can go to one thing. Which?"
    answer = yield Prompt(SPARE_HOURS, Topic.CITY, question, tuple(options), now)
    routine.put_aside = "" if now in (answer, NOTHING) else routine.pursuit
    routine.pursuit = "" if answer == NOTHING else answer.removeprefix(PURSUIT_STEP)


def take_up_again(context: Context) -> bool:
    """What was put aside, if the chosen one is over and nothing new wants the hours."""
    life, open_now = context.state.life, pursuits.open_pursuits(context)
    routine, is_news = life.routine, not open_now.keys() <= set(life.pursuits_known)
    if is_news or routine.pursuit in open_now or routine.put_aside not in open_now:
        return False
    routine.pursuit, routine.put_aside = routine.put_aside, ""
    context.note(CityIncident.PURSUIT_RESUMED, thing=context.line(open_now[routine.pursuit].label))
    return True


def has_news(context: Context) -> bool:
    """One has opened, or the chosen one has closed. Any other that has closed is forgotten."""
    life, open_now = context.state.life, pursuits.open_pursuits(context)
    life.pursuits_known = [name for name in life.pursuits_known if name in open_now]
    chosen = pursuits.chosen(context)
    return len(life.pursuits_known) < len(open_now) or bool(chosen and chosen not in open_now)


def tell_the_news(context: Context, *, of_openings: bool = True) -> None:
    life, open_now = context.state.life, pursuits.open_pursuits(context)
    if (chosen := pursuits.chosen(context)) and chosen not in open_now:
        context.note(CityIncident.PURSUIT_CLOSED)
        life.routine.pursuit = ""
    new = [context.line(one.label) for n, one in open_now.items() if n not in life.pursuits_known]
    if new and of_openings:
        context.note(CityIncident.PURSUIT_OPENED, thing="; ".join(new))
    life.pursuits_known = list(open_now)
