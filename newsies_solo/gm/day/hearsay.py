"""Which rumors are true (7)."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.state import Options
from newsies_solo.rules import rumors, weather
from newsies_solo.rules.dice import THREE_DICE, Dice, Roll
from newsies_solo.rules.names import Grade
from newsies_solo.rules.rumors import Truth
from newsies_solo.scenario.format.declarations import Rumor

_FIRST = "first"


def haunt_the_rumors(context: Context) -> None:
    """Halloween's second roll is for adventures. The city's own rumors stay as they were."""
    today = context.state.today
    if weather.is_halloween(today) and context.mode is Mode.ADVENTURE:
        for name, rumor in context.scenario.rumors.items():
            if rumors.rerolled_at_halloween(rumor.grade, context.progress.rumors[name]):
                _roll_rumor(
                    context, name, f"halloween/{today.year}", "Halloween rolls a rumor again"
                )


def settle_rumors(context: Context) -> None:
    """Rolls any that has not been."""
    for name in context.scenario.rumors:
        if name not in context.progress.rumors:
            _roll_rumor(context, name, _FIRST, "Rumor")


def roll_for_truth(
    dice: Dice, options: Options, name: str, rumor: Rumor, occasion: str = _FIRST
) -> tuple[Roll, Grade, Truth]:
    """With the grade that it was rolled at."""
    roll = dice.roll(THREE_DICE, f"story/rumor/{name}/{occasion}")
    grade = rumors.rolled_grade(rumor.grade, tall_tales=options.tall_tales)
    return roll, grade, rumors.truth_of(grade, roll.total)


def _roll_rumor(context: Context, name: str, occasion: str, heading: str) -> None:
    rumor = context.scenario.rumors[name]
    roll, grade, truth = roll_for_truth(context.dice, context.state.options, name, rumor, occasion)
    context.progress.rumors[name] = truth
    if context.mode is Mode.ADVENTURE:
        context.show_roll(f"{heading}, grade {grade}: {rumor.text}", roll, truth, secret=True)
