"""A beat's `roll`: its odds on the menu, and making it."""

from newsies_solo.gm.checks import near_misses
from newsies_solo.gm.checks.figures import figures
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import Judged
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import Option, Procedure, Trial
from newsies_solo.gm.model.results import Verdict
from newsies_solo.gm.nachtberg import spending, ventures
from newsies_solo.gm.nachtberg.incidents import NachtbergIncident
from newsies_solo.gm.nachtberg.promises import NachtbergPromise
from newsies_solo.gm.nachtberg.queries import cut_down, holding_for, steady
from newsies_solo.gm.nachtberg.ventures import Venture
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.nachtberg.rolls import TARGET, at_home, odds_with
from newsies_solo.rules.odds import CERTAIN, IMPOSSIBLE
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.nachtberg import RatedRoll
from newsies_solo.scenario.language.grammar import listed

_FAILED = Verdict(Outcome.FAILURE)


def _ventures(context: Context, roll: RatedRoll) -> list[Venture]:
    return [
        _under_the_ceiling(context, roll, venture)
        for one in steady(context, roll.who)
        for venture in ventures.open_to(
            one,
            roll.skill,
            roll.speciality,
            roll.difficulty,
            at_home(one.dossier, roll.background) + holding_for(context, one, roll.modifiers),
        )
    ]


def _under_the_ceiling(context: Context, roll: RatedRoll, venture: Venture) -> Venture:
    if context.scenario.manifest.pools:
        return venture
    cut = cut_down(venture.bonus, holding_for(context, venture.person, roll.ceiling))
    return venture._replace(helps=venture.helps + cut)


def _skills(roll: RatedRoll) -> str:
    return listed([skill.label for skill in roll.skill], "or")


def with_odds(context: Context, option: Option, roll: RatedRoll) -> Option:
    option = option._replace(odds=IMPOSSIBLE, promise=_promise(context))
    if not (open_to_them := _ventures(context, roll)):
        return option._replace(in_vain="nobody here is fit to try")
    if context.scenario.manifest.pools:
        if (payment := spending.cheapest(open_to_them, roll.spend)) is None:
            return option._replace(in_vain=f"it takes more {_skills(roll)} than there is to spend")
        trial = Trial(context.called(payment.person), payment.skill.label)
        price = f"spends {words}" if (words := payment.in_words(context)) else "free"
        return option._replace(odds=CERTAIN, trial=trial, note=price, risk="")
    best = ventures.best(open_to_them)
    beat = context.scenario.choices[option.id]
    nearly = odds_with(best.bonus + near_misses.leeway(context, beat, best.person, option.cents))
    return option._replace(
        odds=best.odds,
        trial=Trial(context.called(best.person), best.way.label, modifiers=best.modifiers),
        at_a_price=nearly if nearly != best.odds else None,
        in_vain="" if nearly.passing else _beyond(context, best),
    )


def chance_of_passing(context: Context, roll: RatedRoll) -> float:
    """For the best of the party, with no benny spent on a die and no near miss."""
    open_to_them = _ventures(context, roll)
    if context.scenario.manifest.pools:
        return float(spending.cheapest(open_to_them, roll.spend) is not None)
    return ventures.best(open_to_them).odds.passing if open_to_them else 0


def _beyond(context: Context, best: Venture) -> str:
    needs = context.subject(best.person).doing("needs")
    return f"{needs} {TARGET - best.bonus} on one die"


def _promise(context: Context) -> NachtbergPromise:
    pooled = context.scenario.manifest.pools
    return NachtbergPromise.POOL_SPEND if pooled else NachtbergPromise.RATED_ROLL


def resolve(context: Context, beat: Beat, roll: RatedRoll, path: str) -> Procedure[Verdict]:
    if not (open_to_them := _ventures(context, roll)):
        context.note(NachtbergIncident.NONE_FIT)
        context.tell(Settled(_promise(context), False))
        verdict = _FAILED
    elif context.scenario.manifest.pools:
        verdict = yield from _spend(context, roll, open_to_them, path)
        context.tell(Settled(_promise(context), verdict.outcome.passed))
    else:
        verdict = yield from _roll(context, beat, ventures.best(open_to_them), path)
    context.tell(Judged(path, verdict.outcome))
    return verdict


def _roll(context: Context, beat: Beat, venture: Venture, path: str) -> Procedure[Verdict]:
    context.state.actor = venture.person.id
    key, promise = context.next_key(path), NachtbergPromise.RATED_ROLL
    rolled, near_miss = yield from ventures.roll(
        context, venture, key, promise=promise, stake="it fails", beat=beat, path=path
    )
    outcome = Outcome.SUCCESS if rolled.passed or near_miss is not None else Outcome.FAILURE
    thrown = rolled.throw
    return Verdict(outcome, near_miss=near_miss, figures=figures(thrown.roll, thrown.total, TARGET))


def _spend(
    context: Context, roll: RatedRoll, open_to_them: list[Venture], path: str
) -> Procedure[Verdict]:
    payment = spending.cheapest(open_to_them, roll.spend)
    context.state.actor = (payment or open_to_them[0]).person.id
    if payment is None:
        context.note(NachtbergIncident.POOL_SHORT, thing=_skills(roll))
        return _FAILED
    on_the_menu = path in context.scenario.choices
    if not (on_the_menu or (yield from spending.agreed(context, payment, "it fails", path))):
        return _FAILED
    spending.pay(context, payment)
    return Verdict(Outcome.SUCCESS)
