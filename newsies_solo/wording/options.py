"""What a menu says beside each option: the roll, its odds, its price and its risk."""

from newsies_solo.gm.prompts import Option, Prompt, Trial
from newsies_solo.rules.money import dollars
from newsies_solo.scenario.grammar import counted
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry


def percent(chance: float) -> str:
    """Only what is certain rounds to 0% or 100%."""
    if 0 < chance <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = [counted(hours, "hour")] * bool(hours) + [f"{rest} min"] * bool(rest or not hours)
    return " ".join(parts)


def _trial(trial: Trial) -> str:
    words = trial.trait + (f" {trial.tn}" if trial.tn is not None else "")
    words += f" against {trial.against}" if trial.against else ""
    who = trial.who + " with help" * bool(trial.helpers)
    return f"{words}, {who}" if who else words


def details(option: Option) -> list[Span]:
    """Each a few words. A front end puts its own separator between them."""
    if option.why_not:
        return [Span(f"closed: {option.why_not.rstrip('.')}", Tone.DIM)]
    spans = [Span(_trial(option.trial))] if option.trial else []
    if option.odds:
        spans.append(Span(percent(option.odds.passing), Tone.STRONG))
    if option.with_a_secret:
        spans.append(Span(f"{percent(option.with_a_secret.passing)} with a secret"))
    costs = [counted(option.chits, "chit")] * bool(option.chits)
    costs += [dollars(option.cents)] * bool(option.cents)
    costs += [duration(option.minutes)] * bool(option.minutes)
    spans += [Span(words) for words in (*costs, option.note) if words]
    return spans + [Span(f"risk: {option.risk}", Tone.BAD)] * bool(option.risk)


def echo(prompt: Prompt, answer: str) -> list[Entry]:
    """The answer, as it stands in the story afterwards."""
    option = prompt.option(answer)
    return [entry(Kind.ANSWER, option.label if option else answer)] if not prompt.dice else []
