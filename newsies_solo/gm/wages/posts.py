"""Days worked at a post, paydays and promotions."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import POSSESSIVE, roll_for
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.context.times import times
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import ForWork, MoneyReason
from newsies_solo.gm.model.wages import Tenure
from newsies_solo.gm.party import purse
from newsies_solo.gm.party.employment import terms_of, usual_terms_of
from newsies_solo.gm.wages.incidents import WageIncident
from newsies_solo.rules.checks import bonus_of
from newsies_solo.rules.dice import ONE_DIE, Roll
from newsies_solo.rules.house import HouseRule, wages
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.language.grammar import counted


def is_on(context: Context) -> bool:
    return HouseRule.WAGES in context.scenario.house_rules


def has_a_post(context: Context, who: Person) -> bool:
    return who.post in context.scenario.every_post


def tenure_of(who: Person) -> Tenure:
    """At their post, to look at."""
    return who.tenures.get(who.post) or Tenure()


def _tenure(who: Person) -> Tenure:
    """The same, to change."""
    return who.tenures.setdefault(who.post, Tenure())


def days_to_rise(context: Context, who: Person) -> int | None:
    post, tenure = context.scenario.every_post.get(who.post), tenure_of(who)
    return wages.days_to_rise(post, tenure.level, tenure.days) if post else None


def _terms(context: Context, who: Person) -> str:
    """A cut that will pass is left out, or a promotion could read as a loss."""
    pay = wages.weekly_pay(usual_terms_of(context, who, who.post), tenure_of(who).level, who.sheet)
    when = " in ordinary times" if times(context).wages else ""
    return f"{context.money(pay[0])} to {context.money(pay[-1])} a week{when}"


def change_post(context: Context, who: Person, name: str) -> Procedure[None]:
    """What is owed for the old one is paid first. With no name, they are left without."""
    if name != who.post:
        yield from pay_up(context, who)
        if name in context.scenario.posts:
            context.progress.posts_left.setdefault(who.id, who.post)
        elif name or who.post not in context.scenario.posts:
            context.progress.posts_left.pop(who.id, None)
    who.post = name
    if name:
        post, level = context.scenario.every_post[name], tenure_of(who).level
        terms = f"{post.name}: {level.with_article}, at {_terms(context, who)}"
        context.note(WageIncident.TAKEN_ON, who, thing=terms)


def work_a_day(context: Context, who: Person) -> Procedure[None]:
    """The last day of a working week is payday."""
    tenure, to_go = _tenure(who), days_to_rise(context, who)
    tenure.days, tenure.unpaid = tenure.days + 1, tenure.unpaid + 1
    if tenure.unpaid >= wages.WORKING_WEEK:
        yield from pay_up(context, who)
    if to_go == 1 and not tenure.taught:
        context.note(WageIncident.WANTS_A_TEACHER, who)
    _promote(context, who)


def pay_up(context: Context, who: Person) -> Procedure[None]:
    for name in _owing(context, who):
        key = _next_key(who, name)
        die = yield from roll_for(context, who, ONE_DIE, key, "wages")
        _pay(context, who, name, die)


def _owing(context: Context, who: Person) -> list[str]:
    """A post that was lost in court still owes its days."""
    known = context.scenario.every_post
    return [name for name, tenure in who.tenures.items() if tenure.unpaid and name in known]


def _next_key(who: Person, name: str) -> str:
    return f"wages/{who.id}/{name}/{who.tenures[name].paydays + 1}"


def _pay(context: Context, who: Person, name: str, die: Roll) -> None:
    post, tenure = terms_of(context, who, name), who.tenures[name]
    days, tenure.unpaid, tenure.paydays = tenure.unpaid, 0, tenure.paydays + 1
    modifiers = wages.pay_modifiers(post, tenure.level, who.sheet)
    steps = max(0, die.total + bonus_of(modifiers))
    why = "".join(f", {amount:+} {reason}".replace("-", "−") for reason, amount in modifiers)
    base, step = context.money(post.base), context.money(post.step)
    week = f"{base} and {counted(steps, 'step')} of {step} a week"
    context.show_roll(f"{context.subject(who).word(POSSESSIVE)} wages{why}", die, week)
    # A routine sums up only the reasons that a save can hold.
    reason = MoneyReason.WAGES if context.unattended else ForWork(days, post.name)
    purse.settle(context, [(who, wages.pay_for(post, steps, days))], reason)


def _promote(context: Context, who: Person) -> None:
    post, tenure = context.scenario.every_post[who.post], _tenure(who)
    if level := wages.promotion(post, tenure.level, tenure.days, taught=tenure.taught):
        tenure.level, tenure.taught = level, False
        terms = f"{level.with_article}, at {_terms(context, who)}"
        context.note(WageIncident.PROMOTED_AT_WORK, who, thing=terms)


def _employed(context: Context, beat: Beat) -> list[Person]:
    return [one for one in people(context, beat.to) if has_a_post(context, one)]


def work_days(context: Context, beat: Beat, _: str) -> Procedure[None]:
    for who in _employed(context, beat):
        for _day in range(beat.work_days):
            yield from work_a_day(context, who)
        if beat.work_days and (unpaid := tenure_of(who).unpaid) and not beat.payday:
            context.note(WageIncident.DAY_WORKED, who, thing=counted(unpaid, "day"))


def mentor(context: Context, beat: Beat, _: str) -> None:
    for who in _employed(context, beat):
        to_go = days_to_rise(context, who)
        if beat.mentor and to_go is not None and not tenure_of(who).taught:
            _tenure(who).taught = True
            if to_go:
                context.note(WageIncident.MENTORED, who, thing=counted(to_go, "more day"))
            _promote(context, who)


def payday(context: Context, beat: Beat, _: str) -> Procedure[None]:
    for who in people(context, beat.to) if beat.payday else ():
        yield from pay_up(context, who)


def close_the_books(context: Context) -> None:
    """At an ending, all are paid. The story's own posts end with it, and the old ones are back."""
    if not is_on(context):
        return
    for child in living(context):
        for name in _owing(context, child):
            _pay(context, child, name, context.roll(ONE_DIE, _next_key(child, name)))
        if child.id in context.progress.posts_left or child.post in context.scenario.posts:
            former = context.progress.posts_left.pop(child.id, "")
            child.post = "" if child.serving or former in context.scenario.posts else former
