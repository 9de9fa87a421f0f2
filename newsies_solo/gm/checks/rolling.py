"""One person's roll, and the favors that can change it afterwards (3.2 to 3.4, 5.2)."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from newsies_solo.gm.checks import near_misses
from newsies_solo.gm.checks.favor_offers import (
    Purchase,
    are_long_shots,
    favor_offers,
    promise_of,
    sifted,
)
from newsies_solo.gm.context.battlefield import battlefield
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import Rolled, Throw
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.party import chits
from newsies_solo.rules.checks import (
    Goal,
    Modifier,
    Outcome,
    Rival,
    Target,
    bonus_of,
    contest_score,
)
from newsies_solo.rules.chits import fumble_loss
from newsies_solo.rules.dice import ONE_DIE, Pool, Roll
from newsies_solo.rules.favors import EXTRA_DICE, GAMBLES, Favor
from newsies_solo.rules.sheet import Trait
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.language.grammar import Subject, capital

KEEP = "keep"
POSSESSIVE = "'s"


class Stakes(Enum):
    """How much a roll matters, and so whether the game waits for chits after it."""

    SECRET = auto()
    ROUTINE = auto()
    STORY = auto()


class Task(NamedTuple):
    """A roll about to be made. Those of a rival or of helpers have been made already."""

    person: Person
    trait: Trait
    modifiers: tuple[Modifier, ...]
    goal: Goal
    key: str
    stakes: Stakes = Stakes.ROUTINE
    rival: Throw | None = None
    helpers: tuple[Throw, ...] = ()
    used_chits: bool = False
    enough: Outcome = Outcome.SUCCESS
    """A story check waits for chits after any result that is worse."""
    tie_will_do: bool = False
    at_stake: str = ""
    """A sentence for the offer of favors, if their odds might be taken for something else's."""
    beat: Beat | None = None
    """The story's own, which may name a near miss's price or a gamble's stakes."""
    path: str = ""
    restate: Callable[[Prompt, Rolled], Prompt] | None = None
    """Recasts each offer of favors, where the roll is only a part of what they are bought for."""

    def is_met_by(self, rolled: Rolled) -> bool:
        return rolled.outcome.passed or (rolled.tied and self.tie_will_do)

    @property
    def aim(self) -> Goal:
        """The goal that favors are bought for: one lower, where a tie will do."""
        goal = self.goal
        if self.tie_will_do and isinstance(goal, Rival) and goal.score is not None:
            return replace(goal, score=goal.score - 1)
        return goal


class Result(NamedTuple):
    """`told` says that the player has seen it; `forfeit` is what a fumble costs in chits."""

    rolled: Rolled
    told: bool = False
    forfeit: int = 0
    before_favors: Rolled | None = None
    gambled_away: bool = False
    near_miss: int | None = None

    @property
    def first(self) -> Rolled:
        """As the dice first fell, which is what the odds of the attempt spoke of."""
        return self.before_favors or self.rolled


def against_a_number(
    person: Person,
    trait: Trait,
    tn: int,
    key: str,
    stakes: Stakes = Stakes.ROUTINE,
    extra: Sequence[Modifier] = (),
) -> Task:
    """A basic check, with the person's harm counted and then `extra`."""
    modifiers = (*person.modifiers(trait), *extra)
    return Task(person, trait, modifiers, Target(tn, bonus_of(modifiers)), key, stakes)


def roll_for(
    context: Context, person: Person, pool: Pool, key: str, purpose: str
) -> Procedure[Roll]:
    """A child's dice, which the player may be rolling at the table."""
    if context.state.options.own_dice and person.is_player and pool and not context.unattended:
        question = f"Roll {pool} for {context.subject(person).word(POSSESSIVE)} {purpose}."
        if faces := (yield Prompt("dice", Topic.DICE, question, default="", dice=pool)):
            return Roll(pool, tuple(map(int, faces)))
    return context.dice.roll(pool, key)


def throw(
    context: Context, person: Person, trait: Trait, key: str, extra: Sequence[Modifier] = ()
) -> Procedure[Throw]:
    """A roll that no favor touches."""
    roll = yield from roll_for(context, person, person.sheet.pool(trait), key, trait.label)
    return Throw(context.subject(person), trait.label, roll, (*person.modifiers(trait), *extra))


def unseen_throw(
    context: Context, person: Person, trait: Trait, key: str, extra: Sequence[Modifier] = ()
) -> Throw:
    """A roll that the game master always makes."""
    roll = context.dice.roll(person.sheet.pool(trait), key)
    return Throw(context.subject(person), trait.label, roll, (*person.modifiers(trait), *extra))


def against(rival: Throw, bonus: int, minimum: int | None = None) -> Rival:
    return Rival(
        contest_score(rival.roll.tally, bonus_of(rival.modifiers), minimum), bonus, minimum
    )


