"""Pickles a scenario with its plainer texts unparsed, since a sitting shows few of them."""

import copyreg
import io
import pickle
from functools import cached_property
from typing import Any

from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.text import Text


class _UnparsedText(Text):
    """It was checked before it was kept, and is parsed again if that is ever needed."""

    @cached_property
    def _slots(self) -> Any:  # type: ignore[override]
        return Text(self.source)._slots


def _reduced(text: Text) -> tuple[Any, ...]:
    # The loader respells the words in conditions, so those cannot be had from the source.
    if any(text.conditions()):
        return object.__new__, (Text,), vars(text)
    unparsed = {name: value for name, value in vars(text).items() if name != "_slots"}
    return object.__new__, (_UnparsedText,), unparsed


def pickled(scenario: Scenario) -> bytes:
    stream = io.BytesIO()
    pickler = pickle.Pickler(stream, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {**copyreg.dispatch_table, Text: _reduced}
    pickler.dump(scenario)
    return stream.getvalue()
