"""The questions and the dice of making one hero. In a hurry, every question takes its default."""

from collections.abc import Sequence
from typing import TypeVar

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import Event, TableRolled
from newsies_solo.gm.model.promises import Promise, Settled
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.party.advice import recommended
from newsies_solo.rules.dice import SIX_DICE, Pool, Roll
from newsies_solo.scenario.language.grammar import listed

ROLL = "roll"
_REST = "rest"
_T = TypeVar("_T")


class Asker:
    def __init__(self, context: Context, key: str, *, hurried: bool) -> None:
        self._context, self._key, self.hurried = context, key, hurried
        self.world, self.manifest = context.world, context.scenario.manifest
        self._trusted = False
        """The player has left the rest to the game, which takes its own advice."""

    def ask(self, prompt: Prompt) -> Procedure[str]:
        if (self.hurried or self._trusted) and prompt.default is not None:
            return prompt.default
        return (yield prompt._replace(id=f"making:{prompt.id}"))

    def choose(
        self,
        name: str,
        question: str,
        options: Sequence[Option],
        default: str = "",
        *,
        why: str = "",
        more: str = "More…",
    ) -> Procedure[str]:
        """`why` says why the default, or else the first option, is recommended."""
        default = default or options[0].id
        shown = [recommended(one, why) if why and one.id == default else one for one in options]
        shown.append(Option(_REST, "Leave the rest of this hero to the game"))
        prompt = Prompt(name, Topic.MUSTER, question, tuple(shown), default, more=more)
        answer = yield from self.ask(prompt)
        self._trusted |= answer == _REST
        return default if answer == _REST else answer

    def roll(self, pool: Pool, key: str, purpose: str) -> Procedure[Roll]:
        """`key` names the dice and must never change. `purpose` is what the player reads."""
        if self._context.state.options.own_dice:
            question = f"Roll {pool} for {purpose}."
            if faces := (yield from self.ask(Prompt("dice", Topic.DICE, question, (), "", pool))):
                return Roll(pool, tuple(map(int, faces)))
        return self._context.roll(pool, f"{self._key}/{key}")

    def in_words(self, items: Sequence[str], cents: int) -> str:
        """Things and money, as one list."""
        money = [self._context.money(cents)] if cents else []
        return listed(item_names.tallied(self._context, items) + money)

    def show(self, purpose: str, roll: Roll, result: object, *, summed: bool = True) -> None:
        if not self.hurried:
            self._context.tell(TableRolled(purpose, roll, str(result), summed=summed))

    def tell(self, event: Event) -> None:
        self._context.tell(event)

    def settle(self, promise: Promise, came_true: bool) -> None:
        self._context.tell(Settled(promise, came_true))

    def draw(self, lots: Sequence[_T], key: str) -> _T:
        """For what the book leaves to the player, who would rather not choose."""
        return lots[self._context.roll(SIX_DICE, f"{self._key}/lots/{key}").lot % len(lots)]
