"""What a menu says of the suspicion that a choice will raise, or may."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.cover.covers import danger
from newsies_solo.gm.model.prompts import Option
from newsies_solo.scenario.format.beats import OUTCOMES, Beat


def with_suspicion(context: Context, option: Option, beat: Beat) -> Option:
    """A rise that hangs on a condition could give a secret away, and is left to the author."""
    label = context.scenario.suspicion.label.lower()
    if label in f"{option.toll} {option.risk}".lower():
        return option
    sure = _sure_rise(beat)
    # A task and a contact give their own warnings.
    outcomes = () if beat.expert_task or beat.contact else OUTCOMES & beat.keys
    worst = max((_sure_rise(getattr(beat, name)) for name in outcomes), default=0)
    toll = danger(context, sure) if sure > 0 else ""
    risk = danger(context, worst, after=sure) if worst > 0 else ""
    return option._replace(toll=_listed(toll, option.toll), risk=_listed(risk, option.risk))


def _sure_rise(beat: Beat) -> int:
    return beat.suspicion + sum(further.suspicion for further in beat.also if not further.when)


def _listed(*warnings: str) -> str:
    return "; ".join(filter(None, warnings))
