"""What the house rules remember of one scenario. With none on, it stays empty."""

from newsies_solo.gm.model.person import Data
from newsies_solo.gm.model.secrets import Threat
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
    nudged: bool = False
    """A free hint has been taken since the last conclusion was proved."""
    searches: dict[str, bool] = {}
    specialities: dict[str, Skill] = {}
    points_spent: dict[str, dict[Skill, int]] = {}
    """By each child, in this act."""
    dreaded: list[str] = []
    dispositions: dict[str, int] = {}
    secrets: list[str] = []
    secrets_played: list[str] = []
    overheard: list[str] = []
    """Secrets that were bought with no name. They stay here once that has been learned."""
    secrets_bought: int = 0
    blackmailed: list[str] = []
    """Once for each task."""
    exposed: list[str] = []
    holders: dict[str, list[str]] = {}
    """For each child, those of the cast who know their own secret."""
    threats: dict[str, Threat] = {}
