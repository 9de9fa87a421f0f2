"""One run played by a bot, with the game's invariants checked after every answer."""

import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.events import Event, Judged, Narrated
from newsies_solo.gm.model.prompts import Prompt, Topic
from newsies_solo.gm.mystery.casebook import CASEBOOK
from newsies_solo.gm.nachtberg.orders import COMBAT
from newsies_solo.gm.story.hints import HINT
from newsies_solo.gm.story.luck import LUCK
from newsies_solo.gm.wiring.choosing import wiring_for
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.calibration import Calibration
from newsies_solo.playtest.guessing import guess
from newsies_solo.playtest.scarcity import Scarcity
from newsies_solo.playtest.years import Years
from newsies_solo.rules.year import RETIREMENT
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import players_library

MOST_DECISIONS = 5_000
"""In one month of the story."""
LONGEST_STORY = timedelta(days=20 * 365)
_MONTH = timedelta(days=30)
_ACTIONS = (Topic.STORY, Topic.FIGHT)

Witness = Callable[[Game, Prompt | None, str, Sequence[Event]], None]
"""Is shown each prompt, its answer and what came of it; at first, only the opening."""


class BrokenInvariant(NewsiesError):
    pass


@dataclass
class Playthrough:
    seed: int
    hero: str
    ending: str = ""
    won: bool = False
    error: str = ""
    died: bool = False
    decisions: int = 0
    story_choices: int = 0
    words: int = 0
    chits_spent: int = 0
    scarcity: Scarcity = field(default_factory=Scarcity)
    years: Years = field(default_factory=Years)
    cents: int = 0
    weeks: int = 0
    weeks_housed: int = 0
    fights: list[int] = field(default_factory=list)
    scenes: frozenset[str] = frozenset()
    choices: frozenset[str] = frozenset()
    slips: frozenset[str] = frozenset()
    rolled: Counter[str] = field(default_factory=Counter)
    failed: Counter[str] = field(default_factory=Counter)
    calibration: Calibration = field(default_factory=Calibration)


def broken_invariant(game: Game, earlier: datetime) -> str:
    state, prompt = game.state, game.prompt
    for child in state.pack:
        if child.cents < 0 or child.at_lodge < 0 or child.at_bank < 0:
            return f"{child.name} has negative money"
        if not 0 <= child.chits <= child.chit_cap:
            return f"{child.name} has {child.chits} chits, outside 0 to {child.chit_cap}"
        if child.bennies < 0 or (child.wounds and child.wounds > child.dossier.full_health):
            return f"{child.name} has {child.bennies} bennies and {child.wounds} wounds"
    if state.clock < earlier:
        return "time ran backward"
    if prompt is None:
        return "" if state.ending else "the story stopped without an ending"
    for option in prompt.options:
        if not option.why_not:
            break
    else:
        return "no option is open" if prompt.options else ""
    if prompt.topic in _ACTIONS and not state.pack_fallen:
        for child in state.pack:
            if child.able or child.sheet.age >= RETIREMENT:
                return ""
            if prompt.topic is Topic.FIGHT and child.condition.may_stagger:
                return ""
        return "nobody can act"
    return ""


def play_through(
    bot: Bot, hero: str, seed: int, *, alone: bool = False, witness: Witness | None = None
) -> Playthrough:
    trial, game = Playthrough(seed, hero), None
    bot.sit_down(seed)
    try:
        pack = [hero] if alone else bot.pack(hero)
        game = Game.start(
            bot.scenario,
            pack,
            seed=seed,
            rumors=bot.rumors(seed),
            saved=False,
            endings_found=_endings_before(bot.scenario),
            odds_on_request=witness is None,
        )
        _play(bot, game, trial, witness)
    except NewsiesError as error:
        trial.error = str(error)
    except Exception as error:  # A crash is what a playtest is there to find.
        frame = traceback.extract_tb(error.__traceback__)[-1]
        trial.error = f"Crash at {Path(frame.filename).name}:{frame.lineno}: {error!r}"
    if game:
        bot.get_up(game)
        _sum_up(game, trial)
    return trial


def _endings_before(sequel: Scenario) -> list[str]:
    """A bot has found them all."""
    earlier = sequel.manifest.follows and players_library().if_sound(sequel.manifest.follows)
    return list(earlier.endings) if earlier else []


def _play(bot: Bot, game: Game, trial: Playthrough, witness: Witness | None) -> None:
    state, events, fight = game.state, game.opening, None
    month_ends, allowed = state.clock + _MONTH, MOST_DECISIONS
    fights_before, is_a_life = -1, game.scenario.is_a_life
    too_late = state.clock + LONGEST_STORY
    if witness:
        witness(game, None, "", events)
    while True:
        if events or not trial.decisions:
            _count(trial, events)
            trial.scarcity.watch(events, state)
        if is_a_life:
            trial.years.watch(game)
        if (prompt := game.prompt) is None:
            trial.calibration.close()
            return
        if (now := state.clock) >= month_ends:
            month_ends, allowed = now + _MONTH, trial.decisions + MOST_DECISIONS
        if trial.decisions >= allowed or now > too_late:
            raise BrokenInvariant(
                f"Endless run: {trial.decisions:,} decisions, now in {state.stack[-1].scene!r}."
            )
        if state.fight:
            if state.fight is not fight:
                trial.fights.append(0)
            trial.fights[-1] += 1
        elif prompt.id == COMBAT:
            if state.totals.fights != fights_before:
                trial.fights.append(0)
            trial.fights[-1], fights_before = trial.fights[-1] + 1, state.totals.fights
        is_typed, fight = prompt.topic is Topic.INPUT, state.fight
        answer = guess(game, prompt, bot.luck) if is_typed else bot.answer(game, prompt)
        trial.decisions += 1
        if prompt.topic is Topic.STORY and answer not in (LUCK, HINT, CASEBOOK):
            trial.story_choices += 1
        if (picked := prompt.option(answer)) and picked.pending:
            prompt = game.request_odds(only=answer)
        events = game.answer(answer)
        trial.calibration.watch(prompt, answer, events)
        if witness:
            witness(game, prompt, answer, events)
        if broken := broken_invariant(game, now):
            raise BrokenInvariant(f"In {state.stack[-1].scene!r}, {broken}.")


def _count(trial: Playthrough, events: Sequence[Event]) -> None:
    for event in events:
        if type(event) is Narrated:
            trial.words += event.text.count(" ") + event.text.count("\n\n") + 1
        elif type(event) is Judged:
            trial.rolled[event.path] += 1
            if not event.outcome.passed:
                trial.failed[event.path] += 1


def _sum_up(game: Game, trial: Playthrough) -> None:
    state = game.state
    progress = state.progress[game.scenario.id]
    trial.ending, trial.won = game.ending or "", game.won
    trial.died = any(map(wiring_for(game.scenario.rules).heroes.is_lost, state.pack))
    trial.chits_spent = state.totals.chits_spent
    trial.weeks, trial.weeks_housed = state.totals.weeks, state.totals.weeks_housed
    trial.cents = sum(child.wealth for child in state.pack)
    trial.scenes, trial.choices = frozenset(progress.visits), frozenset(progress.chosen)
    trial.slips = frozenset(game.slips)
