"""The trade in secrets, as rows of the casebook and of the sheets."""

from collections.abc import Iterator

from newsies_solo.gm.secrets.view import HoldView, OwnSecretView, SecretsView
from newsies_solo.rules.house.secrets import EXPOSURE_PRICE
from newsies_solo.scenario.language.grammar import capital, clock_time, counted, listed
from newsies_solo.wording.narrator import long_date

Row = tuple[str, str]


def overheard(view: SecretsView) -> list[Row]:
    return [("Owner unknown", text) for text in view.overheard]


def holds(view: SecretsView) -> list[Row]:
    return [(capital(one.name), _hold(one)) for one in view.holds]


def _hold(hold: HoldView) -> str:
    tasks = f" Blackmailed into {counted(hold.tasks, 'task')}." if hold.tasks else ""
    if hold.exposed:
        return "Exposed, and out of the story." + tasks
    held = f"{counted(hold.held, 'secret')} in hand" if hold.held else "No secret in hand"
    if not hold.needed:
        return f"{held}.{tasks}"
    lacking = hold.needed - hold.held
    near = f"{lacking} more" if lacking > 0 else "enough"
    return f"{held}; {near} to expose them, for {EXPOSURE_PRICE} chits.{tasks}"


def _own_secret(own: OwnSecretView) -> str:
    known = f"Known to {listed(own.known_to)}." if own.known_to else "It is not out."
    return f"{capital(own.clause)}. {'It is out.' if own.out else known}"


def of(name: str, view: SecretsView) -> str:
    """For a child's sheet."""
    return next((_own_secret(own) for own in view.own if own.name == name), "")


def hanging_over(view: SecretsView) -> Iterator[Row]:
    """The hero's own, and a friend's once somebody has got hold of it."""
    for own in view.own:
        if own.you or own.out or own.known_to:
            yield "Yours" if own.you else f"{own.name}'s", _own_secret(own)
        for task, at in own.tasks:
            by = f", by {long_date(at)}, {clock_time(at)}" if at else ""
            yield "The task", f"{task.rstrip('.')}{by}."


def kept(view: SecretsView) -> list[Row]:
    return [
        (f"{capital(one.name)} ({one.kind.in_words})", one.text + (" Spent." if one.spent else ""))
        for one in view.kept
    ]
