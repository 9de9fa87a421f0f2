"""Which rumors are true (7)."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.mode import Mode
from newsies_solo.rules import rumors, weather
from newsies_solo.rules.dice import THREE_DICE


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
            _roll_rumor(context, name, "first", "Rumor")


def _roll_rumor(context: Context, name: str, occasion: str, heading: str) -> None:
    rumor = context.scenario.rumors[name]
    roll = context.roll(THREE_DICE, f"story/rumor/{name}/{occasion}")
    grade = rumors.rolled_grade(rumor.grade, tall_tales=context.state.options.tall_tales)
    truth = context.progress.rumors[name] = rumors.truth_of(grade, roll.total)
    if context.mode is Mode.ADVENTURE:
        context.show_roll(f"{heading}, grade {grade}: {rumor.text}", roll, truth, secret=True)
