"""What a passage gathers of a fight, before any of it is put into words."""

from dataclasses import dataclass, field

from newsies_solo.gm.model.events import Attacked, Happened, Ran, Throw, Wounded
from newsies_solo.wording.entries import Entry

Deed = Attacked | Wounded | Ran | Happened


@dataclass
class Stretch:
    """A turn, or a part of one that a prompt or a scenario's own prose has cut off."""

    deeds: list[Deed] = field(default_factory=list)
    small_print: list[Entry] = field(default_factory=list)
    initiative: tuple[Throw, ...] = ()
    from_the_start: bool = False
    to_the_end: bool = False

    @property
    def is_whole(self) -> bool:
        return self.from_the_start and self.to_the_end
