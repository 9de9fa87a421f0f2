"""The kinds of value that may be written as an expression, in place of a number."""

from functools import cache
from typing import Annotated, Any

from pydantic import (
    Field,
    GetPydanticSchema,
    PlainValidator,
    StrictInt,
    TypeAdapter,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)

from newsies_solo.scenario.format.fields import Amount, Id, Minutes, Number, Setting, Several
from newsies_solo.scenario.language.conditions import Expression
from newsies_solo.scenario.language.text import Text

Sum = int | Expression
MOST_OF_A_KIND = 1_000
"""A `give` that counts its things leaves nobody with more."""
_NUMBER_OR_TEXT = {"type": ["integer", "string"]}
_ID = {"type": "string"}


def rolls_dice(value: Sum) -> bool:
    return isinstance(value, Expression) and bool(value.dice)


def _checked_as(written: Any) -> GetPydanticSchema:
    return GetPydanticSchema(lambda _, schema_of: schema_of(written))


def _or_an_expression(number: Any, *, dice: bool = True) -> GetPydanticSchema:
    def validate(value: object, read_number: ValidatorFunctionWrapHandler) -> object:
        if not isinstance(value, str):
            return read_number(value)
        expression = Expression(value)
        if expression.dice and not dice:
            raise ValueError(
                "The menu shows a price, so it cannot roll dice. Roll them on an earlier beat, "
                f'with set = {{ price = "{expression.source}" }}, and write "price" here.'
            )
        return expression

    return _checked_as(Annotated[number, WrapValidator(validate), WithJsonSchema(_NUMBER_OR_TEXT)])


def _reading(value: object) -> Expression:
    if not isinstance(value, str):
        raise ValueError('Write an expression in quotes, like "money + savings".')
    expression = Expression(value)
    if expression.dice:
        raise ValueError("This only reads how things stand, so it cannot roll dice.")
    return expression


Reading = Annotated[
    Expression, _checked_as(Annotated[Any, PlainValidator(_reading), WithJsonSchema(_ID)])
]
"""It may give a flag, a number or a word."""
Change = Annotated[Sum, _or_an_expression(Number)]
Duration = Annotated[Sum, _or_an_expression(Minutes)]
SteadyChange = Annotated[Sum, _or_an_expression(Number, dice=False)]
Price = Annotated[Sum, _or_an_expression(Amount, dice=False)]
NewValue = Annotated[bool | int | str | Text | Expression, _checked_as(Setting)]
"""Words are parsed by `loading/expressions.py`, once it is known what the variable holds."""


@cache
def _counts() -> TypeAdapter[dict[str, Sum]]:
    how_many: Any = Annotated[StrictInt, Field(ge=1, le=MOST_OF_A_KIND)]
    counts: Any = dict[Id, Annotated[Sum, _or_an_expression(how_many)]]
    return TypeAdapter(counts)


def _or_counted(value: object, read_list: ValidatorFunctionWrapHandler) -> object:
    return _counts().validate_python(value) if isinstance(value, dict) else read_list(value)


_LISTED_OR_COUNTED = WithJsonSchema(
    {
        "anyOf": [
            _ID,
            {"type": "array", "items": _ID},
            {"type": "object", "additionalProperties": _NUMBER_OR_TEXT},
        ]
    }
)
Things = Annotated[
    tuple[str, ...] | dict[str, Sum],
    _checked_as(Annotated[Several[Id], WrapValidator(_or_counted), _LISTED_OR_COUNTED]),
]
"""A list of items, or a table of how many of each."""
