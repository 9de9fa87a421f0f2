"""Writing for the Children's Newspaper (13.4.3)."""

from newsies_solo.gm.checks import tasks
from newsies_solo.gm.checks.tasks import Stakes
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.promises import CityPromise, check_as_promised
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day import clock
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.party import purse
from newsies_solo.rules import trades
from newsies_solo.rules.lodge import WEEK
from newsies_solo.rules.odds import check_odds
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.language.grammar import capital

_MINUTES = trades.ARTICLE_HOURS * 60


def write_article(context: Context, _: Service) -> Procedure[Next]:
    """The editor reads one a week from each child."""
    writers = {child.id: child for child in context.able_children}
    options = (*(_option(context, child) for child in writers.values()), Option(BACK, "Nobody"))
    question = f"Three hundred words, for {context.money(trades.ARTICLE_CENTS)}. Who writes?"
    answer = yield Prompt("article", Topic.CITY, question, options, BACK)
    if answer != BACK:
        yield from _write(context, writers[answer])
    return OVER


def _tn(writer: Person) -> int:
    return trades.article_tn(writer.articles_tried, writer.articles_sold)


def _why_not(context: Context, child: Person) -> str:
    if child.wrote_on and (context.state.today - child.wrote_on).days < WEEK:
        return "one a week"
    if not child.can_read:
        return "cannot read or write"
    return free_time.no_time_for(context, _MINUTES)


def _option(context: Context, child: Person) -> Option:
    skill, tn = Skill.ACADEMICS, _tn(child)
    return Option(
        child.id,
        capital(context.called(child)),
        check_odds(tn, child.hand(skill)),
        Trial("", skill.label, tn, modifiers=child.modifiers(skill)),
        minutes=_MINUTES,
        why_not=_why_not(context, child),
        promise=CityPromise.ARTICLE,
    )


def _write(context: Context, writer: Person) -> Procedure[None]:
    key = f"article/{writer.id}/{writer.articles_tried}"
    task = tasks.against_a_number(writer, Skill.ACADEMICS, _tn(writer), key, Stakes.STORY)
    outcome = yield from check_as_promised(context, task, CityPromise.ARTICLE)
    writer.wrote_on = context.state.today
    writer.articles_tried += 1
    if outcome.passed:
        writer.articles_sold += 1
        context.note(CityIncident.ARTICLE_SOLD, writer)
        purse.settle(context, [(writer, trades.ARTICLE_CENTS)], MoneyReason.AN_ARTICLE)
    else:
        context.note(CityIncident.ARTICLE_REFUSED, writer)
    yield from clock.pass_minutes(context, _MINUTES)