def attempt(context: Context, task: Task) -> Procedure[Result]:
    """Rolls, and waits for favors if it should. The caller tells the result."""
    person, pool = task.person, task.person.sheet.pool(task.trait)
    if task.stakes is Stakes.SECRET:
        return Result(_judged(context, task, context.dice.roll(pool, task.key)))
    roll = yield from roll_for(context, person, pool, task.key, task.trait.label)
    rolled = _judged(context, task, roll)
    failed = task.stakes is Stakes.STORY and rolled.outcome < task.enough
    failed &= not (rolled.tied and task.tie_will_do)
    waits = (failed or context.state.options.always_ask) and not context.unattended
    if waits and on_the_packs_side(context, person):
        result = yield from _haggle(context, task, rolled)
        if result.rolled.revised and not result.told:
            # What chits have bought is seen at once, even where the caller would fold it.
            context.tell(result.rolled)
        told = result.told or result.rolled.revised
        final = result.rolled._replace(revised=False)
        return result._replace(rolled=final, told=told, before_favors=rolled)
    return Result(rolled, forfeit=_forfeit(task, rolled, task.used_chits))


def conclude(context: Context, person: Person, result: Result, *, tell: bool = True) -> Rolled:
    if tell and not result.told:
        context.tell(result.rolled)
    # Between adventures the game master lets a fumble go (5.6).
    if result.forfeit and not context.unattended:
        reason = ChitReason.A_LOST_GAMBLE if result.gambled_away else ChitReason.FUMBLE
        chits.change(context, [(chits.payer_for(context, person), -result.forfeit)], reason)
    return result.rolled


def check(context: Context, task: Task) -> Procedure[Rolled]:
    return conclude(context, task.person, (yield from attempt(context, task)))


def on_the_packs_side(context: Context, person: Person) -> bool:
    if person.is_player or person.id in context.progress.companions:
        return True
    escort = battlefield(context).escort if context.state.fight else None
    return escort is not None and escort.person is person


def _judged(context: Context, task: Task, roll: Roll, times: int = 1) -> Rolled:
    goal, tally = task.goal, roll.tally
    if times != 1:
        tally = tally._replace(total=tally.total * times)
    return Rolled(
        Throw(_roller(context, task), task.trait.label, roll, task.modifiers, times),
        goal.minimum if isinstance(goal, Rival) else goal.tn,
        goal.judge(tally),
        task.rival,
        task.helpers,
        isinstance(goal, Rival) and goal.ties(tally),
        task.stakes is Stakes.SECRET,
        goal.minimum if isinstance(goal, Rival) else None,
        folded=not _is_a_story_roll(context, task),
    )


def _is_a_story_roll(context: Context, task: Task) -> bool:
    """The player's own. A fight's last chance is not: it is seen only if favors are offered."""
    own = task.stakes is Stakes.STORY and task.person.is_player
    return own and not _is_a_last_chance(context, task)


def _is_a_last_chance(context: Context, task: Task) -> bool:
    return bool(task.at_stake and context.state.fight)


def _roller(context: Context, task: Task) -> Subject:
    """Outside a fight, one of the cast who makes a story roll and is no companion is opposed."""
    who = context.subject(task.person)
    if task.stakes is Stakes.ROUTINE or context.state.fight:
        return who
    return who if on_the_packs_side(context, task.person) else who._replace(foe=True)


def _revised(context: Context, task: Task, roll: Roll, times: int = 1) -> Rolled:
    return _judged(context, task, roll, times)._replace(folded=False, revised=True)


def _forfeit(task: Task, rolled: Rolled, used_chits: bool) -> int:
    if rolled.outcome is not Outcome.FUMBLE:
        return 0
    good_at = task.person.is_player and task.person.sheet.rating(task.trait) > 0
    return fumble_loss(good_at=good_at, used_chits=used_chits)


def _haggle(context: Context, task: Task, rolled: Rolled) -> Procedure[Result]:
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
        if not (prices or _worth_asking(context, task, offers, mended=mended)):
            return Result(rolled, forfeit=_forfeit(task, rolled, task.used_chits or bought > 0))
        context.tell(rolled._replace(folded=False))
        prompt = _prompt(context, task, rolled, offers, prices)
        answer = yield task.restate(prompt, rolled) if task.restate else prompt
        if answer == KEEP:
            return Result(rolled, True, _forfeit(task, rolled, task.used_chits or bought > 0))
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
    last_chance = _is_a_last_chance(context, task)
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
        return Result(rolled, forfeit=_forfeit(task, rolled, True))
    context.show_roll(favor.label, die, "odd, and so a fumble", whole=True)
    context.note(StoryIncident.GAMBLE_LOST, task.person)
    fumbled = rolled._replace(outcome=Outcome.FUMBLE, tied=False)
    return Result(fumbled, True, gamble.forfeit, gambled_away=True)
