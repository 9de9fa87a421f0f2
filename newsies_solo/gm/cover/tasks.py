"""An expert's task, tried by somebody who only passes as one."""

from newsies_solo.gm.checks.figures import figures
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import steady_children
from newsies_solo.gm.cover.covers import change_suspicion, cover_of, danger
from newsies_solo.gm.cover.incidents import CoverIncident
from newsies_solo.gm.cover.promises import CoverPromise
from newsies_solo.gm.model.events import Judged
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure, Trial
from newsies_solo.gm.model.results import Verdict
from newsies_solo.gm.model.state import RollFigures
from newsies_solo.gm.mystery.single_die import DieTrial, roll_with_a_second_chance
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.house import cover as rules
from newsies_solo.rules.odds import Odds
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.cover import ExpertTask


def _is_everyday(context: Context, child: Person, task: ExpertTask) -> bool:
    return cover_of(context, child) in task.everyday_for


def _odds(child: Person) -> Odds:
    return rules.task_odds(rules.patter(child.sheet).amount, len(child.trades))


def _ablest(context: Context, task: ExpertTask) -> Person | None:
    posing = [one for one in steady_children(context, task.who) if cover_of(context, one)]
    return max(
        posing, key=lambda one: (_is_everyday(context, one, task), _odds(one).passing), default=None
    )


def with_odds(context: Context, option: Option, task: ExpertTask) -> Option:
    """It stays open with nobody to try it, so that no menu runs dry."""
    if (child := _ablest(context, task)) is None:
        return option._replace(note="nobody here has the cover for it, so it will fail")
    if _is_everyday(context, child, task):
        cover = context.scenario.covers[cover_of(context, child)]
        return option._replace(note=f"everyday work for {cover.name}, with no roll", risk="")
    dice = "one die" if len(rules.task_dice(len(child.trades))) == 1 else "the better of two dice"
    return option._replace(
        odds=_odds(child),
        promise=CoverPromise.EXPERT_TASK,
        trial=Trial(context.called(child), "Expert's task", modifiers=(rules.patter(child.sheet),)),
        note=f"{dice}, to make {rules.TASK_TN}",
        risk="; ".join(filter(None, (danger(context, task.suspicion), option.risk))),
    )


def try_the_task(context: Context, _: Beat, task: ExpertTask, path: str) -> Procedure[Verdict]:
    passed, found = False, RollFigures()
    if (child := _ablest(context, task)) is None:
        context.note(CoverIncident.NO_COVER)
    else:
        context.state.actor = child.id
        if not (passed := _is_everyday(context, child, task)):
            trial, key = _trial(context, child, task), context.next_key(path)
            die = yield from roll_with_a_second_chance(context, child, trial, key)
            passed, found = die.passed, figures(die.throw.roll, die.throw.total, die.tn)
            if not passed:
                change_suspicion(context, task.suspicion)
    outcome = Outcome.SUCCESS if passed else Outcome.FAILURE
    context.tell(Judged(path, outcome))
    return Verdict(outcome, figures=found)


def _trial(context: Context, child: Person, task: ExpertTask) -> DieTrial:
    patter = rules.patter(child.sheet)
    return DieTrial(
        "expert's task",
        (patter,),
        rules.TASK_TN,
        lambda die: rules.passes_as_an_expert(die, patter.amount),
        _odds(child),
        "to pass as an expert",
        danger(context, task.suspicion) or "the task is botched",
        CoverPromise.EXPERT_TASK,
        rules.task_dice(len(child.trades)),
        keeps_the_best=True,
    )
