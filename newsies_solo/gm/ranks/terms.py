"""Choices that use a perk, make a rank safe or buy the next."""

from dataclasses import replace

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.party import chits
from newsies_solo.gm.ranks import standing as ranks
from newsies_solo.gm.ranks.effects import settle
from newsies_solo.gm.ranks.forecast import forecast
from newsies_solo.gm.ranks.incidents import RankIncident
from newsies_solo.rules.house.ranks import NEXT_RANK_PRICE, SAFETY_PRICE
from newsies_solo.scenario.format.beats import Choice


def is_pointless(context: Context, choice: Choice) -> bool:
    """It would buy what there is no buying, and so is left off the menu."""
    if not (name := choice.make_safe or choice.buy_rank):
        return False
    standing = ranks.standing_of(context.scenario, ranks.bearer(context), name)
    if choice.make_safe:
        return not standing.can_be_made_safe
    return not standing.can_buy_the_next(len(context.scenario.factions[name].ranks))


def with_terms(context: Context, option: Option, choice: Choice) -> Option:
    """Its price in chits and what it does to each standing; or why it is closed."""
    child = ranks.bearer(context)
    price = SAFETY_PRICE if choice.make_safe else NEXT_RANK_PRICE if choice.buy_rank else 0
    if why_not := _perk_lacking(context, child, choice.use_perk) or chits.lacking(child, price):
        return option._replace(why_not=why_not)
    words = [forecast(context, choice)]
    if choice.make_safe:
        words.insert(0, f"safe as {_rank_held(context, child, choice.make_safe)}")
    if choice.use_perk and (wait := context.scenario.perks[choice.use_perk].wait):
        words.append(f"a perk, {ranks.when_ready(wait)}")
    if not (price or any(words)):
        return option
    return option._replace(chits=option.chits + price, standing="; ".join(filter(None, words)))


def _perk_lacking(context: Context, child: Person, name: str | None) -> str:
    if name is None:
        return ""
    if not ranks.has_perk(context.scenario, child, name):
        perk = context.scenario.perks[name]
        faction = context.scenario.factions[perk.faction]
        return f"it takes the rank of {faction.ranks[perk.rank - 1]} with {faction.name}"
    days = ranks.days_to_wait(context, child, name)
    return ranks.when_ready(days) if days else ""


def _rank_held(context: Context, child: Person, name: str) -> str:
    scenario = context.scenario
    return f"{ranks.title_of(scenario, child, name)} with {scenario.factions[name].name}"


def pay(context: Context, choice: Choice) -> None:
    """As the choice is picked, before its beat."""
    scenario, child = context.scenario, ranks.bearer(context)
    now = ranks.standings_of(scenario, child)
    if choice.use_perk and (perk := scenario.perks[choice.use_perk]).wait:
        had = ranks.membership_of(scenario, child, perk.faction)
        used = had.perks_used | {choice.use_perk: context.state.today}
        child.factions[perk.faction] = replace(had, perks_used=used)
    if name := choice.make_safe:
        chits.spend(context, child, SAFETY_PRICE, ChitReason.A_RANK_MADE_SAFE)
        ranks.record(scenario, child, name, now[name].made_safe())
        context.note(RankIncident.RANK_MADE_SAFE, child, thing=_rank_held(context, child, name))
    elif name := choice.buy_rank:
        chits.spend(context, child, NEXT_RANK_PRICE, ChitReason.A_RANK_BOUGHT)
        settle(context, child, {**now, name: now[name].raised_to(now[name].rank + 1)})
