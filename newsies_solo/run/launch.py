"""Starting a run, as the command line or a title screen asks for it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.creation.choose_pack import Recruit, pack_led_by
from newsies_solo.gm.game import Game, first_state
from newsies_solo.gm.model.life import Life
from newsies_solo.gm.model.mystery import Case
from newsies_solo.gm.model.state import State
from newsies_solo.run.kept_heroes import at_home_in
from newsies_solo.run.run import Run
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.add_ons.finding import id_of
from newsies_solo.scenario.loading.library import Library
from newsies_solo.scenario.problems import ScenarioError
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed, RunStore


def build_validators() -> None:
    """pydantic would at their first use. Parts go first, or the whole would work them out too."""
    for model in (Case, Life, State):
        model.model_rebuild()


def walk_out(store: RunStore, ended: Run) -> Run:
    """A new run, in which the pack of one that has ended goes on living. Raises NewsiesError."""
    ending = ended.ending
    if why_not := ending.why_not_walk_out if ending else "the adventure is not over":
        raise NewsiesError(f"The pack cannot walk out into the city: {why_not}.")
    city = _city_after(ended.game.scenario, store.library)
    game = Game(city, ended.game.life_to_come(city), library=store.library)
    return Run.new(
        store, ended.profile, game, ironman=ended.origin.ironman, rehearsal=ended.origin.rehearsal
    )


def _city_after(adventure: Scenario, library: Library) -> Scenario:
    """With the add-on that it carries, even if that is not installed. The run keeps its path."""
    if add_on := library.add_on_beside(adventure):
        with suppress(ScenarioError):
            return library.load(add_on)
    # A broken add-on is left out, and the life says so.
    return library.around(adventure).scenario(library.city)


def as_if_installed(store: RunStore, adventure: Scenario) -> tuple[RunStore, Scenario]:
    """The same runs, with a library that has this adventure; and its city. Raises NewsiesError."""
    if adventure.world.is_own:
        raise NewsiesError(f"{adventure.title} has a world of its own, so no life can offer it.")
    library = store.library
    if library.path_of(adventure) and not adventure.is_a_life:
        if adventure.id in library.shipped:
            raise NewsiesError(f"{adventure.id!r} comes with the game. Rename this folder.")
        if (add_on := library.add_on_beside(adventure)) and id_of(add_on) == adventure.id:
            return store, library.load(add_on)
        folders = {**library.folders, adventure.id: adventure.folder}
        library = replace(library, folders=folders, installed=library.installed | {adventure.id})
    return RunStore(store.folder, library), library.scenario(library.city)


def as_edited(store: RunStore, scenario: Scenario, *, in_a_life: bool) -> tuple[RunStore, Scenario]:
    """The runs and what to play, with all that it leads into read anew. Raises NewsiesError."""
    store = RunStore(store.folder, store.library.afresh())
    return as_if_installed(store, scenario) if in_a_life else (store, scenario)


def _pack_of(scenario: Scenario, hero: str, profile: Profile) -> Sequence[Recruit]:
    try:
        return pack_led_by(scenario.world, hero, at_home_in(scenario, profile.heroes))
    except NewsiesError:
        if not profile.hero_faults:
            raise
    faults = " ".join(profile.hero_faults)
    raise NewsiesError(f"{hero[:80]!r} is not among the heroes that can be read. {faults}")


@dataclass(frozen=True)
class NewGame:
    """With no hero, the game asks. `at` and `settings` are an author's way in."""

    scenario: Scenario
    hero: str | None = None
    seed: int | None = None
    own_dice: bool = False
    ironman: bool = False
    at: str | None = None
    settings: dict[str, str] = field(default_factory=dict)
    offer_of: Scenario | None = None
    """The adventure whose offer a life is to begin with."""
    alone: bool = False
    """The hero has no friends."""

    @property
    def is_a_rehearsal(self) -> bool:
        return bool(self.at is not None or self.settings or self.offer_of)

    @property
    def title(self) -> str:
        return self.scenario.title

    @property
    def blurb(self) -> str:
        return self.scenario.manifest.blurb

    def game(self, profile: Profile, library: Library) -> Game:
        """Raises NewsiesError for an unknown hero, scene or variable."""
        pack = _pack_of(self.scenario, self.hero, profile) if self.hero is not None else None
        state = first_state(self.scenario, pack[:1] if pack and self.alone else pack, self.seed)
        state.roster = [] if pack else at_home_in(self.scenario, profile.heroes)
        state.options = profile.settings.options
        state.options.own_dice |= self.own_dice
        if earlier := self.scenario.manifest.follows:
            state.endings_found = list(profile.seen.endings.get(earlier, ()))
        if self.is_a_rehearsal:
            # Not at the top: a player's start needs none of it.
            from newsies_solo.gm.start_at import start_at, start_at_the_offer

            if self.offer_of:
                start_at_the_offer(state, self.scenario, self.offer_of)
            start_at(state, self.scenario, self.at, self.settings, library)
        return Game(self.scenario, state, library=library)

    def check(self, store: RunStore, profile: Profile) -> None:
        """Raises NewsiesError if it could not be started."""
        self.game(profile, store.library)

    def start(self, store: RunStore, profile: Profile) -> Run:
        game = self.game(profile, store.library)
        return Run.new(store, profile, game, ironman=self.ironman, rehearsal=self.is_a_rehearsal)

    def go_on(self, store: RunStore, profile: Profile, unfinished: Listed) -> Run:
        """Continues a run instead, with real dice if they were asked for."""
        run = Run.resume(store, profile, unfinished, self.scenario)
        if self.own_dice:
            run.opening += run.set_option("own_dice", on=True)
        return run
