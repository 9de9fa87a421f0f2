"""How a planned check stands on a menu: its roll, its odds, and the reason for each figure."""

from collections.abc import Sequence

from newsies_solo.gm.checks.plans import Plan
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Trial
from newsies_solo.rules.checks import Modifier
from newsies_solo.scenario.language.grammar import listed


def with_plan(context: Context, option: Option, plan: Plan) -> Option:
    """A secret check gives away nothing but its price."""
    if plan.check.secret:
        return option._replace(chits=plan.price)
    gloom = f"no chits: {context.called(plan.leader.person)} may lose heart"
    return option._replace(
        odds=plan.odds,
        promise=plan.promise,
        trial=_trial_of(context, plan),
        chits=plan.price,
        note=gloom if plan.may_lose_heart else option.note,
    )


def _trial_of(context: Context, plan: Plan) -> Trial:
    check, leader, rival = plan.check, plan.leader, plan.rival
    others = [(one.person, one.modifiers) for one in plan.others]
    if check.everyone and others:
        who, helpers = "everyone", 0
        modifiers = pooled(context, [(leader.person, leader.modifiers), *others])
    else:
        who, helpers = context.called(leader.person), len(others)
        modifiers = leader.modifiers + owned(context, others)
    return Trial(
        who,
        check.skill.label,
        plan.tn,
        rival.person.name if rival else "",
        helpers,
        modifiers,
        plan.shifts,
        rival.modifiers if rival else (),
        heros_own=check.is_the_heros and len(context.state.pack) > 1,
    )


Modified = tuple[Person, tuple[Modifier, ...]]


def owned(context: Context, rollers: Sequence[Modified]) -> tuple[Modifier, ...]:
    """Each modifier once, with whom it falls on: 'bruise for Fred and Anne'."""
    owners: dict[Modifier, list[str]] = {}
    for person, modifiers in rollers:
        for modifier in modifiers:
            owners.setdefault(modifier, []).append(context.called(person))
    return tuple(
        Modifier(f"{name} for {listed(names)}", amount) for (name, amount), names in owners.items()
    )


def pooled(context: Context, rollers: Sequence[Modified]) -> tuple[Modifier, ...]:
    """For several who roll side by side. What falls on all of them needs no names."""
    common = tuple(one for one in rollers[0][1] if all(one in theirs for _, theirs in rollers))
    rest = [(who, tuple(one for one in theirs if one not in common)) for who, theirs in rollers]
    return common + owned(context, rest)
