"""What the house rules remember of one scenario. With none on, it stays empty."""

from newsies_solo.gm.model.person import Data
from newsies_solo.rules.sheet import Skill


class Inquiry(Data):
    """How a question stands."""

    answer: str
    concluded: str = ""
    ruled_out: list[str] = []
    hints: int = 0
    proved: bool = False


class Case(Data):
    clues: list[str] = []
    inquiries: dict[str, Inquiry] = {}
    searches: dict[str, bool] = {}
    specialities: dict[str, Skill] = {}
    points_spent: dict[str, dict[Skill, int]] = {}
    """By each child, in this act."""
    dreaded: list[str] = []
    dispositions: dict[str, int] = {}
    secrets: list[str] = []
    secrets_played: list[str] = []
