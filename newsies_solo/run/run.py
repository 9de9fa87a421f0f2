"""A game being played and kept. Front ends talk to this, and to nothing beneath it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from newsies_solo.errors import NewsiesError
from newsies_solo.gm.events import ActOpened, Event, HeroMade
from newsies_solo.gm.game import Game
from newsies_solo.gm.play import StoryError
from newsies_solo.gm.prompts import Prompt, Refused
from newsies_solo.gm.state import Options
from newsies_solo.run.keeper import Keeper
from newsies_solo.run.position import OPTIONS, Position, options_answer, position_at, restore
from newsies_solo.run.recovery import open_run
from newsies_solo.run.tips import tips_for
from newsies_solo.scenario.catalog import path_of
from newsies_solo.scenario.models import Scenario
from newsies_solo.storage import files
from newsies_solo.storage.history import History, Node
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.save import (
    FORMAT,
    SAVE_FILE,
    Answer,
    Origin,
    Save,
    Summary,
    now,
    restored,
    stored,
)  # fmt: skip
from newsies_solo.storage.shelf import Listed, Shelf
from newsies_solo.wording import pages
from newsies_solo.wording.entries import Entry, Kind, entry
from newsies_solo.wording.narrator import narrate
from newsies_solo.wording.options import echo

PASSAGE = 24
"""The most entries that a save keeps of what was last shown."""


def notice(words: str) -> list[Entry]:
    return [entry(Kind.NOTICE, words)] if words else []


def visible(entries: Iterable[Entry]) -> list[Entry]:
    return [one for one in entries if one.kind is not Kind.SECRET]


def journal_at(history: History, mark: int, last_passage: list[Entry]) -> list[Entry]:
    nodes = list(history.path_to(mark))
    whole = [restored(told) for node in reversed(nodes) for told in node.shown]
    if nodes and nodes[-1].parent is None:
        return whole
    return notice("The earlier part of this run's history is lost.") + (whole or last_passage)


class Run:
    """`opening` is what to show first. Every method that moves the game also saves it."""

    def __init__(self, game: Game, keeper: Keeper, profile: Profile, origin: Origin) -> None:
        self.game, self.profile, self.origin = game, profile, origin
        self.name = ""
        self.decisions = self.undos = 0
        self.opening: list[Entry] = notice(" ".join(profile.warnings))
        self.passage: list[Entry] = []
        """The last passage, and what has followed it."""
        self._keeper = keeper
        self._entry: int | None = None
        self._newest = keeper.history.newest_id()
        self._position = Position(game.checkpoint)
        self._taken_before = {name: set(taken) for name, taken in profile.seen.choices.items()}

    @classmethod
    def new(cls, shelf: Shelf, profile: Profile, game: Game, *, ironman: bool = False) -> Self:
        """Keeps a game that has just been started."""
        scenario = game.scenario
        origin = Origin(scenario=scenario.id, path=path_of(scenario), began=now(), ironman=ironman)
        run = cls(game, Keeper(shelf), profile, origin)
        run.opening += run._record(None, [], game.opening, fresh=True)
        return run

    @classmethod
    def resume(
        cls, shelf: Shelf, profile: Profile, listed: Listed, scenario: Scenario | None = None
    ) -> Self:
        """Raises NewsiesError, and changes nothing, if the run cannot be opened."""
        keepsake = listed.keepsake
        keeper = Keeper(shelf, listed.folder, fork=keepsake)
        try:
            save, (game, answers, mended), damage = open_run(listed.folder, scenario)
        except BaseException:
            keeper.close()
            raise
        origin = save.origin.model_copy(update={"path": path_of(game.scenario)})
        run = cls(game, keeper, profile, origin)
        run.name, run.decisions, run.undos = (
            "" if keepsake else save.name,
            save.decisions,
            save.undos,
        )
        run._entry, run._newest = save.entry, max(run._newest, save.entry)
        run._position = Position(game.checkpoint, answers)
        run.passage = [restored(told) for told in save.shown] or _last_passage(run.latest(PASSAGE))
        run.opening += pages.recap(game.view()) + run.passage
        if damage or mended:
            why = "damaged" if damage else "outdated"
            kept = None if keepsake else files.set_aside(listed.folder / SAVE_FILE, why)
            words = [damage and f"{damage} Play goes on from the last good position.", mended]
            words.append(f"The old file is kept as {kept}." if kept else "")
            run.opening += notice(" ".join(filter(None, words)))
        if keepsake:
            run.opening += notice(f"This is a new run from {listed.name}, which stays as it was.")
        if position_at(keeper.history.path_to(save.entry)) is None:
            run._bridge_the_gap()
        if mended:
            run.opening += run._record(None, [], game.opening, fresh=True)
        else:
            run.opening += notice(run._keep())
        return run

    @property
    def prompt(self) -> Prompt | None:
        return self.game.prompt

    @property
    def folder(self) -> Path | None:
        return self._keeper.folder

    @property
    def trouble(self) -> str:
        """Why the run is not being saved, if it is not."""
        return self._keeper.trouble

    def note_where_safe(self, error: Exception) -> None:
        """Adds to a crash's report where the run is kept, unless saving has been failing."""
        if self.folder and not self.trouble:
            error.add_note(f"The run is safe in {self.folder}.")

    def taken_before(self, option_id: str) -> bool:
        """Whether this story choice had been taken, in some run, before this sitting began."""
        playing, scenes = self.game.current.id, self.game.current.encounters
        if self.game.current.manifest.campaign and option_id.partition(".")[0] not in scenes:
            return False
        chosen = self.game.state.progress[playing].chosen
        return option_id in self._taken_before.get(playing, ()) and option_id not in chosen

    def answer(self, answer: str) -> list[Entry]:
        """Raises NewsiesError, with the run as it was, if refused or if it leads to a dead end."""
        prompt = self.game.prompt
        if prompt is None:
            raise Refused("The story is over.")
        accepted = prompt.accept(answer)
        try:
            events = self.game.answer(accepted)
        except StoryError as error:
            self.game = restore(self.game.scenario, self._position).game
            raise StoryError(
                f"{error} That is a fault in the adventure; try another way."
            ) from None
        self.decisions += 1
        return self._record((prompt.id, accepted), echo(prompt, accepted), events)

    def configure(self, options: Options) -> list[Entry]:
        if options == self.game.state.options or self.game.ending:
            return []
        self.game.configure(options)
        return self._record((OPTIONS, options_answer(options)), [], [])

    def save_as(self, name: str) -> str:
        """Returns what to tell the player. Raises NewsiesError."""
        self._refuse_if_ironman("named saves")
        return self._keeper.keep_as(self._save(), name)

    def undo(self) -> list[Entry]:
        """Takes back the last answer. Returns the passage that now stands. Raises NewsiesError."""
        self._refuse_if_ironman("undo")
        answered = (n for n in self._path() if n.answer and n.answer.prompt != OPTIONS)
        last = next(answered, None)
        return self._go_back_to(last.parent if last else None)

    def acts(self) -> list[tuple[int, str]]:
        """Those that can be begun again, in order: a mark for `restart_act`, and the title."""
        return [(node.id, title) for node in self._path() for title in node.acts[-1:]][::-1]

    def restart_act(self, mark: int) -> list[Entry]:
        self._refuse_if_ironman("undo")
        return self._go_back_to(mark)

    def journal(self) -> list[Entry]:
        """Everything that has been told on the way here, secrets included."""
        return journal_at(self._keeper.history, self._entry or 0, self.passage)

    def latest(self, count: int) -> list[Entry]:
        """The end of the journal, as the player saw it."""
        backwards = (restored(told) for node in self._path() for told in reversed(node.shown))
        seen = (one for one in backwards if one.kind is not Kind.SECRET)
        return list(islice(seen, count))[::-1] or self.passage

    def endings_found(self) -> list[str]:
        return self.profile.seen.endings.get(self.game.scenario.id, [])

    def close(self) -> None:
        self._keeper.close()

    def _path(self) -> Iterator[Node]:
        return self._keeper.history.path_to(self._entry or 0)

    def _bridge_the_gap(self) -> None:
        """Joins the position in the save to whatever is left of a damaged history."""
        history, lost = self._keeper.history, self._entry or 0
        last = next((node.id for node in history.newest_first() if node.id < lost), None)
        self._entry = self._newest = self._newest + 1
        told = notice("Part of this run's history is lost here.") + self.passage
        history.add(
            Node(
                id=self._entry,
                parent=last,
                origin=self.origin,
                decisions=self.decisions,
                undos=self.undos,
                shown=tuple(map(stored, told)),
                checkpoint=self._position.checkpoint,
                since=self._position.answers,
            )
        )

    def _refuse_if_ironman(self, what: str) -> None:
        if self.origin.ironman:
            raise NewsiesError(f"An ironman run has no {what}.")

    def _go_back_to(self, mark: int | None) -> list[Entry]:
        history, options = self._keeper.history, self.game.state.options
        position = None if mark is None else position_at(history.path_to(mark))
        if mark is None or position is None:
            raise NewsiesError("There is nothing further back to go to.")
        try:
            self.game, answers, mended = restore(self.game.scenario, position)
        except ValidationError:
            raise NewsiesError("That part of the run's history is damaged.") from None
        self._entry, self._position = mark, Position(self.game.checkpoint, answers)
        self.decisions, self.undos = next(history.path_to(mark)).decisions, self.undos + 1
        self.passage = _last_passage(self.latest(PASSAGE))
        shown = self.passage + notice(mended)
        shown += self._record(None, [], self.game.opening if mended else [], fresh=bool(mended))
        return shown + self.configure(options)

    def _record(
        self,
        answered: tuple[str, str] | None,
        echoed: list[Entry],
        events: Sequence[Event],
        *,
        fresh: bool = False,
    ) -> list[Entry]:
        """Puts what has happened into words, into the history and into the save."""
        game = self.game
        told = echoed + narrate(events, game.state.seed + self.decisions)
        fresh |= game.checkpoint is not self._position.checkpoint
        answer = None
        if answered:
            digest = "" if fresh else game.digest()
            answer = Answer(prompt=answered[0], answer=answered[1], digest=digest)
        answers = () if fresh else self._position.answers + ((answer,) if answer else ())
        self._position = Position(game.checkpoint, answers)
        self._newest += 1
        node = Node(
            id=self._newest,
            parent=self._entry,
            origin=self.origin if self._entry is None else None,
            decisions=self.decisions,
            undos=self.undos,
            acts=tuple(one.title for one in events if isinstance(one, ActOpened) and one.act),
            answer=answer,
            shown=tuple(map(stored, told)),
            checkpoint=game.checkpoint if fresh else None,
        )
        self._keeper.history.add(node)
        self._entry = node.id
        self.passage = _last_passage(self.passage + visible(told))
        warning = self._keep()
        return visible(told) + self._remember(answer, events) + notice(warning)

    def _remember(self, answer: Answer | None, events: Sequence[Event]) -> list[Entry]:
        """Notes what the player has now seen, and returns any tips that are due."""
        seen, game = self.profile.seen, self.game
        tips = tips_for(events, game.prompt, seen.tips)
        chosen = answer.answer if answer and answer.answer in game.current.choices else None
        news = bool(tips)
        found = [(seen.choices, game.current.id, chosen)]
        found += [(seen.endings, name, ending) for name, ending in game.state.life.endings.items()]
        for table, scenario, name in found:
            if name and name not in table.setdefault(scenario, []):
                table[scenario].append(name)
                news = True
        if news:
            self.profile.save_seen()
        for made in [event for event in events if isinstance(event, HeroMade)]:
            try:
                self.profile.keep_hero(
                    made.hero, f"{self.origin.began:%Y%m%d-%H%M%S-%f}-{made.place}"
                )
            except OSError as error:
                tips += notice(f"{made.hero.name} cannot be kept for later runs: {error.strerror}.")
        return tips

    def _keep(self) -> str:
        return self._keeper.keep(self._save())

    def _save(self) -> Save:
        state, scenario = self.game.state, self.game.scenario
        act = scenario.acts.get(state.progress[scenario.id].act or "")
        return Save(
            format=FORMAT,
            name=self.name,
            played=now(),
            decisions=self.decisions,
            undos=self.undos,
            entry=self._entry or 0,
            origin=self.origin,
            summary=Summary(
                title=scenario.title,
                hero=state.pack[0].name if state.pack else "",
                act=act.title if act else "",
                moment=state.clock,
                ending=scenario.ending(state.ending).title if state.ending else "",
            ),
            shown=[stored(one) for one in self.passage],
            answers=list(self._position.answers),
            checkpoint=self._position.checkpoint,
        )


def _last_passage(entries: list[Entry]) -> list[Entry]:
    """From the answer before the latest story text or fight turn."""
    entries = entries[-PASSAGE:]
    told = [n for n, one in enumerate(entries) if one.kind in (Kind.STORY, Kind.TURN)]
    before = [
        n for n, one in enumerate(entries) if one.kind is Kind.ANSWER and told and n < told[-1]
    ]
    return entries[before[-1] :] if before else entries
