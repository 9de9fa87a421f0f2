"""A question that the player answers by typing: a name, a riddle, a bet."""

from typing import Annotated

from pydantic import BeforeValidator, StrictInt, WithJsonSchema

from newsies_solo.rules.money import Currency
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.fields import Flag, Id, Prose, Ref, Several
from newsies_solo.scenario.format.sums import Change
from newsies_solo.scenario.format.tables import Table, key, ref, rule
from newsies_solo.scenario.language.typed_words import cents_in, number_in

USUAL_LENGTH, GREATEST_LENGTH = 40, 160


def _as_words(value: object) -> object:
    return str(value) if type(value) is int else value


Typed = Annotated[
    Prose, BeforeValidator(_as_words), WithJsonSchema({"type": ["string", "integer"]})
]
"""Text, in which a number needs no quotes."""


class Input(Table):
    """A question that is answered by typing. The kind of its variable says what is asked for."""

    question: Prose = key("What the player is asked.", ...)
    into: Id = ref(Ref.VARIABLE, "Is given the word, the number, or whether it was right.", ...)
    default: Typed | None = key("The answer if only Enter is pressed. The player sees it.")
    answers: Several[Typed] = key("The right answers, however they are typed. Never shown.", ())
    longest: StrictInt = key(
        "For words: the most characters.", USUAL_LENGTH, ge=1, le=GREATEST_LENGTH
    )
    least: Change = key("For a number: the smallest.", 0)
    most: Change = key("For a number: the largest, such as `money`.", limits.NUMBER)
    money: Flag = key("For a number: it is cents, and may be typed as $1.50.", False)

    @property
    def widest(self) -> tuple[int, int]:
        """The least and the most that it can be given, whatever its expressions come to."""
        if not isinstance(self.most, int):
            return -limits.NUMBER, limits.NUMBER
        return self.least if isinstance(self.least, int) else -limits.NUMBER, self.most

    def number_in(self, words: str, money: Currency) -> int | None:
        return cents_in(words, money) if self.money else number_in(words)

    @rule
    def _can_be_answered(self) -> None:
        if not self.question.source.strip():
            raise ValueError("This `question` is empty, so the player would not know what to type.")
        if not all(answer.source.strip() for answer in self.answers):
            raise ValueError("One of these `answers` is empty, and nobody can type that.")
        if any(not isinstance(end, int) and end.dice for end in (self.least, self.most)):
            raise ValueError("`least` and `most` cannot roll dice. Roll them earlier, with `set`.")
        if isinstance(self.least, int) and isinstance(self.most, int) and self.least > self.most:
            raise ValueError(f"`least` is {self.least} and `most` is {self.most}: no number fits.")
