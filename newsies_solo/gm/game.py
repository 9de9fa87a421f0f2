"""The one door into the game."""

import json
from collections.abc import Collection, Mapping, Sequence
from hashlib import blake2b
from random import SystemRandom
from typing import Any, Self

from newsies_solo.gm import step
from newsies_solo.gm.city.add_ons import take_stock
from newsies_solo.gm.city.bygones import as_a_bygone
from newsies_solo.gm.context.allowance import Allowance
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.creation.choose_pack import gather
from newsies_solo.gm.facts.reader import FactReader
from newsies_solo.gm.misfits import forget_places_left
from newsies_solo.gm.model.events import Event
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Refused
from newsies_solo.gm.model.state import Frame, Options, Progress, State
from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.gm.view import View, view_of
from newsies_solo.gm.wiring.choosing import wiring_for
from newsies_solo.rules.dice import Dice, KeyedDice
from newsies_solo.rules.rumors import Truth
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.qualified import add_on_of
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.loading.library import Library, players_library
from newsies_solo.world.models import Hero

Checkpoint = dict[str, Any]
SEEDS = 1_000_000
_NOT_DIGESTED: dict[str, Any] = {
    **dict.fromkeys(("goal", "souvenirs", "outcome", "misfits"), True),
    "pack": {
        "__all__": {
            "trades": True,
            "ailment": {"wear"},
            "worked_late_on": True,
            "factions": {"__all__": {"name", "titles"}},
            "knacks": {"__all__": {"name"}},
            "course": {"name"},
            "secrets_learned": True,
        }
    },
    # Older saves have digests that were taken without these.
    "progress": {"__all__": {"last_roll", "last_chosen"}},
    "life": {
        "circumstances",
        "week_reckoned",
        "pursuits_known",
        "customs",
        "add_ons",
        "add_ons_away",
        "add_on_editions",
        "editions",
        "titles",
        "missing",
    },
}


def first_state(
    scenario: Scenario, pack: Sequence[str | Hero] | None = None, seed: int | None = None
) -> State:
    start, give_luck = scenario.manifest.start, wiring_for(scenario.rules).heroes.give_luck
    state = State(
        seed=SystemRandom().randrange(SEEDS) if seed is None else seed,
        clock=start.at,
        place=start.place,
        weather=start.weather,
        pack=[] if pack is None else gather(scenario.world, pack, give_luck),
        stack=[Frame(scenario=scenario.id, scene=start.scene)],
        progress={scenario.id: Progress.begun(start.at.date())},
    )
    take_stock(state, scenario)
    return state


def walked_out(ended: State, city: Scenario) -> State:
    """The start of a life for a pack that has finished an adventure, with all that it has."""
    state = first_state(city, seed=ended.seed)
    kept = ended.model_copy(deep=True)
    state.pack, state.life, state.options = kept.pack, kept.life, kept.options
    state.clock, state.weather, state.bundles = kept.clock, kept.weather, kept.bundles
    state.souvenirs = kept.souvenirs
    state.misfits = [one for one in kept.misfits if one.scenario in ("", city.id)]
    take_stock(state, city)
    state.progress[city.id] = kept.progress.get(city.id) or Progress.begun(kept.today)
    return state


def _resumed(procedure: Procedure[None], answer: str) -> Prompt | None:
    """Its next question, or None if it has finished."""
    try:
        return procedure.send(answer)
    except StopIteration:
        return None


