"""Rolls in words: each face, how it was read, every modifier, and the margin."""

from newsies_solo.gm.model.events import Rolled, Sale, Throw
from newsies_solo.rules.checks import Outcome, bonus_of, helper_share
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.selling import sales_dice
from newsies_solo.scenario.language.grammar import capital
from newsies_solo.wording.entries import Span, Tone, signed

_POSSESSIVE = "'s"
_OUTCOMES = {
    Outcome.FUMBLE: "fumble",
    Outcome.FAILURE: "failure",
    Outcome.SUCCESS: "success",
    Outcome.SPECTACULAR: "spectacular success",
}


def faces(roll: Roll) -> Span:
    """A face that is read as another number shows both: [6→5]."""
    each = zip(roll.faces, roll.readings, strict=True)
    return Span("".join(f"[{f}]" if f == read else f"[{f}→{read}]" for f, read in each), Tone.DIE)


def throw(one: Throw, *, named: bool = True) -> list[Span]:
    """'Stealth 3wd [4][6→5][2] −1 bruise = 10', after the roller's name if `named`."""
    owner = f"{one.who.word(_POSSESSIVE)} " if named else ""
    times = f" ×{one.times}" if one.times != 1 else ""
    modifiers = "".join(f" {signed(amount)} {name}" for name, amount in one.modifiers)
    total = str(one.total).replace("-", "−")
    return [
        Span(f"{owner}{one.trait} {one.roll.pool} "),
        faces(one.roll),
        Span(f"{times}{modifiers} = "),
        Span(total, Tone.STRONG),
    ]


def verdict(words: str, *, good: bool) -> Span:
    return Span(words, Tone.GOOD if good else Tone.BAD)


def rolled(event: Rolled) -> list[Span]:
    spans, total = throw(event.throw), event.throw.total
    for helper in event.helpers:
        share = helper_share(helper.roll.tally, bonus_of(helper.modifiers))
        total += share
        spans += [Span("; "), *throw(helper), Span(f", adding {share}")]
    if event.helpers:
        spans += [Span("; in all "), Span(str(total), Tone.STRONG)]
    if event.rival:
        spans += [Span(" against "), *throw(event.rival)]
        if event.minimum is not None:
            spans.append(Span(f", needing at least {event.minimum}"))
    elif event.tn is not None:
        spans.append(Span(f" against {event.tn}"))
    return capitalized(
        [*spans, Span(": "), verdict(_result(event, total), good=event.outcome.passed)]
    )


def _result(event: Rolled, total: int) -> str:
    if event.tied:
        return "a tie"
    words, tally = _OUTCOMES[event.outcome], event.throw.roll.tally
    if event.outcome is Outcome.FUMBLE and any(
        one.roll.tally.all_ones for one in (event.throw, *event.helpers)
    ):
        return f"{words}, all ones"
    if event.outcome is Outcome.SPECTACULAR and tally.all_sixes:
        return f"{words}, all sixes"
    margin = total - (event.rival.total if event.rival else event.tn or 0)
    if event.rival and event.rival.roll.tally.all_sixes and margin > 0 and not event.outcome.passed:
        return f"{words}, for all sixes count double"
    agrees = margin >= 0 if event.outcome.passed else margin < 0
    return words if not agrees else f"{words} by {abs(margin)}" if margin else f"{words}, just"


def papers_sold(sale: Sale) -> list[Span]:
    """'[6][6][6][3] +12 spectacular = 33 sold', or '... = 33 wanted, and the last 20 sold'."""
    if not sale.dice.pool:
        return [Span("none sold")]
    _, added = sales_dice(sale.pitch.outcome)
    bonus = f" {signed(added)} spectacular" if added else ""
    wanted = sale.dice.total + added
    short = f"{wanted} wanted, and the bundle's last " if sale.papers < wanted else ""
    return [faces(sale.dice), Span(f"{bonus} = {short}{sale.papers} sold")]


def capitalized(spans: list[Span]) -> list[Span]:
    return [spans[0]._replace(text=capital(spans[0].text)), *spans[1:]]
