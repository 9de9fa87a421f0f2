"""Where a variable's value is kept, and whether the player is shown it."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.format.qualified import bare
from newsies_solo.scenario.language.styled import unstyled


def slot(name: str, whose: Person | None) -> str:
    """Its key in `Progress.variables`: `trust`, or `mary.fear`."""
    return f"{whose.id}.{name}" if whose else name


def value_of(context: Context, name: str, whose: Person | None) -> bool | int | str:
    return context.progress.variables.get(slot(name, whose), context.scenario.first_values[name])


def plainly(value: bool | int | str) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def on_the_sheet(context: Context, name: str, whose: Person | None) -> tuple[str, str] | None:
    """Its label and its value in words, unless it is hidden."""
    line = context.scenario.sheet.get(name)
    has_a_sheet = whose is None or whose.is_player or whose.id in context.progress.companions
    if line is None or not has_a_sheet:
        return None
    with context.considering(whose):
        if not context.holds(line.when):
            return None
        words = context.line(line.text) if line.text else plainly(value_of(context, name, whose))
    return (line.label, words) if words else None


def in_plain_sight(context: Context) -> dict[str, tuple[str, str]]:
    """By variable, its label and the few words that stand beside the clock."""
    if not context.scenario.sheet:
        return {}
    return {
        name: (line.label, words)
        for name, line in context.scenario.sheet.items()
        if line.in_sight and name in context.scenario.variables and context.holds(line.when)
        if (words := unstyled(context.line(line.in_sight)))
    }


def is_shown_as_money(context: Context, name: str) -> bool:
    line = context.scenario.sheet.get(name)
    return bool(line and line.text and f"{{{bare(name)}:money}}" in line.text.source)


def sheet_lines(context: Context, whose: Person | None) -> tuple[tuple[str, str], ...]:
    """One person's or, with nobody, the story's."""
    scenario = context.scenario
    kept = scenario.person_variables if whose else scenario.variables
    lines = (on_the_sheet(context, name, whose) for name in scenario.sheet if name in kept)
    return tuple(filter(None, lines))
