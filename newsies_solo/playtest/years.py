"""What each year of a life held."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from newsies_solo.gm.game import Game

_YEAR = 365


@dataclass
class Years:
    """The first year is 0. `met` and `new` count encounters and episodes alike."""

    episodes: int = 0
    met: Counter[int] = field(default_factory=Counter)
    new: Counter[int] = field(default_factory=Counter)
    cents: list[int] = field(default_factory=list)
    """The pack's, as of the last question in each year."""
    _visits: dict[str, int] = field(default_factory=dict)
    _begun: set[tuple[str, date]] = field(default_factory=set)

    def watch(self, game: Game) -> None:
        """Is shown a life at its opening, and after each answer."""
        city, state = game.scenario, game.state
        progress = state.progress[city.id]
        year = (state.today - progress.began).days // _YEAR
        cents = sum(child.wealth for child in state.pack if not child.retired)
        if state.ending:
            cents = sum(child.wealth for child in state.pack)
        self.cents[year:] = [cents] * (year + 1 - min(year, len(self.cents)))
        if progress.visits != self._visits:
            for name, visits in progress.visits.items() - self._visits.items():
                if name in city.encounters:
                    before = self._visits.get(name, 0)
                    self._count(year, visits - before, is_new=not before)
            self._visits = progress.visits.copy()
        if (story := game.current.id) != city.id:
            playing = (story, state.progress[story].began)
            if playing not in self._begun:
                self._count(year, 1, is_new=all(story != one for one, _ in self._begun))
                self._begun.add(playing)
                self.episodes += 1

    def _count(self, year: int, times: int, *, is_new: bool) -> None:
        self.met[year] += times
        self.new[year] += is_new
