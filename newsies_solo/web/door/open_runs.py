"""The runs that pages are playing. Any tab may ask about any run, at any time."""

from functools import cached_property

from newsies_solo.errors import NewsiesError
from newsies_solo.run.launch import NewGame, walk_out
from newsies_solo.run.run import Run
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed, RunStore
from newsies_solo.wording.entries import Entry


class OpenRuns:
    def __init__(self, store: RunStore) -> None:
        self.store = store
        self._runs: dict[str, Run] = {}
        self._first_shown: dict[Run, tuple[str, list[Entry]]] = {}
        """What a page begins with, and the position at which that holds."""

    @cached_property
    def profile(self) -> Profile:
        """It is read again after a rest."""
        return Profile(self.store.folder)

    def begin(self, new_game: NewGame) -> Run:
        return self.hold(new_game.start(self.store, self.profile))

    def walk_out(self, ended: Run) -> Run:
        return self.hold(walk_out(self.store, ended))

    def called(self, run_id: str) -> Run:
        """A named save opens as a new run, with an id of its own. Raises NewsiesError."""
        if run := self._runs.get(run_id):
            return run
        return self.hold(Run.resume(self.store, self.profile, self.listed(run_id)))

    def hold(self, run: Run, showing: list[Entry] | None = None) -> Run:
        self._first_shown[run] = run.position, showing or run.opening
        self.id_of(run)
        return run

    def if_open(self, run_id: str) -> Run | None:
        return self._runs.get(run_id)

    def holds(self, run: Run) -> bool:
        return run in self._first_shown

    def id_of(self, run: Run) -> str:
        """One that the disk has refused has no folder yet, and keeps its stand-in as well."""
        run_id = run.folder.name if run.folder else f"/unsaved {run.origin.began.isoformat()}"
        self._runs[run_id] = run
        return run_id

    def what_to_show_first(self, run: Run) -> list[Entry]:
        position, entries = self._first_shown[run]
        return entries if position == run.position else run.passage

    def listed(self, run_id: str) -> Listed:
        """By its exact id. Raises NewsiesError."""
        for listed in self.store.runs():
            if listed.id == run_id:
                return listed
        raise NewsiesError("That run is no longer among the saves.")

    def let_go(self, run_id: str) -> None:
        if run := self._runs.get(run_id):
            run.close()
            self._runs = {name: one for name, one in self._runs.items() if one is not run}
            del self._first_shown[run]

    def rest(self) -> None:
        """Lets go of all that is safely saved, so that others may play it or change its files."""
        for run_id, run in list(self._runs.items()):
            if not (run.trouble or run.is_watched):
                self.let_go(run_id)
        if not self._runs:
            vars(self).pop("profile", None)
