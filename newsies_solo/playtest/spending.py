"""What a bot buys with its luck. Every worth here is a share of the chance of winning the story."""

from enum import StrEnum, auto
from math import inf

from newsies_solo.gm.checks.near_misses import NEAR_MISS
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import KEEP, Option, Prompt
from newsies_solo.gm.model.state import State
from newsies_solo.gm.nachtberg.promises import NachtbergPromise
from newsies_solo.gm.nachtberg.spending import SPEND
from newsies_solo.gm.story.luck import SHARE
from newsies_solo.playtest.stakes import MATTERS, Stake
from newsies_solo.rules.chits import SHARES
from newsies_solo.rules.favors import GAMBLES, REROLL_ALL_PRICE, Favor

_LAST_CHIT = 0.3
"""A child's last chit is worth this share of what is still to come, and the nth is 1/n of it."""
_A_FRIENDS_PART = 0.4
"""A friend leads fewer rolls than the hero, and so has less to save for."""
_A_SPENDERS_CHIT = 0.05
"""As a share of the roll in hand: enough to prefer the cheaper of two favors that are as good."""
_SHARED = max(SHARES)
_DECISIVE = 0.4


class Habit(StrEnum):
    SAVE = auto()
    SPEND = auto()
    NEVER = auto()


def against_harm(habit: Habit, prompt: Prompt) -> str:
    for option in prompt.open_options:
        for_life = OptionId.parse(option.id).verb == Favor.STILL_BREATHING
        if for_life or (option.urgent and habit is not Habit.NEVER):
            return option.id
    return KEEP


def price(habit: Habit, stake: Stake, chits: int, payer: Person, state: State) -> float:
    """What it costs to part with them."""
    if habit is Habit.NEVER:
        return inf if chits else 0
    if habit is Habit.SPEND:
        return _A_SPENDERS_CHIT * chits * stake.at_stake
    part = 1 if payer.id == state.lead else _A_FRIENDS_PART
    scarcity = sum(1 / max(1, payer.luck - spent) for spent in range(chits))
    return _LAST_CHIT * part * stake.to_come * scarcity


def after_a_roll(habit: Habit, prompt: Prompt, stake: Stake, payer: Person, state: State) -> str:
    """A favor, a near miss, or the failure as it stands."""
    gains, favors = {KEEP: 0.0}, []
    for option in prompt.open_options:
        verb, number = OptionId.parse(option.id)
        if verb == NEAR_MISS:
            if (gain := _near_miss_gain(stake, int(number))) > 0:
                gains[option.id] = gain
        elif verb == SPEND and habit is not Habit.NEVER:
            gains[option.id] = stake.at_stake  # A pool is full again at midnight.
        elif _luck_for(option):
            favors.append(option)
    fallback = max(gains.values())
    # Where the odds are for a whole battle of wills, keeping the chits has some too.
    as_it_stands = max(one.chance for one in prompt.options if one.id == KEEP)
    for option in favors:
        odds, cost = option.chance, price(habit, stake, _luck_for(option), payer, state)
        gain = (odds - as_it_stands) * stake.at_stake - cost
        if gamble := next((one for name, one in GAMBLES.items() if name == option.id), None):
            whole = price(habit, stake, option.chits + gamble.forfeit, payer, state)
            gain -= (whole - cost + stake.at_stake / 4) / 2 if cost < inf else 0
        else:
            gain += (1 - odds) * fallback / 2  # The near miss may still be there afterward.
        gains[option.id] = gain
    if habit is Habit.SPEND and len(gains) > 1:
        del gains[KEEP]
    return max(gains, key=gains.__getitem__)


def _luck_for(option: Option) -> int:
    return 1 if option.promise is NachtbergPromise.BENNY else option.chits


def _near_miss_gain(stake: Stake, place: int) -> float:
    """Where the roll matters, a price that looks about as bad as failing is trusted to be less."""
    cost = stake.near_misses[place] if stake.near_misses else 0
    if stake.at_stake >= MATTERS and cost < min(1, 2 * stake.at_stake):
        return max(stake.at_stake - cost, stake.at_stake / 4)
    return stake.at_stake - cost


def gift(stake: Stake, roller: Person, state: State) -> str | None:
    """The answer that tops up a child who is short for a big roll, if a friend can spare them."""
    enough = REROLL_ALL_PRICE + (SHARES[_SHARED] if stake.at_stake >= _DECISIVE else 0)
    if stake.at_stake < MATTERS or roller.chits >= enough:
        return None
    friends = [one for one in state.pack if one is not roller and one.able and not one.apart]
    giver = max(friends, key=lambda one: one.chits, default=None)
    if giver is None or giver.chits <= _SHARED or giver.id == state.lead:
        return None
    return f"{SHARE}:{roller.id}:{_SHARED}"
