"""The one question of a spell of selling: how boldly, and for how long."""

from functools import partial

from newsies_solo.gm.checks.trials import pooled
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day.pitches import HOUR, SKILL, all_stale
from newsies_solo.gm.day.prospects import Outlook, Prospects
from newsies_solo.gm.day.trade import about, sellers_here
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.promises import RollPromise
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.model.state import Spell
from newsies_solo.rules.harm import Harm
from newsies_solo.rules.hawking import Manner, odds_of_getting_away
from newsies_solo.rules.money import Currency
from newsies_solo.rules.odds import check_odds
from newsies_solo.scenario.format.activities import Selling
from newsies_solo.scenario.language.grammar import counted, hours_in_words

_STOP = "stop"
_SHORTER_SPELLS = (1, 2, 3, 5)
_BRIEF = 2
"""Hours. With no bold way to offer, so short a spell is not worth a question."""
_WORTH_A_RISK = 5
"""Cents."""
_QUESTIONS = {
    Manner.STRETCH: "A better headline would sell them faster.",
    Manner.CORNER: "The best corner here is somebody's.",
}
_PLAIN_ANSWERS = {Manner.STRETCH: "Cry the true headline", Manner.CORNER: "Keep this corner"}
_BOLD_ANSWERS = {Manner.STRETCH: "Stretch the headline", Manner.CORNER: "Take the better corner"}
_RISKS = {Manner.STRETCH: "giving a third back", Manner.CORNER: "a bruise, a lost hour"}


def choose_a_spell(context: Context, spec: Selling) -> Procedure[Spell | None]:
    """None if the player would rather not sell."""
    sold, stale = context.frame.hours_sold, all_stale(context)
    if not (spec.ask or stale):
        return Spell(spec.hours)
    prospects, hours = Prospects(context, spec), _hours_to_spare(context, spec.hours - sold)
    bold = None if stale else _temptation(context, spec, prospects, hours)
    if (
        not (bold or stale or sold)
        and prospects.if_all_goes_well(Manner.PLAIN, hours).hours <= _BRIEF
    ):
        return Spell(spec.hours)
    answer = yield _prompt(context, prospects, bold, hours)
    if answer == _STOP:
        return None
    manner, shorter = OptionId.parse(answer)
    return Spell(sold + int(shorter) if shorter else spec.hours, Manner(manner), stale=stale)


def _hours_to_spare(context: Context, most: int) -> int:
    return sum(not free_time.no_time_for(context, HOUR * hours) for hours in range(1, most + 1))


def _temptation(context: Context, spec: Selling, prospects: Prospects, hours: int) -> Manner | None:
    """The two take turns, but neither is offered unless it is likely to pay, or to save an hour."""
    state, manners = context.state, [Manner.STRETCH]
    can_take_a_blow = not sellers_here(context)[0].condition.after(Harm.BRUISE, state.clock).down
    # An extra is all headline.
    if can_take_a_blow and not spec.extra:
        manners.insert(0 if state.totals.spells_of_selling % 2 else 1, Manner.CORNER)
    plainly = prospects.on_average(Manner.PLAIN, hours)
    for manner in manners:
        boldly = prospects.on_average(manner, hours)
        if boldly.cents >= plainly.cents + _WORTH_A_RISK or boldly.hours < plainly.hours:
            return manner
    return None


def _prompt(context: Context, prospects: Prospects, bold: Manner | None, hours: int) -> Prompt:
    stale, begun = all_stale(context), context.frame.hours_sold > 0
    labels = {Manner.PLAIN: "Try to sell them" if stale else "Sell them"}
    if bold:
        labels = {Manner.PLAIN: _PLAIN_ANSWERS[bold], bold: _BOLD_ANSWERS[bold]}
    options = [_option(prospects, manner, label, hours, stale) for manner, label in labels.items()]
    for manner, label in labels.items():
        options += [
            _option(prospects, manner, f"{label}, for {hours_in_words(few)}", few, stale)._replace(
                id=str(OptionId(manner, str(few))), tucked=True
            )
            for few in _SHORTER_SPELLS
            if few < hours
        ]
    leave = "Stop selling" if begun else "Do not sell now"
    options.append(Option(_STOP, leave, tucked=bool(bold) and not begun))
    papers = counted(prospects.held, "paper") + (" of yesterday's" if stale else "")
    question = f"{papers}, and {'up to ' if hours > 1 else ''}{hours_in_words(hours)}."
    if bold:
        question += f" {_QUESTIONS[bold]}"
    default = _STOP if stale else Manner.PLAIN.value
    more = "Sell for less time, or not at all…" if hours > 1 else "More…"
    return Prompt("sell", Topic.SELLING, question, tuple(options), default, more=more)


def _option(prospects: Prospects, manner: Manner, label: str, hours: int, stale: bool) -> Option:
    risk = "hardly anybody buys, and a fumble can cost chits" if stale else _RISKS.get(manner, "")
    pending = partial(_with_prospects, prospects, manner, hours)
    return Option(manner.value, label, risk=risk, pending=pending)


def _with_prospects(prospects: Prospects, manner: Manner, hours: int, option: Option) -> Option:
    outlook, money = prospects.on_average(manner, hours), prospects.money
    # A shorter spell has its hours in its label.
    shorter = option.tucked and outlook.hours == hours
    note = about(money, outlook.cents) if shorter else _takings(money, outlook)
    if manner is Manner.PLAIN:
        return option._replace(note=note)
    return option._replace(
        odds=odds_of_getting_away(prospects.face_needed(manner)),
        promise=RollPromise.BOLD_SELLING,
        chance_of="no trouble",
        note=note,
    )


def _takings(money: Currency, outlook: Outlook) -> str:
    return f"{about(money, outlook.cents)} in {hours_in_words(outlook.hours)}"


def with_takings(context: Context, option: Option, spec: Selling) -> Option:
    """For a choice that sets the pack selling there and then, if it will."""
    if all_stale(context) or not sellers_here(context) or free_time.no_time_for(context, HOUR):
        return option
    return option._replace(pending=partial(_with_a_plain_spell, context, spec))


def _with_a_plain_spell(context: Context, spec: Selling, option: Option) -> Option:
    """Where no question is to come, it shows the first seller's first roll too."""
    prospects = Prospects(context, spec)
    outlook = prospects.on_average(Manner.PLAIN, _hours_to_spare(context, spec.hours))
    option, pitches = option._replace(note=_takings(context.money, outlook)), prospects.pitches()
    if spec.ask or not pitches:
        return option
    first = pitches[0]
    modifiers = pooled(context, [(pitch.seller, pitch.modifiers) for pitch in pitches])
    return option._replace(
        odds=check_odds(first.tn, first.hand),
        promise=RollPromise.SELLING,
        chance_of="a good hour",
        trial=Trial(context.called(first.seller), SKILL.label, first.tn, modifiers=modifiers),
    )
