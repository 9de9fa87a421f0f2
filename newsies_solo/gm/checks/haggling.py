"""Once a roll lies on the table: the favors that can change it, and a near miss's price (5.2)."""

from newsies_solo.gm.checks import near_misses
from newsies_solo.gm.checks.favor_offers import (
    Purchase,
    are_long_shots,
    favor_offers,
    promise_of,
    sifted,
)
from newsies_solo.gm.checks.tasks import Result, Task, forfeit_for, is_a_last_chance, judged
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.model.events import Rolled
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt, Topic
from newsies_solo.gm.party import chits
from newsies_solo.rules.checks import (
    Outcome,
)
from newsies_solo.rules.dice import ONE_DIE, Pool, Roll
from newsies_solo.rules.favors import EXTRA_DICE, GAMBLES, Favor
from newsies_solo.scenario.language.grammar import capital


def haggle(context: Context, task: Task, rolled: Rolled) -> Procedure[Result]:
    """One re-roll, then extra dice, then one gamble, for as long as the player buys."""
    bought = 0
    while True:
        roll, payer = rolled.throw.roll, chits.payer_for(context, task.person)
        offers = favor_offers(
            task.aim, roll, payer.chits, may_reroll=not bought, stakes=_gambled(context, task)
        )
        beat, mended = task.beat, bought > 0 and task.is_met_by(rolled)
        prices = (
            near_misses.offers(context, beat, task.person, task.goal, roll.tally) if beat else []
        )
        forfeit = forfeit_for(task, rolled, task.used_chits or bought > 0)
        if not (prices or _worth_asking(context, task, offers, mended=mended)):
            return Result(rolled, forfeit=forfeit)
        context.tell(rolled._replace(folded=False))
        prompt = _prompt(context, task, rolled, offers, prices)
        answer = yield task.restate(prompt, rolled) if task.restate else prompt
        if answer == KEEP:
            return Result(rolled, True, forfeit)
        if any(answer == price.id for price in prices):
            return Result(rolled, True, near_miss=int(OptionId.parse(answer).argument))
        favor, places = Purchase.parse(answer)
        bought += 1
        price = next(offer.chits for offer in offers if offer.id == answer)
        chits.buy(context, payer, favor, price, task.person)
        key = f"{task.key}/{favor}/{len(roll.pool)}"
        if favor in GAMBLES:
            result = yield from _gamble(context, task, rolled, favor, key)
            _settle(context, task, favor, rolled, result.rolled)
            return result
        if favor is Favor.REROLL:
            again = yield from roll_for(context, payer, roll.only(places).pool, key, "re-roll")
            roll = roll.replaced(places, again)
        else:
            extra = Pool((EXTRA_DICE[favor],))
            roll = roll.joined((yield from roll_for(context, payer, extra, key, "extra die")))
        before, rolled = rolled, _revised(context, task, roll)
        _settle(context, task, favor, before, rolled)


def _revised(context: Context, task: Task, roll: Roll, times: int = 1) -> Rolled:
    return judged(context, task, roll, times)._replace(folded=False, revised=True)


def _gambled(context: Context, task: Task) -> str:
    """What the story stakes on a gamble, besides chits."""
    lost = task.beat.lost_gamble if task.beat else None
    return context.line(lost.risk) if lost and context.holds(lost.when) else ""


def _prompt(
    context: Context, task: Task, rolled: Rolled, offers: list[Option], prices: list[Option]
) -> Prompt:
    holding = capital(chits.holding(context, chits.payer_for(context, task.person)))
    if prices:
        keep = Option(KEEP, "Take the failure")
        question = f"A near miss. Succeed at a price? {holding + '.' if offers else ''}"
    else:
        keep = Option(KEEP, "Keep the chits")
        question = f"{holding}. Spend any on this roll? {task.at_stake}"
    best, beaten = sifted(offers, passed=task.is_met_by(rolled))
    return Prompt(
        "favor",
        Topic.FAVOR,
        question.rstrip(),
        (keep, *prices, *best),
        KEEP,
        about=task.path,
        unlisted=tuple(beaten),
    )


def _worth_asking(context: Context, task: Task, offers: list[Option], *, mended: bool) -> bool:
    """Even a long shot is, if a fight hangs on it."""
    if not offers or context.state.options.always_ask:
        return bool(offers)
    last_chance = is_a_last_chance(context, task)
    return not mended and (last_chance or context.stops_needlessly or not are_long_shots(offers))


def _settle(context: Context, task: Task, favor: Favor, before: Rolled, after: Rolled) -> None:
    """A favor is bought to pass or, by one who has passed, for a triumph."""
    if task.is_met_by(before):
        context.tell(Settled(promise_of(favor), after.outcome is Outcome.SPECTACULAR))
    else:
        context.tell(Settled(promise_of(favor), task.is_met_by(after)))


def _gamble(
    context: Context, task: Task, rolled: Rolled, favor: Favor, key: str
) -> Procedure[Result]:
    gamble = GAMBLES[favor]
    die = yield from roll_for(
        context, chits.payer_for(context, task.person), ONE_DIE, key, "gamble"
    )
    if gamble.wins(die.total):
        context.show_roll(favor.label, die, "even", whole=True)
        context.note(StoryIncident.GAMBLE_WON, task.person)
        rolled = _revised(context, task, rolled.throw.roll, gamble.times)
        return Result(rolled, forfeit=forfeit_for(task, rolled, True))
    context.show_roll(favor.label, die, "odd, and so a fumble", whole=True)
    context.note(StoryIncident.GAMBLE_LOST, task.person)
    fumbled = rolled._replace(outcome=Outcome.FUMBLE, tied=False)
    return Result(fumbled, True, gamble.forfeit, gambled_away=True)