class Game:
    """A story being played. It waits at `prompt`, which is None once the story has ended."""

    def __init__(
        self,
        scenario: Scenario,
        state: State,
        *,
        dice: Dice | None = None,
        saved: bool = True,
        halted: bool = False,
        odds_on_request: bool = False,
        library: Library | None = None,
        held_back: Collection[str] = (),
    ) -> None:
        """Plays on from a state that stands between steps.

        An unsaved game takes no checkpoints. A halted one is only to be looked at.
        With `odds_on_request`, an option may lack its odds until `request_odds` is called.
        The deadlines that are `held_back` wait for the next checkpoint.
        """
        library = (library or players_library()).around(scenario)
        self.scenario, self.library = scenario, library
        self.state = state
        self.prompt: Prompt | None = None
        self.checkpoint: Checkpoint = {}
        """The state before the step that is waiting or, if that is a quiet one, an earlier step."""
        self._saved, self._odds_on_request = saved, odds_on_request
        dice, wiring = dice or KeyedDice(state.seed), wiring_for(scenario.rules)
        self._context = Context(scenario, state, dice, library, wiring, FactReader)
        self._context.held_back = held_back
        self._step: Procedure[None] | None = None
        self.opening = [] if halted else self._advance(None)
        """What happened before the first prompt."""

    @classmethod
    def start(
        cls,
        scenario: Scenario,
        pack: Sequence[str | Hero] | None = None,
        *,
        seed: int | None = None,
        options: Options | None = None,
        rumors: Mapping[str, Truth] | None = None,
        dice: Dice | None = None,
        saved: bool = True,
        odds_on_request: bool = False,
        library: Library | None = None,
        endings_found: Sequence[str] = (),
    ) -> Self:
        """With no pack, the first prompt asks for one. A sequel asks among `endings_found`."""
        state = first_state(scenario, pack, seed)
        state.options = options.model_copy() if options else Options()
        state.endings_found = list(endings_found)
        state.progress[scenario.id].rumors.update(rumors or {})
        return cls(
            scenario,
            state,
            dice=dice,
            saved=saved,
            odds_on_request=odds_on_request,
            library=library,
        )

    @property
    def current(self) -> Scenario:
        """The scenario being played now: an adventure within a life, or the city in free time."""
        return self._context.scenario

    @property
    def mode(self) -> Mode:
        return self._context.mode

    @property
    def ending(self) -> str | None:
        return self.state.ending

    @property
    def won(self) -> bool:
        return self.state.outcome is not None and self.state.outcome.won

    @property
    def slips(self) -> list[str]:
        """Where the text has spoken of somebody who was not there."""
        return self._context.slips

    @property
    def right_answers(self) -> list[str]:
        """To the riddle that is being asked, for a playtest."""
        return self._context.right_answers

    @property
    def deadlines_met(self) -> list[str]:
        """Those that have broken into play since this game was opened, in order."""
        return list(self._context.broke_in)

    def answer(self, answer: str) -> list[Event]:
        """An option's id, or what was asked for. Raises Refused, and changes nothing, if wrong."""
        if self.prompt is None:
            raise Refused("The story is over.")
        return self._advance(self.prompt.accept(answer))

    def request_odds(self, only: str | None = None) -> Prompt:
        """The waiting prompt, from now on with the odds of every option, or of this one."""
        assert self.prompt is not None
        self.prompt = self.prompt.with_odds(only)
        return self.prompt

    def with_odds(self, option: Option) -> Option:
        """One of the waiting prompt's options, as `request_odds` leaves it."""
        if not option.pending:
            return option
        return self.request_odds(option.id).option(option.id) or option

    def configure(self, options: Options) -> None:
        """Takes effect from the next thing that the game master does."""
        self.state.options = options.model_copy()

    def stop_needlessly(self, *, on: bool) -> None:
        """To replay answers from the first release, which stopped for any favor at all."""
        self._context.stops_needlessly = on

    def holds(self, condition: Condition | None) -> bool:
        """For a condition of the scenario that is being played now."""
        return self._context.holds(condition)

    def life_to_come(self, city: Scenario) -> State:
        """The pack as it has `walked_out`, with this adventure kept in its notebook."""
        state = walked_out(self.state, city)
        state.life.bygones.append(as_a_bygone(self._context))
        return state

    def view(self) -> View:
        self._context.only_looking = True
        try:
            return view_of(self._context)
        finally:
            self._context.only_looking = False

    def digest(self) -> str:
        """Changes with anything in the state but its wording."""
        plain = self.state.model_dump(mode="json", exclude_defaults=True, exclude=_NOT_DIGESTED)
        for progress in plain["progress"].values() if self.state.life.add_ons else ():
            # Installing an add-on rolls its rumors, which must not spoil the replay of a step.
            rumors = progress.pop("rumors", {})
            if rumors := {name: truth for name, truth in rumors.items() if not add_on_of(name)}:
                progress["rumors"] = rumors
        return blake2b(json.dumps(plain, sort_keys=True).encode(), digest_size=6).hexdigest()

    def _wants_a_checkpoint(self) -> bool:
        """If a quiet step does ask, the last checkpoint and the answers since still lead to it."""
        return not (self.checkpoint and step.is_quiet_step(self._context))

    def _advance(self, answer: str | None) -> list[Event]:
        self.prompt, context = None, self._context
        context.allowance = Allowance(self.state.clock)
        for _ in range(limits.STEPS_WITHOUT_A_PROMPT):
            if self._step is None:
                if self._saved and self._wants_a_checkpoint():
                    if self.checkpoint:
                        context.held_back = ()
                    self.checkpoint = self.state.model_dump(mode="json", exclude_defaults=True)
                if self.state.ending:
                    break
                self._step = step.step(context)
                self.prompt = next(self._step, None)
            else:
                self.prompt = _resumed(self._step, answer or "")
            if self.prompt:
                break
            self._step = None
            if self.state.misfits:
                forget_places_left(self.state)
        else:
            raise StoryError(
                f"The story went {limits.STEPS_WITHOUT_A_PROMPT:,} steps without a choice, "
                f"around the scene {context.frame.scene!r}."
            )
        if self.prompt:
            self.prompt = self.prompt.priced_in(context.money)
            if not self._odds_on_request:
                self.request_odds()
        events = context.events.copy()
        context.events.clear()
        return events
