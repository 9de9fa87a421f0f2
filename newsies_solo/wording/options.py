"""What a menu says beside each option: the roll, its odds, its price and its risk."""

from newsies_solo.gm.model.prompts import BACK, Option, Prompt, Topic, Trial
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.odds import percent
from newsies_solo.scenario.language.grammar import counted
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry, signed


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if not hours:
        return f"{rest} min"
    return counted(hours, "hour") + (f" {rest} min" if rest else "")


def _trial(trial: Trial) -> str:
    words = trial.trait + (f" {trial.tn}" if trial.tn is not None else "")
    words += f" against {trial.against}" if trial.against else ""
    who = f"{trial.who} with help" if trial.helpers else trial.who
    return ", ".join(part for part in (words, who) if part)


def _named(modifiers: tuple[Modifier, ...], what: str) -> str:
    """'roll −1 bruise, +2 good shoes', or nothing if none of them counts."""
    each = [f"{signed(amount)} {name}" for name, amount in modifiers if amount]
    return f"{what} {', '.join(each)}" if each else ""


def _reasons(trial: Trial) -> list[str]:
    return [
        _named(trial.shifts, "target"),
        _named(trial.modifiers, "roll"),
        _named(trial.pips, "pips"),
        _named(trial.theirs, "their roll"),
        "this one is yours alone" if trial.heros_own else "",
    ]


def _cannot_fail(option: Option) -> bool:
    """A roll's `risk` is what failing it would cost. An order's, in a fight, is the foe's reply."""
    return bool(option.trial) and option.chance == 1


def details(option: Option, *, in_full: bool = True) -> list[Span]:
    """Each a few words, for a front end to join. Only `in_full` are the modifiers named."""
    if option.why_not:
        return [Span("closed: " + option.why_not.rstrip("."), Tone.DIM)]
    spans = [Span(_trial(option.trial))] if option.trial else []
    if option.odds:
        of_what = f" for {option.chance_of}" if option.chance_of else ""
        spans.append(Span(percent(option.odds.passing) + of_what, Tone.STRONG))
    if option.at_a_price:
        spans.append(Span(f"{percent(option.at_a_price.passing)} at a price"))
    if option.with_a_secret:
        spans.append(Span(f"{percent(option.with_a_secret.passing)} with a secret"))
    if option.trial and in_full:
        spans += map(Span, _reasons(option.trial))
    if option.chits:
        spans.append(Span(counted(option.chits, "chit")))
    spans.append(Span(option.price))
    if option.minutes:
        spans.append(Span(duration(option.minutes)))
    spans.append(Span(option.note))
    spans.append(Span(option.teaches))
    spans.append(Span(option.standing))
    spans.append(Span(option.forfeit, Tone.BAD))
    if option.toll:
        spans.append(Span("price: " + option.toll, Tone.BAD))
    if option.risk and not _cannot_fail(option):
        spans.append(Span("risk: " + option.risk, Tone.BAD))
    return [span for span in spans if span.text]


def what_to_type(prompt: Prompt) -> str:
    """Under a question of the story's."""
    wanted = prompt.bounds.in_words if prompt.bounds else "your answer"
    return f"Type {wanted}" + (f", or press Enter for {prompt.default}" if prompt.default else "")


def placeholder(prompt: Prompt) -> str:
    """In a box for typing, until something is typed."""
    if prompt.dice:
        return "Type the faces, or press Enter to have them rolled"
    if prompt.numbers:
        return f"A number from {prompt.numbers[0]} to {prompt.numbers[-1]}"
    if prompt.topic is Topic.INPUT:
        return what_to_type(prompt)
    if prompt.default == "":
        return f"Up to {prompt.longest} characters, or Enter alone to go back"
    return prompt.default or ""


def echo(prompt: Prompt, answer: str) -> list[Entry]:
    """The answer, as it stands in the story afterwards."""
    for option in prompt.options:
        if answer == option.id != BACK or (option.has_ways and answer == option.how):
            above = prompt.option(option.under)
            way = option.label.removeprefix("…").removeprefix("or ")
            return [entry(Kind.ANSWER, f"{above.label}, {way}" if above else option.label)]
    return [] if prompt.options or prompt.dice else [entry(Kind.ANSWER, answer)]
