"""What the house rules remember of one scenario. With none on, it stays empty."""

from pydantic import Field

from newsies_solo.gm.model.person import Data
from newsies_solo.rules.sheet import Skill


class Inquiry(Data):
    """How a question stands."""

    answer: str
    concluded: str = ""
    ruled_out: list[str] = Field(default_factory=list)
    hints: int = 0
    proved: bool = False


class Case(Data):
    clues: list[str] = Field(default_factory=list)
    inquiries: dict[str, Inquiry] = Field(default_factory=dict)
    searches: dict[str, bool] = Field(default_factory=dict)
    specialities: dict[str, Skill] = Field(default_factory=dict)
    points_spent: dict[str, dict[Skill, int]] = Field(default_factory=dict)
    """By each child, in this act."""
    dreaded: list[str] = Field(default_factory=list)
    dispositions: dict[str, int] = Field(default_factory=dict)
    secrets: list[str] = Field(default_factory=list)
    secrets_played: list[str] = Field(default_factory=list)
