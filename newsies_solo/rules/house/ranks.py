"""Rising and falling in a faction. No die is rolled."""

from dataclasses import dataclass, replace

MOST_RANKS = 10
SAFETY_PRICE = 2
NEXT_RANK_PRICE = 2


def tasks_for(rank: int) -> int:
    """In all, since rank n takes n more than the one below it."""
    return rank * (rank + 1) // 2


@dataclass(frozen=True)
class Standing:
    """The tasks do not settle the rank, which is kept until all of its own are gone."""

    rank: int = 0
    tasks: int = 0
    safe_rank: int = 0
    """It falls no lower than this."""

    @property
    def safe(self) -> bool:
        return 0 < self.rank <= self.safe_rank

    @property
    def tasks_to_rise(self) -> int:
        return tasks_for(self.rank + 1) - self.tasks

    @property
    def tasks_to_fall(self) -> int:
        """How many lost would cost the rank; 0 if there is none, or it is safe."""
        return 0 if self.safe or not self.rank else self.tasks - tasks_for(self.rank - 1)

    def after(self, change: int, top: int = MOST_RANKS) -> "Standing":
        """With so many tasks done, or lost. Those that a safe rank takes cannot be lost."""
        tasks = max(self.tasks + change, min(self.tasks, tasks_for(self.safe_rank)))
        rank = self.rank
        while rank < top and tasks >= tasks_for(rank + 1):
            rank += 1
        while rank > self.safe_rank and tasks <= tasks_for(rank - 1):
            rank -= 1
        return replace(self, rank=rank, tasks=tasks)

    def raised_to(self, rank: int) -> "Standing":
        """Given or bought, its tasks count as done. One who stands as high is left as they are."""
        if rank <= self.rank:
            return self
        return replace(self, rank=rank, tasks=max(self.tasks, tasks_for(rank)))

    def made_safe(self) -> "Standing":
        return replace(self, safe_rank=self.rank)

    @property
    def can_be_made_safe(self) -> bool:
        return self.rank > self.safe_rank

    def can_buy_the_next(self, top: int = MOST_RANKS) -> bool:
        return self.safe and self.rank < top
