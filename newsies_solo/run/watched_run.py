"""A run that follows its author's edits."""

from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.run import changes
from newsies_solo.run.bookmark import Bookmark
from newsies_solo.run.launch import NewGame, as_edited
from newsies_solo.run.passage import in_its_setting, notice
from newsies_solo.run.position import OPTIONS, options_of
from newsies_solo.run.retelling import Reteller, Retelling
from newsies_solo.run.run import Run
from newsies_solo.run.watch import Broken, News, Warned
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.wording.entries import Entry, Kind, entry

_AS_IT_WAS_TOLD = "The way here cannot be played again, so the passage is as it was first told."


class Update(NamedTuple):
    """What to show after an edit. A `passage` takes the place of the one that is showing."""

    passage: list[Entry] | None
    notices: list[Entry]
    unchanged: int = 0
    """So many entries, at the passage's start, are as they were."""


class _Place(NamedTuple):
    mark: int
    scenario: str
    scene: str
    ending: str | None


class WatchedRun(Run):
    """While there are `errors`, a front end shows them and takes no answers."""

    is_watched = True
    in_a_life = False
    """What is edited is an adventure that this life offers."""
    _beginning: tuple[NewGame, Profile] | None = None
    """None if the run's opening cannot be played again."""
    _news_taken = 0
    _edited = False
    _displaced: tuple[int, _Place] | None = None
    """The mark at which an edit left the run, and where it stood before."""

    @property
    def position(self) -> str:
        """An edit may change the question without moving the run."""
        return f"{super().position} {self._news_taken}"

    def take_in(self, news: News) -> Update:
        self._news_taken += 1
        if isinstance(news, Warned):
            # A dead end is met in play, where it has no line. The warning of it does.
            self.errors += tuple(news.warnings) if self.errors else ()
            return Update(None, [entry(Kind.NOTICE, f"Warning: {one}") for one in news.warnings])
        if isinstance(news, Broken):
            self.errors = tuple(news.errors)
            return Update(None, [])
        place, before = self._place(), self._as_it_stands()
        # So that to take an edit back is to get the place back.
        if self._displaced and self._displaced[0] == place.mark:
            place = self._displaced[1]
        try:
            passage, said = self._retell(self._turn_to(news.scenario), place)
        except NewsiesError as error:
            self.errors = (str(error),)
            return Update(None, [])
        self.errors, self._edited = (), True
        self._displaced = self._bookmark.mark, place
        notices = notice(" ".join(filter(None, ["Reloaded.", *said])))
        return Update(passage, notices, len(list(takewhile(before.__contains__, passage))))

    def _turn_to(self, edited: Scenario) -> Scenario:
        """Returns what is now to be played: for an adventure in a life, the city."""
        self._autosave.store, played = as_edited(
            self._autosave.store, edited, in_a_life=self.in_a_life
        )
        if self.in_a_life and self._beginning:
            self._beginning = replace(self._beginning[0], offer_of=edited), self._beginning[1]
        return played

    def began_as(self, new_game: NewGame) -> None:
        """With the settings and the kept heroes of this moment, since play may change both."""
        profile = copy(self.profile)
        profile.settings = profile.settings.model_copy()
        self._beginning = new_game, profile

    def may_have_begun_as(self, guess: NewGame) -> None:
        """A save does not say how its run was started. The guess is kept if it begins alike."""
        library = self._autosave.store.library
        with suppress(NewsiesError):
            roots = (
                node.id for node in self._history.path_to(self._bookmark.mark) if not node.parent
            )
            first = self._rewinder.back_to(next(roots, None)).restored.game
            hero = first.state.pack[0].id if first.state.pack else None
            alone = len(first.state.pack) == 1
            guess = replace(guess, hero=hero, seed=first.state.seed, alone=alone)
            if guess.game(self.profile, library).digest() == first.digest():
                self.began_as(guess)

    def catch_up(self) -> None:
        """For a run that has been resumed, whose passage may be from before an edit."""
        self._edited, old = True, self._as_it_stands()
        places = (slice(first, first + len(old)) for first in range(len(self.opening)))
        if place := next((one for one in places if self.opening[one] == old), None):
            self.opening[place] = self._in_the_new_words(old)

    def undo(self) -> list[Entry]:
        return self._in_the_new_words(super().undo())

    def restart_act(self, mark: int) -> list[Entry]:
        return self._in_the_new_words(super().restart_act(mark))

    def _in_the_new_words(self, shown: list[Entry]) -> list[Entry]:
        """The history has a passage as it was first told. An undo is never to lead elsewhere."""
        place = self._place()
        with suppress(StoryError):
            plan = self._plan(self.game.scenario, place) if self._edited else None
            if plan and not plan.untaken and plan.scene == place.scene:
                said = self._follow(plan)
                return self._as_it_stands() + notice(said)
        return shown

    def _place(self) -> _Place:
        frame = self.game.state.stack[-1]
        return _Place(self._bookmark.mark, frame.scenario, frame.scene, self.game.ending)

    def _plan(self, scenario: Scenario, place: _Place) -> Retelling | None:
        opening = partial(self._opening_of, scenario)
        reteller = Reteller(self._history, scenario, self._autosave.store.library, opening)
        return reteller.plan(place.mark, f"{place.scenario}/{place.scene}")

    def _opening_of(self, scenario: Scenario) -> Game | None:
        if self._beginning is None:
            return None
        new_game, profile = self._beginning
        again = replace(new_game, scenario=scenario, seed=self.game.state.seed)
        try:
            return again.game(profile, self._autosave.store.library)
        except StoryError:
            raise
        except NewsiesError:
            return None

    def _retell(self, scenario: Scenario, place: _Place) -> tuple[list[Entry], list[str]]:
        """Raises NewsiesError with the run as it was."""
        rewinder = self._rewinder._replace(scenario=scenario, library=self._autosave.store.library)
        if plan := self._plan(scenario, place):
            self._rewinder = rewinder
            said = [self._follow(plan), self._whereabouts(place, plan)]
            return self._as_it_stands(), said
        landing = rewinder.back_to(place.mark)
        if landing.stuck:
            raise StoryError(landing.stuck)
        self._rewinder = rewinder
        self._take_up(landing, [])
        self._record_arrival(landing)
        change = landing.restored.change
        old_words = "" if change and change.mended.lost else _AS_IT_WAS_TOLD
        return self._as_it_stands(), [changes.report(change, self.game), old_words]

    def _follow(self, plan: Retelling) -> str:
        """Returns what the edit has set aside, or brought back."""
        options, start, change = self.game.state.options, plan.start, None
        if isinstance(start, Game):
            self.game, self._bookmark = start, Bookmark(self._history, start)
            self.decisions, self.passage, self.stuck = 0, [], ""
            self._record(start.opening, whole=True)
        else:
            self._take_up(start, [])
            if change := start.restored.change:
                self._record_arrival(start)
        for one in plan.answers:
            if one.prompt == OPTIONS:
                self._configure(options_of(one))
            else:
                self.answer(one.answer)
        self._configure(options)
        self._keep()
        return changes.report(change, self.game)

    def _as_it_stands(self) -> list[Entry]:
        setting, self.passage = in_its_setting(
            self._history, self._bookmark.mark, self.game.state, self.passage
        )
        return setting + self.passage

    def _whereabouts(self, before: _Place, plan: Retelling) -> str:
        """Nothing, unless the edit has moved the story."""
        now, playing = self._place(), self.game.current
        here = f"the ending {now.ending!r}" if now.ending else f"the scene {now.scene!r}"
        scene = (
            playing.scene_called(before.scene) if playing.id == before.scenario else before.scene
        )
        if scene is None:
            return f"The scene {before.scene!r} is gone, so you are at {here}."
        if plan.untaken:
            echoes = [one.text for one in plan.untaken.entries if one.kind is Kind.ANSWER]
            what = f"“{echoes[0]}”" if echoes else "The answer that you gave"
            return f"{what} can no longer be chosen there, so you are at {here}."
        if (scene, before.ending) != (now.scene, now.ending):
            return f"The same answers, with the same dice, now lead to {here}."
        return ""
