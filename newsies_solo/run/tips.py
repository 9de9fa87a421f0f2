"""Explains each part of the game once, one at a time, when the player meets it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from newsies_solo.gm.cover.incidents import CoverIncident
from newsies_solo.gm.cover.promises import CoverPromise
from newsies_solo.gm.knacks.promises import KnackPromise
from newsies_solo.gm.model.events import ClueShown, Event, Happened, Rolled
from newsies_solo.gm.model.prompts import Option, Prompt, Topic
from newsies_solo.gm.ranks.incidents import RankIncident
from newsies_solo.gm.secrets.incidents import SecretIncident
from newsies_solo.gm.secrets.leverage import RUINS, USES_UP
from newsies_solo.gm.wages.incidents import WageIncident
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.favors import GAMBLES
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.storage.profile import Profile
from newsies_solo.wording.entries import Entry, Kind, entry
from newsies_solo.wording.lines import line, stock

_POOR_ODDS = 0.3
_TOPICS = {
    Topic.FAVOR: "chits",
    Topic.HARM: "chits",
    Topic.LUCK: "chits",
    Topic.FIGHT: "fight",
    Topic.SELLING: "sale",
    Topic.WILLS: "wills",
    Topic.KNACKS: "knacks",
    Topic.SECRETS: "informer",
}
_HOUSE_RULES: dict[str, set[object]] = {
    "knacks": {KnackPromise.KNACK},
    "cover": {CoverIncident.COVER_TAKEN, CoverIncident.SUSPICION_ROSE, CoverPromise.EXPERT_TASK},
    "contact": {CoverPromise.REACTION, CoverIncident.CONTACT_FOUND},
    "recruits": {CoverIncident.TOOK_THE_LEAD},
    "wages": {WageIncident.TAKEN_ON, WageIncident.DAY_WORKED},
    "threat": {SecretIncident.THREATENED},
    "ranks": set(RankIncident),
}
"""The incidents and the kinds of odds by which each is met."""


def _is_a_long_shot_of_the_heros(option: Option) -> bool:
    odds, trial = option.odds, option.trial
    return bool(trial and trial.heros_own and odds and odds.passing < _POOR_ODDS)


def _due(events: Sequence[Event], prompt: Prompt) -> Iterator[str]:
    """Those about the question come first. The others will have another chance."""
    if prompt.topic in _TOPICS:
        yield _TOPICS[prompt.topic]
    promised = {option.promise for option in prompt.options}
    happened = {event.incident for event in events if isinstance(event, Happened)}
    for name, signs in _HOUSE_RULES.items():
        if not signs.isdisjoint(promised | happened):
            yield name
    if prompt.topic is Topic.STORY and any(option.odds for option in prompt.options):
        yield "story"
    if any(option.standing for option in prompt.options):
        yield "ranks"
    for name, terms in (("blackmail", USES_UP), ("exposure", RUINS)):
        if any(option.note.startswith(terms) for option in prompt.options):
            yield name
    if any(option.at_a_price for option in prompt.options):
        yield "price"
    if any(map(_is_a_long_shot_of_the_heros, prompt.options)):
        yield "yours"
    if any(option.id in GAMBLES for option in prompt.options):
        yield "margin"
    if any(isinstance(event, ClueShown) for event in events):
        yield "case"
    shown = [one for one in events if isinstance(one, Rolled) and not (one.secret or one.folded)]
    if shown and prompt.topic is not Topic.FIGHT:
        yield "dice"
        if any(roll.outcome in (Outcome.FUMBLE, Outcome.SPECTACULAR) for roll in shown):
            yield "margin"


def tips_for(
    events: Sequence[Event],
    prompt: Prompt | None,
    given: list[str],
    rules: RuleSet = RuleSet.NEWSIES,
) -> list[Entry]:
    """One at most, whose name it adds to `given`. Not every rule set has every tip."""
    for subject in _due(events, prompt) if prompt else ():
        name = rules.words.prefix + subject
        if name not in given and f"tip_{name}" in stock():
            given.append(name)
            return [entry(Kind.TIP, line(f"tip_{name}", 0))]
    return []


def tip_on_keys(
    told: Sequence[Entry],
    prompt: Prompt | None,
    profile: Profile,
    front_end: Literal["app", "plain", "web"],
) -> list[Entry]:
    """For a front end to add to what it has been told. It waits for a passage that has no tip."""
    kinds = {one.kind for one in told}
    if prompt is None or prompt.topic is not Topic.STORY:
        return []
    if Kind.TIP in kinds or Kind.STORY not in kinds:
        return []
    due = {
        f"details_{front_end}": any(option.has_ways for option in prompt.options),
        f"folded_{front_end}": Kind.FOLDED_DICE in kinds and not profile.settings.open_dice,
    }
    for name, of_use in due.items():
        if of_use and name not in profile.seen.tips:
            profile.seen.tips.append(name)
            profile.save_seen()
            return [entry(Kind.TIP, line(f"tip_{name}", 0))]
    return []


def with_a_tip_on_keys(
    told: Sequence[Entry], prompt: Prompt | None, profile: Profile, front_end: Literal["app", "web"]
) -> list[Entry]:
    """Before an offer of favors any tip goes first, so that the roll stays next to them."""
    whole = [*told, *tip_on_keys(told, prompt, profile, front_end)]
    if prompt and prompt.topic in (Topic.FAVOR, Topic.HARM):
        whole.sort(key=lambda one: (one.kind is not Kind.ANSWER, one.kind is not Kind.TIP))
    return whole
