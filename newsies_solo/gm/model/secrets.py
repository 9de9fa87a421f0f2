"""What is remembered of the trade in secrets: by one scenario, and by a child for life."""

from dataclasses import dataclass

from pydantic import NaiveDatetime

from newsies_solo.rules.house.secrets import ThreatState
from newsies_solo.rules.house.wills import SecretKind


@dataclass(slots=True, kw_only=True)
class Threat:
    """A task that has been set for a child. Without `due`, its deadline's own time counts."""

    child: str
    due: NaiveDatetime | None = None
    state: ThreatState = ThreatState.OPEN


@dataclass(frozen=True, slots=True, kw_only=True)
class KeptSecret:
    """With its own words, since the story that it came from may not be here to give them."""

    id: str
    about: str
    name: str
    kind: SecretKind
    text: str
    spent: bool = False
