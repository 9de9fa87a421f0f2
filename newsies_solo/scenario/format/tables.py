"""A table in a scenario file, and how its keys are declared.

pydantic checks every value, but a table is no pydantic model: those are slow to define, and a game
that finds its scenario in the cache checks nothing. A key's validator is built at its first use.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from typing import Annotated, Any, ClassVar, NoReturn, Self, get_type_hints

from pydantic import Field, TypeAdapter
from pydantic_core import PydanticKnownError, SchemaValidator, core_schema

from newsies_solo.scenario.format.fields import Ref

_Rule = Callable[[Any], None]


@dataclass(eq=False)
class Key:
    """What `key` and `ref` declare."""

    description: str
    default: Any
    names: Ref | None = None
    ge: int | None = None
    le: int | None = None

    def __set_name__(self, table: type, name: str) -> None:
        self._table, self._name = table, name

    @property
    def is_required(self) -> bool:
        return self.default is ...

    @property
    def holds(self) -> Any:
        """Its type, which may name a table that was defined after it."""
        return _types_of(self._table)[self._name]

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return _adapter_for(self.holds, self.ge, self.le)

    def read(self, value: object) -> Any:
        return self.adapter.validator.validate_python(value)


EMPTY: dict[Any, Any] = {}
"""The default of a key that holds a table."""


def ref(kind: Ref, description: str, default: Any = None) -> Any:
    """A key that names things of one kind. A default of ... makes it required."""
    return Key(description, default, kind)


def key(
    description: str, default: Any = None, *, ge: int | None = None, le: int | None = None
) -> Any:
    """Any other key, with its bounds if it is a number. A default of ... makes it required."""
    return Key(description, default, ge=ge, le=le)


def rule(method: _Rule) -> _Rule:
    """Marks a method that raises ValueError if a table's keys, each sound, do not go together."""
    vars(method)["is_a_rule"] = True
    return method


class Table:
    """It holds only what was written, and the defaults are its class's. It never changes."""

    declared: ClassVar[dict[str, Key]] = {}
    """With those that it inherits, the last base's first."""
    refused: ClassVar[dict[str, str]] = {}
    """Keys that it inherits and does not take, with the reason."""
    _rules: ClassVar[dict[str, _Rule]] = {}
    keys: frozenset[str]
    """Those that the author wrote, so that the game master need look at no others."""

    def __init_subclass__(cls) -> None:
        declared: dict[str, Key] = {}
        rules: dict[str, _Rule] = {}
        for base in reversed(cls.__bases__):
            if issubclass(base, Table):
                declared |= base.declared
                rules |= base._rules
        for name, member in list(vars(cls).items()):
            if isinstance(member, Key):
                declared[name] = member
                setattr(cls, name, member.default)
            elif hasattr(member, "is_a_rule"):
                rules[name] = member
        cls.declared, cls._rules = declared, rules

    def __init__(self, **written: Any) -> None:
        """For values that are known to be sound. `read` checks an author's."""
        vars(self).update(written, keys=_shared(frozenset(written)))

    @classmethod
    def read(cls, data: object) -> Self:
        """Raises ValidationError. An unknown key is a mistake, never ignored."""
        table: Self = _validator_of(cls).validate_python(data)  # type: ignore[arg-type]
        return table

    @property
    def written(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name in self.keys}

    def but(self, **changes: Any) -> Self:
        return type(self)(**self.written | changes)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"A table never changes. `but({name}=...)` gives a copy.")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.written == other.written

    def __hash__(self) -> int:
        return hash(self.keys)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.written})"

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        def read(data: object) -> Table:
            if not isinstance(data, dict):
                raise PydanticKnownError("model_type", {"class_name": cls.__name__})
            return cls.read(data)

        return core_schema.no_info_plain_validator_function(read, metadata={"table": cls})


@lru_cache(maxsize=4096)
def _shared(keys: frozenset[str]) -> frozenset[str]:
    """Thousands of tables have the same keys, and the cache then holds one set for them all."""
    return keys


@cache
def _types_of(table: type) -> dict[str, Any]:
    return get_type_hints(table, include_extras=True)


@cache
def _adapter_for(holds: Any, ge: int | None, le: int | None) -> TypeAdapter[Any]:
    """Many keys hold the same."""
    return TypeAdapter(holds if ge is le is None else Annotated[holds, Field(ge=ge, le=le)])


def _refuse(reason: str, _: object) -> NoReturn:
    raise ValueError(reason)


@cache
def _validator_of(kind: type[Table]) -> SchemaValidator:
    def field(name: str, key: Key) -> core_schema.TypedDictField:
        read = partial(_refuse, kind.refused[name]) if name in kind.refused else key.read
        schema = core_schema.no_info_plain_validator_function(read)
        return core_schema.typed_dict_field(schema, required=key.is_required)

    def by_the_rules(written: dict[str, Any]) -> Table:
        table = kind(**written)
        for check in kind._rules.values():
            check(table)
        return table

    fields = {name: field(name, key) for name, key in kind.declared.items()}
    keys = core_schema.typed_dict_schema(fields, extra_behavior="forbid")
    return SchemaValidator(core_schema.no_info_after_validator_function(by_the_rules, keys))
