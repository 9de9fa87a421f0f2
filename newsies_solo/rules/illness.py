"""What weeks of cold, hunger and sleeping rough do. The book is silent, so all this is a ruling."""

from dataclasses import dataclass
from enum import IntEnum

RUN_DOWN_AT = 20


class Sickness(IntEnum):
    NONE = 0
    FEVER = 1
    GRAVE = 2


@dataclass(frozen=True)
class Ailment:
    wear: int = 0
    stage: Sickness = Sickness.NONE
    bouts: int = 0

    @property
    def ill(self) -> bool:
        return self.stage is not Sickness.NONE

    @property
    def run_down(self) -> bool:
        return self.wear >= RUN_DOWN_AT


HALE = Ailment()
