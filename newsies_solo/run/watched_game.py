"""Starting a watched run. It is always a run of its own, or a copy of another."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from newsies_solo.run.launch import NewGame, as_edited
from newsies_solo.run.passage import notice
from newsies_solo.run.watch import Watch
from newsies_solo.run.watched_run import WatchedRun
from newsies_solo.safe_text import defused
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import Listed, RunStore


def may_be_copied(run: Listed) -> bool:
    """A copy of an ironman run would be a way to undo it."""
    return run.save is not None and not run.save.origin.ironman


@dataclass(frozen=True)
class WatchedGame(NewGame):
    """Starts a watched run, or goes on with a copy of an unfinished one."""

    watch: Watch = field(kw_only=True)
    own: set[Path] = field(default_factory=set)
    """The folders of the runs that it has started. These need no copying."""

    def as_now(self, store: RunStore) -> tuple[RunStore, NewGame]:
        """With the scenario as it was when it last loaded."""
        latest = self.watch.scenario or self.offer_of or self.scenario
        store, played = as_edited(store, latest, in_a_life=self.offer_of is not None)
        return store, replace(self, scenario=played, offer_of=latest if self.offer_of else None)

    def start(self, store: RunStore, profile: Profile) -> WatchedRun:
        store, now = self.as_now(store)
        run = WatchedRun.new(store, profile, now.game(profile, store.library))
        run.began_as(now)
        return self._adopted(run)

    def go_on(self, store: RunStore, profile: Profile, unfinished: Listed) -> WatchedRun:
        if unfinished.save and unfinished.folder not in self.own:
            # To resume a named save is to copy it.
            heading = unfinished.save.model_copy(update={"keepsake": True})
            unfinished = unfinished._replace(save=heading)
        store, now = self.as_now(store)
        run = WatchedRun.resume(store, profile, unfinished, now.scenario)
        run.may_have_begun_as(now)
        run.catch_up()
        if self.own_dice:
            run.opening += run.set_option("own_dice", on=True)
        return self._adopted(run)

    def is_like(self, other: NewGame) -> bool:
        return other.scenario.folder == self.scenario.folder and not other.ironman

    def _adopted(self, run: WatchedRun) -> WatchedRun:
        run.in_a_life = self.offer_of is not None
        run.opening += notice(defused(f"Watching {self.watch.folder} for edits."))
        self.own.update([run.folder] if run.folder else [])
        return run
