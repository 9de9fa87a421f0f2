"""Rolls in words: each face, how it was read, every modifier, and the margin."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from newsies_solo.gm.model.events import (
    Attacked,
    DieRolled,
    KnackRolled,
    Ran,
    Rolled,
    Sale,
    TableRolled,
    Throw,
    Wounded,
)
from newsies_solo.rules.checks import Outcome, bonus_of, helper_share
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.selling import sales_dice
from newsies_solo.scenario.language.grammar import Subject, capital, counted, listed
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry, signed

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


def throw(one: Throw) -> list[Span]:
    """'Your Stealth 3wd [4][6→5][2] −1 bruise = 10'."""
    return [_title(one), *_reckoning(one), Span(" = "), _total(one.total)]


def _title(one: Throw) -> Span:
    return Span(f"{one.who.word(_POSSESSIVE)} {one.trait} {one.roll.pool} ")


def _reckoning(one: Throw) -> list[Span]:
    times = f" ×{one.times}" if one.times != 1 else ""
    modifiers = "".join(f" {signed(amount)} {name}" for name, amount in one.modifiers)
    return [faces(one.roll), Span(times + modifiers)] if times or modifiers else [faces(one.roll)]


def _total(total: int) -> Span:
    return Span(str(total).replace("-", "−"), Tone.STRONG)


def verdict(words: str, *, good: bool) -> Span:
    return Span(words, Tone.GOOD if good else Tone.BAD)


def verdict_for(who: Subject, words: str, *, passed: bool) -> Span:
    """Good or bad for the pack, whoever rolled. A foe's says which, for want of color."""
    if who.foe:
        return verdict(f"{words} ({'bad' if passed else 'good'} for you)", good=not passed)
    return verdict(words, good=passed)


def rolled(event: Rolled) -> list[Span]:
    """After a favor, only what it has changed is given in full."""
    own, rival = event.throw, event.rival
    shares = [helper_share(one.roll.tally, bonus_of(one.modifiers)) for one in event.helpers]
    total = own.total + sum(shares)
    if event.revised:
        helped = f" {signed(sum(shares))} help" if shares else ""
        spans = [Span("Now "), *_reckoning(own), Span(f"{helped} = "), _total(total)]
    elif shares:
        spans = [_title(own), *_reckoning(own)]
        for helper, share in zip(event.helpers, shares, strict=True):
            name = helper.who.word()
            if helper.trait != own.trait:
                name = f"{helper.who.word(_POSSESSIVE)} {helper.trait}"
            spans += [Span(f" +{share} ({name} "), *_reckoning(helper), Span(")")]
        spans += [Span(" = "), _total(total)]
    else:
        spans = throw(own)
    if rival:
        spans += [Span(" against "), *([_total(rival.total)] if event.revised else throw(rival))]
        if event.minimum is not None:
            spans.append(Span(f", needing at least {event.minimum}"))
    elif event.tn is not None:
        spans.append(Span(f" against {event.tn}"))
    result = verdict_for(own.who, _result(event, total), passed=event.outcome.passed)
    return capitalized([*spans, Span(": "), result])


def table_roll(event: TableRolled) -> list[Span]:
    roll = event.roll
    total = f" = {roll.total}" if event.summed and len(roll.pool) > 1 else ""
    purpose = Span(capital(event.purpose) + (" " if roll.pool else ""))
    return [purpose, faces(roll), Span(f"{total}: "), Span(event.result, Tone.STRONG)]


def single_die(event: DieRolled) -> list[Span]:
    words = "success" if event.passed else "failure"
    result = verdict_for(event.throw.who, words, passed=event.passed)
    return capitalized([*throw(event.throw), Span(f" against {event.tn}: "), result])


def knack_die(event: KnackRolled) -> list[Span]:
    passed = event.throw.total <= event.most
    result = verdict("success" if passed else "failure", good=passed)
    return capitalized([*throw(event.throw), Span(f", needing {event.most} or less: "), result])


def _attack(event: Attacked) -> list[Span]:
    spans = throw(event.attack)
    if event.tn is not None:
        spans.append(Span(f" against {event.tn}"))
    if event.dodge:
        spans += [Span(" against " if event.tn is None else "; "), *throw(event.dodge)]
    result = verdict("a hit" if event.hit else "a miss", good=event.hit == event.whom.foe)
    return capitalized([*spans, Span(": "), result])


def initiative(order: Sequence[Throw], attacks: Sequence[Attacked]) -> str:
    """Names whoever was quicker than the hero, and yet struck later: see gm/fight/precedence.py."""
    words = "Initiative: " + ", ".join(
        f"{one.who.word()} {_total(one.total).text}" for one in order
    )
    quicker = [one.who for one in takewhile(lambda one: not one.who.you, order)]
    from_yours = list(dropwhile(lambda one: not one.who.you, attacks))
    waited = [
        one.who.word()
        for one in from_yours[1:]
        if one.who in quicker and (one.tn is not None or from_yours[0].tn is None)
    ]
    return f"{words} ({listed(waited)} waited for your go)" if waited else words


def behind(event: Attacked | Wounded | Ran) -> list[Entry]:
    """The rolls that led to it, a line each."""
    if isinstance(event, Attacked):
        if event.told:
            return (
                [entry(Kind.FOLDED_DICE, *capitalized(throw(event.dodge)))] if event.dodge else []
            )
        return [entry(Kind.FOLDED_DICE, *_attack(event))]
    if isinstance(event, Wounded):
        return [entry(Kind.FOLDED_DICE, *rolled(event.health._replace(rival=event.damage)))]
    return [
        entry(Kind.FOLDED_DICE, *rolled(roll), f"; {counted(yards, 'yard')}")
        for _, yards, roll in event.runners
        if roll and roll.folded
    ]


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
