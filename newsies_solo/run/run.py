"""A game being played and kept. Front ends talk to this, and to nothing beneath it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.events import ActOpened, Event
from newsies_solo.gm.model.prompts import Option, Prompt, Refused, Topic
from newsies_solo.gm.model.state import Options
from newsies_solo.gm.model.story_error import StoryError
from newsies_solo.gm.story.view import EndingView, ending_view
from newsies_solo.gm.view import View, before_the_opening
from newsies_solo.run import changes
from newsies_solo.run.autosave import Autosave
from newsies_solo.run.bookmark import Bookmark
from newsies_solo.run.changes import Shift
from newsies_solo.run.kept_heroes import things_left_behind
from newsies_solo.run.listing import summary_of
from newsies_solo.run.memory import Memory
from newsies_solo.run.passage import (
    PASSAGE,
    in_its_setting,
    journal_at,
    last_passage,
    latest_at,
    notice,
    own_words,
    own_words_since,
    visible,
)
from newsies_solo.run.position import OPTIONS, options_answer, position_at
from newsies_solo.run.recovery import OpenedSave, account_for, open_run
from newsies_solo.run.rewinding import Landing, Rewinder
from newsies_solo.run.way_back import way_back
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.storage.history import Node
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.storage.save import Answer, Origin, Save, now
from newsies_solo.storage.told import restored, stored
from newsies_solo.wording import pages
from newsies_solo.wording.entries import Entry, Kind
from newsies_solo.wording.narrator import narrate
from newsies_solo.wording.options import echo
from newsies_solo.world.look import Look

_STUCK = Prompt(
    "stuck",
    Topic.MUSTER,
    "The story cannot go on from here.",
    (Option("undo", "Undo", note="back to the last place that has a way on"),),
)
_EARLIER = 60
"""Entries."""
_LONGEST_PASSAGE = 200_000
"""Characters. A longer one is left out of the save, and read from the history."""


class Run:
    """`opening` is what to show first. Every method that moves the game also saves it.

    `game` is for this package. A front end has `prompt`, `view()` and `ending`.
    """

    is_watched = False
    errors: tuple[str, ...] = ()
    """Of a watched run: the faults in its scenario's files."""

    def __init__(self, game: Game, autosave: Autosave, profile: Profile, origin: Origin) -> None:
        self.game, self.profile, self.origin = game, profile, origin
        self.name = ""
        self.decisions = self.undos = 0
        self.opening: list[Entry] = notice(" ".join(profile.warnings))
        self.passage: list[Entry] = []
        """The last passage, and what has followed it."""
        self.stuck = ""
        """Why the story cannot go on from here, if it cannot. The prompt then offers undo."""
        self._autosave, self._history = autosave, autosave.history
        self._memory = Memory(profile, rehearsal=origin.rehearsal)
        self._bookmark = Bookmark(autosave.history, game)
        self._rewinder = Rewinder(autosave.history, game.scenario, autosave.store.library)
        self._met_a_fault = False

    @classmethod
    def new(
        cls,
        store: RunStore,
        profile: Profile,
        game: Game,
        *,
        ironman: bool = False,
        rehearsal: bool = False,
    ) -> Self:
        """Keeps a game that has just been started."""
        origin = Origin.of(game.scenario, now(), ironman=ironman, library=store.library)
        origin = origin.marked(rehearsal=rehearsal or cls.is_watched, watched=cls.is_watched)
        run = cls(game, Autosave(store), profile, origin)
        run.opening += notice(changes.left_out_of(game.scenario))
        run.opening += notice(" ".join(things_left_behind(game.scenario, profile.heroes)))
        run.opening += run._record(game.opening, whole=True)
        return run

    @classmethod
    def resume(
        cls, store: RunStore, profile: Profile, listed: Listed, scenario: Scenario | None = None
    ) -> Self:
        """Raises NewsiesError, and changes nothing, if the run cannot be opened."""
        autosave = Autosave(store, listed.folder, fork=listed.keepsake)
        try:
            opened = open_run(listed.folder, store.library, scenario)
        except BaseException:
            autosave.close()
            raise
        game, began = opened.landing.restored.game, opened.save.origin
        origin = Origin.of(game.scenario, began.began, ironman=began.ironman, library=store.library)
        # A life that is played without the add-on at its path will look for it there again.
        origin = (began if began.add_on and not game.scenario.focus else origin).marked(
            rehearsal=began.rehearsal or cls.is_watched, watched=began.watched or cls.is_watched
        )
        run = cls(game, autosave, profile, origin)
        run._open(listed, opened)
        return run

    @property
    def prompt(self) -> Prompt | None:
        return _STUCK if self.stuck else self.game.prompt

    @property
    def position(self) -> str:
        """It is different after every answer, note and undo, and the same after a resume."""
        return f"{self._bookmark.mark} {self.origin.began.isoformat()}"

    @property
    def way_back(self) -> str | None:
        """The answer that leaves a submenu with nothing changed, if there is one."""
        return way_back(self.game)

    @property
    def title(self) -> str:
        return self.game.scenario.title

    @property
    def look(self) -> Look:
        return self.game.scenario.world.look

    def view(self) -> View:
        return self.game.view()

    def view_before_the_opening(self) -> View:
        """For a run in which nothing has been decided yet."""
        return before_the_opening(self.view(), self.game.scenario)

    @property
    def ending(self) -> EndingView | None:
        found = self.profile.seen.endings.get(self.game.scenario.id, ())
        reached = [self.game.ending] if self.game.ending else []
        return ending_view(self.game.scenario, self.game.state, {*found, *reached})

    @property
    def may_walk_out(self) -> bool:
        return self.ending is not None and not self.ending.why_not_walk_out

    @property
    def options(self) -> dict[str, bool]:
        """The settings that change what is asked or rolled, as they stand in this run."""
        return dict(self.game.state.options)

    @property
    def folder(self) -> Path | None:
        return self._autosave.folder

    @property
    def trouble(self) -> str:
        """Why the run is not being saved, if it is not."""
        return self._autosave.trouble

    def note_where_safe(self, error: Exception) -> None:
        """Adds to a crash's report where the run is kept, unless saving has been failing."""
        if self.folder and not self.trouble:
            error.add_note(f"The run is safe in {self.folder}.")

    def taken_before(self, option_id: str) -> bool:
        """Whether this story choice has been taken in another run, and not yet in this one."""
        return self._memory.taken_before(self.game, option_id)

    def answer(self, answer: str) -> list[Entry]:
        """Raises NewsiesError, with the run as it was, if refused or if it leads to a dead end."""
        prompt, playing = self.prompt, self.game.current
        if prompt is None:
            raise Refused("The story is over.")
        accepted = prompt.accept(answer)
        if self.stuck:
            return self.undo()
        try:
            events = self.game.answer(accepted)
        except StoryError as error:
            self.game = self._bookmark.game_again(self.game.scenario, self._autosave.store.library)
            self._met_a_fault = True
            raise StoryError(
                f"{error} That is a fault in the adventure; try another way, or undo."
            ) from None
        self.decisions += 1
        given = self._bookmark.logged(self.game, prompt.id, accepted)
        if self._bookmark.step_is_over(self.game):
            self._memory.note_step(playing, (*self._bookmark.position.answers, given))
        return self._record(events, given, echo(prompt, accepted))

    def set_option(self, name: str, *, on: bool) -> list[Entry]:
        return self._configure(self.game.state.options.model_copy(update={name: on}))

    def save_as(self, name: str) -> str:
        """Returns what to tell the player. Raises NewsiesError."""
        self._refuse_if_ironman("named saves")
        return self._autosave.keep_as(self._save(), name)

    def as_one_file(self) -> bytes:
        """As it stands, even if the disk has refused it."""
        from newsies_solo.storage.run_file import as_one_file  # Few games need zipfile.

        return as_one_file(self._save(), self._history)

    def write(self, words: str) -> list[Entry]:
        """Puts the player's own words in the journal. Raises NewsiesError."""
        return self._record([], echoed=[own_words(words)])

    def undo(self) -> list[Entry]:
        """Takes back the last answer. Returns the passage that now stands. Raises NewsiesError."""
        # A fault in the adventure is not to cost even an ironman the run.
        if not (self.stuck or self._met_a_fault):
            self._refuse_if_ironman("undo")
        return self._go_back(self._rewinder.one_answer_back(self._bookmark.mark))

    def acts(self) -> list[tuple[int, str]]:
        """Those that can be begun again, in order: a mark for `restart_act`, and the title."""
        nodes = self._history.acts_before(self._bookmark.mark)
        return [(node.id, title) for node in nodes for title in node.acts[-1:]][::-1]

    def restart_act(self, mark: int) -> list[Entry]:
        self._refuse_if_ironman("undo")
        return self._go_back(self._rewinder.back_to(mark))

    def journal(self) -> list[Entry]:
        """Everything that has been told on the way here, secrets included."""
        return journal_at(self._history, self._bookmark.mark, self.passage)

    def ledger_entries(self) -> list[Entry]:
        """Just the journal's days and ledger lines, found without reading the rest."""
        kinds = (Kind.DAY, Kind.LEDGER, Kind.FOLDED_LEDGER)
        return self._history.told_before(self._bookmark.mark, kinds)

    def latest(self, count: int) -> list[Entry]:
        """The end of the journal, as the player saw it."""
        return latest_at(self._history, self._bookmark.mark, count) or self.passage

    def before_the_passage(self, shown: Sequence[Entry]) -> list[Entry]:
        """Something to scroll back through, above what is `shown` after a resume or an undo."""
        latest, count = self.latest(_EARLIER), len(self.passage)
        earlier = latest[:-count] if count and latest[-count:] == self.passage else []
        # The same words may have been told twice, so the passage's own copy does not count.
        while earlier and shown.count(earlier[-1]) > self.passage.count(earlier[-1]):
            earlier.pop()
        return earlier

    def close(self) -> None:
        self._autosave.close()

    def _open(self, listed: Listed, opened: OpenedSave) -> None:
        save, landing, _ = opened
        self.name = "" if listed.keepsake else save.name
        self.decisions, self.undos = save.decisions, save.undos
        self._bookmark.number_after(save.entry)
        if save.firsts is None:
            self._memory.claim(self._history.every_answer())
        self._memory.firsts.update(save.firsts or ())
        passage = [restored(told) for told in save.shown] if landing.mark == save.entry else []
        self.opening += pages.recap(self.view()) + self._take_up(landing, passage)
        self.opening += notice(account_for(opened, listed))
        if position_at(self._history, self._bookmark.mark) is None:
            self._bridge_the_gap()
        if opened.mended:
            self.opening += self._record_arrival(landing)
        else:
            self.opening += notice(self._keep())

    def _take_up(self, landing: Landing, passage: list[Entry]) -> list[Entry]:
        """Stands at a stored position. Returns what the player needs to see of it."""
        self.game, self.stuck = landing.restored.game, landing.stuck
        self._bookmark.move_to(landing)
        if not passage and (node := next(self._history.path_to(landing.mark), None)):
            self.decisions = node.decisions
            passage = last_passage(latest_at(self._history, landing.mark, PASSAGE))
        setting, self.passage = in_its_setting(
            self._history, self._bookmark.mark, self.game.state, passage
        )
        return setting + self.passage

    def _go_back(self, landing: Landing) -> list[Entry]:
        options, self.undos = self.game.state.options, self.undos + 1
        written = own_words_since(self._history, self._bookmark.mark, landing.mark)
        shown = self._take_up(landing, [])
        change = landing.restored.change
        shown += notice(changes.report(change and change.without_add_ons, self.game))
        shown += self._record_arrival(landing)
        # Going back takes away decisions, and never what the player wrote.
        if written:
            self._record([], echoed=written)
        return shown + self._configure(options)

    def _record_arrival(self, landing: Landing) -> list[Entry]:
        """Returns what happens on arriving, if an edit has led somewhere that is new."""
        change = landing.restored.change
        events = self.game.opening if change and change.shift is not Shift.NONE else []
        if events:
            self._bookmark.forget_the_scenes()
        return self._record(events, whole=change is not None)

    def _configure(self, options: Options) -> list[Entry]:
        if options == self.game.state.options or self.game.prompt is None:
            return []
        self.game.configure(options)
        return self._record([], self._bookmark.logged(self.game, OPTIONS, options_answer(options)))

    def _bridge_the_gap(self) -> None:
        """Joins the position in the save to whatever is left of a damaged history."""
        self._bookmark.fall_back()
        self._add_node(
            notice("Part of this run's history is lost here.") + self.passage, whole=True
        )

    def _refuse_if_ironman(self, what: str) -> None:
        if self.origin.ironman:
            raise NewsiesError(f"An ironman run has no {what}.")

    def _record(
        self,
        events: Sequence[Event],
        answer: Answer | None = None,
        echoed: Sequence[Entry] = (),
        *,
        whole: bool = False,
    ) -> list[Entry]:
        """Puts what has happened into words, into the history and into the save."""
        told = [*echoed, *narrate(events, self.game.state.seed + self.decisions)]
        acts = tuple(one.title for one in events if isinstance(one, ActOpened) and one.act)
        self._add_node(told, answer, acts, whole=whole)
        self.passage = last_passage(self.passage + visible(told)) if told else self.passage
        self._met_a_fault = False
        warning = self._keep()
        return visible(told) + self._memory.note(self.game, events) + notice(warning)

    def _add_node(
        self,
        told: list[Entry],
        answer: Answer | None = None,
        acts: tuple[str, ...] = (),
        *,
        whole: bool = False,
    ) -> None:
        """A `whole` node holds its position without the help of its parent."""
        node = Node(
            id=self._bookmark.next_id,
            origin=self.origin if whole else None,
            name=self.name,
            decisions=self.decisions,
            undos=self.undos,
            acts=acts,
            answer=answer,
            shown=tuple(map(stored, told)),
        )
        self._bookmark.add(self.game, node)

    def _keep(self) -> str:
        return self._autosave.keep(self._save())

    def _save(self) -> Save:
        short = sum(len(one.text) for one in self.passage) <= _LONGEST_PASSAGE
        return Save(
            name=self.name,
            played=now(),
            decisions=self.decisions,
            undos=self.undos,
            entry=self._bookmark.mark,
            origin=self.origin,
            summary=summary_of(self.game),
            shown=[stored(one) for one in self.passage] if short else [],
            answers=list(self._bookmark.position.answers),
            topic=self.game.prompt.topic.value if self.game.prompt else "",
            firsts=sorted(self._memory.firsts),
            checkpoint=self._bookmark.position.checkpoint,
        )
