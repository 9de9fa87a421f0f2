"""Asks who attempts a check, and how."""

from collections.abc import Iterator
from functools import partial

from newsies_solo.gm.checks.plans import USUAL, Plan, Terms, can_pay, plans
from newsies_solo.gm.checks.rolling import on_the_packs_side
from newsies_solo.gm.checks.trials import with_plan
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.party import chits
from newsies_solo.rules.checks import Tempo
from newsies_solo.rules.favors import LOWERED_TN, Favor
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.checks import Check
from newsies_solo.scenario.language.grammar import capital, listed

WHO = "who"
"""The verb of an option that picks the leader."""
_TEMPOS = {
    Tempo.RUSHED: "Rush it",
    Tempo.BRISK: "Be quick about it",
    Tempo.USUAL: "Go at the usual pace",
    Tempo.CAREFUL: "Take care",
    Tempo.SLOW: "Go slow and safe",
}


def choose_plan(
    context: Context, beat: Beat, check: Check, path: str, *, chosen: bool
) -> Procedure[Plan | None]:
    """None if nobody can try, or the player thinks better of a check that they had chosen."""
    terms = USUAL
    while offered := _plans(context, check, path, terms, chosen):
        changes = _changes(context, beat, path, offered)
        if check.secret or not chosen:
            offered = offered[:1]
        if len(offered) == 1 and not changes and terms == USUAL:
            return offered[0]
        leaders = {str(OptionId(WHO, plan.leader.person.id)): plan for plan in offered}
        options = [_leader_option(context, beat, name, plan) for name, plan in leaders.items()]
        options += [option for option, _ in changes]
        if chosen:
            options.append(Option(BACK, "Think again"))
        question = "Who tries?" if len(offered) > 1 else "How?"
        answer = yield Prompt(
            f"approach:{path}", Topic.APPROACH, question, tuple(options), options[0].id
        )
        if answer == BACK:
            return None
        if answer in leaders:
            return leaders[answer]
        terms = next(changed for option, changed in changes if option.id == answer)
    return None


def _plans(context: Context, check: Check, path: str, terms: Terms, chosen: bool) -> list[Plan]:
    made = plans(context, check, path, terms, chosen)
    # A second Languages test costs a chit, which is never taken without asking.
    return made if chosen else [plan for plan in made if not plan.retry_chits]


def _who_rolls(context: Context, plan: Plan) -> str:
    leader = context.called(plan.leader.person)
    others = [context.called(one.person) for one in plan.others]
    if plan.check.everyone:
        return capital(listed([leader, *others]))
    return capital(f"{leader}, helped by {listed(others)}" if others else leader)


def _leader_option(context: Context, beat: Beat, name: str, plan: Plan) -> Option:
    return Option(
        name,
        _who_rolls(context, plan),
        minutes=plan.terms.tempo.minutes(beat.minutes),
        why_not=chits.lacking(chits.payer_for(context, plan.leader.person), plan.price),
        pending=partial(_with_the_roll, context, plan),
    )


def _with_the_roll(context: Context, plan: Plan, option: Option) -> Option:
    """The menu itself says who rolls, so the trial does not."""
    option = with_plan(context, option, plan)
    return option._replace(trial=option.trial and option.trial._replace(who="", helpers=0))


def _changes(
    context: Context, beat: Beat, path: str, offered: list[Plan]
) -> list[tuple[Option, Terms]]:
    """Other terms on which it could be tried, each with the best odds that they would give."""
    best, changes = offered[0], []
    check = best.check
    for name, words, terms in (*_ways(context, beat, check, best), *_favors(context, check, best)):
        if any(
            can_pay(context, one.leader.person, one.retry_chits + terms.price) for one in offered
        ):
            odds = partial(_on_other_terms, context, best, path, terms)
            minutes = terms.tempo.minutes(beat.minutes)
            changes.append((Option(name, f"{words}…", minutes=minutes, pending=odds), terms))
    return changes


def _on_other_terms(
    context: Context, plan: Plan, path: str, terms: Terms, option: Option
) -> Option:
    best = _plans(context, plan.check, path, terms, plan.chosen)[0]
    return _with_the_roll(context, best, option)


def _ways(
    context: Context, beat: Beat, check: Check, best: Plan
) -> Iterator[tuple[str, str, Terms]]:
    """Help and tempo, which can be varied only for a check that the player chose."""
    terms = best.terms
    if not best.chosen:
        return
    if check.helpers and not check.secret and (best.others or not terms.helped):
        words = "Do without help" if terms.helped else "Let the others help"
        yield "help", words, terms._replace(helped=not terms.helped)
    allowed = {Tempo.USUAL}
    if check.hurry:
        allowed |= {Tempo.RUSHED, Tempo.BRISK}
    if check.care:
        allowed |= {Tempo.CAREFUL, Tempo.SLOW}
    for tempo, words in _TEMPOS.items():
        minutes = tempo.minutes(beat.minutes)
        if tempo in allowed - {terms.tempo} and not free_time.no_time_for(context, minutes):
            yield str(OptionId("tempo", tempo)), words, terms._replace(tempo=tempo)


def _favors(context: Context, check: Check, best: Plan) -> Iterator[tuple[str, str, Terms]]:
    """Those that lower the target. None is spent on a secret roll, or on a stranger's."""
    if check.secret or not on_the_packs_side(context, best.leader.person):
        return
    if best.terms.favor:
        yield "no_favor", "Keep the chit", best.terms._replace(favor=None)
    for favor, allowed in ((Favor.SOMETHING_COOL, check.cool), (Favor.HERO, check.heroic)):
        if allowed and best.tn is not None and best.tn > LOWERED_TN[favor]:
            yield favor.value, favor.label, best.terms._replace(favor=favor)
