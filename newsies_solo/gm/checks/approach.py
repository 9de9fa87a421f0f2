"""Asks who attempts a check, and how."""

from collections.abc import Iterator
from functools import partial

from newsies_solo.gm.checks.attempt import Attempt
from newsies_solo.gm.checks.plans import USUAL, Plan, Terms, can_pay
from newsies_solo.gm.checks.trades import trade_in
from newsies_solo.gm.checks.trials import with_plan
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.party import chits
from newsies_solo.rules.checks import Tempo
from newsies_solo.rules.favors import LOWERED_TN
from newsies_solo.scenario.format.beats import Choice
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


def prompt_id(path: str) -> str:
    return f"approach:{path}"


def has_ways(attempt: Attempt) -> bool:
    """Whether there is anything to choose. Only a check that allows a favor is planned for it."""
    check, people = attempt.check, attempt.people
    if check.hurry or check.care:
        return True
    if check.secret:
        return False
    if len(people) > 1 and not check.everyone:
        return True
    if check.helpers and any(child is not people[0] for child in attempt.context.children):
        return True
    return bool(attempt.favors()) and bool(_changes(attempt, USUAL))


def settle_how(attempt: Attempt, terms: Terms = USUAL) -> Procedure[Plan | None]:
    """The best plan, unless there is something to ask. None if nobody can try, or nobody will."""
    if not (offered := _leaders(attempt, terms)):
        return None
    if not attempt.chosen:
        asks = attempt.best_with_a_favor() is not None
    elif attempt.context.state.options.ask_who:
        asks = has_ways(attempt)
    else:
        asks = bool(trade_in(attempt, offered))
    return (yield from ask_how(attempt, terms)) if asks else offered[0]


def ask_how(attempt: Attempt, terms: Terms = USUAL) -> Procedure[Plan | None]:
    """None if the player thinks better of it. Asking changes nothing in the game."""
    while True:
        changes = _changes(attempt, terms)
        ask = _who_tries if attempt.chosen or terms != USUAL else _whether_to_spend
        prompt, ready = ask(attempt, terms, [option for option, _ in changes])
        answer = yield prompt
        if answer == BACK:
            return None
        if answer in ready:
            return ready[answer]
        terms = next(changed for option, changed in changes if option.id == answer)


def _who_tries(
    attempt: Attempt, terms: Terms, changes: list[Option]
) -> tuple[Prompt, dict[str, Plan]]:
    """The prompt, and the plans that its answers settle on."""
    offered, favored = _leaders(attempt, terms), attempt.best_with_a_favor(terms)
    leaders = {_id_of(WHO, plan): plan for plan in offered}
    idle = LOWERED_TN.keys() - {favored and favored.terms.favor}
    options = [_leader_option(attempt, name, plan) for name, plan in leaders.items()]
    options += [option for option in changes if option.id not in idle]
    if attempt.chosen:
        options.append(Option(BACK, "Think again"))
    ask = "Who tries?" if len(offered) > 1 else "How?"
    question = " ".join(filter(None, (_title(attempt), trade_in(attempt, offered), ask)))
    unlisted = [option for option in changes if option.id in idle]
    return _prompt(attempt, question, options, unlisted), leaders


def _whether_to_spend(
    attempt: Attempt, terms: Terms, changes: list[Option]
) -> tuple[Prompt, dict[str, Plan]]:
    """Of a check that the player did not choose, only a favor is left to decide."""
    context, usual, favored = attempt.context, attempt.best(), attempt.best_with_a_favor(terms)
    assert favored is not None
    assert favored.terms.favor is not None
    favor, payer = favored.terms.favor, chits.payer_for(context, favored.leader.person)
    keep, spend = _id_of(WHO, usual), _id_of(favor, favored)
    options = [
        with_plan(context, Option(keep, "Keep the chits"), usual),
        with_plan(context, Option(spend, favor.label), favored),
    ]
    question = f"{capital(chits.holding(context, payer))}. Spend one before the roll?"
    return _prompt(attempt, question, options, changes), {keep: usual, spend: favored}


def _id_of(verb: str, plan: Plan) -> str:
    return str(OptionId(verb, plan.leader.person.id))


def _prompt(
    attempt: Attempt, question: str, options: list[Option], unlisted: list[Option]
) -> Prompt:
    name, first = prompt_id(attempt.path), options[0].id
    bare = tuple(Option(one.id, one.label) for one in unlisted)
    return Prompt(name, Topic.APPROACH, question, tuple(options), first, unlisted=bare)


def _title(attempt: Attempt) -> str:
    """The choice's label, as a sentence."""
    label = attempt.context.line(attempt.beat.label) if isinstance(attempt.beat, Choice) else ""
    return label + "." if label[-1:].isalnum() else label


def _leaders(attempt: Attempt, terms: Terms) -> list[Plan]:
    """The game master says who makes a secret roll, or one that the player did not choose."""
    made = attempt.plans(terms)
    return made if attempt.chosen and not attempt.check.secret else made[:1]


def _who_rolls(context: Context, plan: Plan) -> str:
    leader = context.called(plan.leader.person)
    others = [context.called(one.person) for one in plan.others]
    if plan.check.everyone:
        return capital(listed([leader, *others]))
    return capital(f"{leader}, helped by {listed(others)}" if others else leader)


def _leader_option(attempt: Attempt, name: str, plan: Plan) -> Option:
    context = attempt.context
    return Option(
        name,
        _who_rolls(context, plan),
        minutes=attempt.minutes(plan.terms.tempo),
        why_not=chits.lacking(chits.payer_for(context, plan.leader.person), plan.price),
        pending=partial(_with_the_roll, context, plan),
    )


def _with_the_roll(context: Context, plan: Plan, option: Option) -> Option:
    """The menu itself says who rolls, so the trial does not."""
    option = with_plan(context, option, plan)
    return option._replace(trial=option.trial and option.trial._replace(who="", helpers=0))


def _changes(attempt: Attempt, terms: Terms) -> list[tuple[Option, Terms]]:
    """Other terms on which it could be tried, each with the best odds that they would give."""
    context, offered, changes = attempt.context, attempt.plans(terms), []
    for name, words, other in (*_ways(attempt, offered[0]), *_favors(attempt, terms)):
        if any(
            can_pay(context, one.leader.person, one.retry_chits + other.price) for one in offered
        ):
            odds = partial(_on_other_terms, attempt, other)
            minutes = attempt.minutes(other.tempo)
            changes.append((Option(name, f"{words}…", minutes=minutes, pending=odds), other))
    return changes


def _on_other_terms(attempt: Attempt, terms: Terms, option: Option) -> Option:
    return _with_the_roll(attempt.context, attempt.best(terms), option)


def _ways(attempt: Attempt, best: Plan) -> Iterator[tuple[str, str, Terms]]:
    """Help and tempo, which can be varied only for a check that the player chose."""
    context, check, terms = attempt.context, attempt.check, best.terms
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
        minutes = attempt.minutes(tempo)
        if tempo in allowed - {terms.tempo} and not free_time.no_time_for(context, minutes):
            yield str(OptionId("tempo", tempo)), words, terms._replace(tempo=tempo)


def _favors(attempt: Attempt, terms: Terms) -> Iterator[tuple[str, str, Terms]]:
    if terms.favor:
        yield "no_favor", "Keep the chit", terms._replace(favor=None)
    for favor in attempt.favors(terms):
        yield favor.value, favor.label, terms._replace(favor=favor)
