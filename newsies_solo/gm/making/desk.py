"""The questions and the dice of making one hero. In a hurry, every question takes its default."""

from collections.abc import Sequence
from typing import TypeVar

from newsies_solo.gm.events import TableRolled
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.rules.dice import Pool, Roll, parse_pool

ROLL = "roll"
_T = TypeVar("_T")
_LOTS = parse_pool("6d")


class Desk:
    def __init__(self, play: Play, key: str, *, hurried: bool) -> None:
        self._play, self._key, self.hurried = play, key, hurried

    def ask(self, prompt: Prompt) -> Procedure[str]:
        if self.hurried and prompt.default is not None:
            return prompt.default
        return (yield prompt._replace(id=f"making:{prompt.id}"))

    def choose(
        self, name: str, question: str, options: Sequence[Option], default: str = ""
    ) -> Procedure[str]:
        prompt = Prompt(name, Topic.MUSTER, question, tuple(options), default or options[0].id)
        return (yield from self.ask(prompt))

    def roll(self, pool: Pool, purpose: str) -> Procedure[Roll]:
        if self._play.state.options.own_dice:
            question = f"Roll {pool} for {purpose}."
            if faces := (yield from self.ask(Prompt("dice", Topic.DICE, question, (), "", pool))):
                return Roll(pool, tuple(map(int, faces)))
        return self._play.roll(pool, f"{self._key}/{purpose}")

    def show(self, purpose: str, roll: Roll, result: object, *, summed: bool = True) -> None:
        if not self.hurried:
            self._play.tell(TableRolled(purpose, roll, str(result), summed=summed))

    def draw(self, lots: Sequence[_T], purpose: str) -> _T:
        """For what the book leaves to the player, who would rather not choose."""
        faces = self._play.roll(_LOTS, f"{self._key}/lots/{purpose}").faces
        return lots[int("".join(str(face - 1) for face in faces), 6) % len(lots)]
