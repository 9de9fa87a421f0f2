"""What `check` says of informers, blackmail and threats that cannot work as they are meant to."""

import re
from collections.abc import Iterator

from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.mystery import Secret
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.secrets import Blackmail, Informer
from newsies_solo.scenario.format.walk import Remark, Spot
from newsies_solo.scenario.language.grammar import counted

_TITLES = {"Mr", "Mrs", "Miss", "Dr", "The", "Old"}


def secret_faults(scenario: Scenario, spots: list[Spot]) -> Iterator[Remark]:
    for spot in spots:
        if isinstance(spot.value, Informer):
            yield from ((spot.path, one) for one in _of_an_informer(scenario, spot.value))
        elif isinstance(spot.value, Blackmail):
            yield from ((spot.path, one) for one in _of_blackmail(scenario, spot.value))
        elif isinstance(spot.table, Choice) and spot.key == "expose":
            yield from ((spot.path, one) for one in _of_an_exposure(scenario, spot.table.target))
        elif isinstance(spot.table, Secret) and spot.key == "nameless":
            yield from ((spot.path, one) for one in _of_nameless_words(scenario, spot.table))
    used = {(spot.key, spot.value) for spot in spots if _names_a_threat(spot)}
    for name in scenario.threats:
        if ("threaten", name) not in used:
            yield ("deadlines", name), "No beat sets this task with `threaten`."
        elif ("comply", name) not in used:
            yield (
                ("deadlines", name),
                "No beat does this task with `comply`, so it is sure to fail.",
            )


def _names_a_threat(spot: Spot) -> bool:
    return isinstance(spot.table, Beat) and spot.key in ("threaten", "comply")


def _of_an_informer(scenario: Scenario, informer: Informer) -> Iterator[str]:
    names = informer.stock or scenario.usual_stock(informer.who)
    stock = [scenario.secrets[name] for name in names]
    for name in informer.stock:
        if scenario.secrets[name].held_by:
            yield f"{name!r} is a secret of the pack's own, which no informer sells."
    if not stock:
        yield "This informer has nothing to sell. Write some [secrets] about the rest of the cast."
    elif not any(one.nameless for one in stock):
        yield "Nothing here can be sold for 1 chit. Give some of these secrets a `nameless` text."
    elif len({one.about for one in stock}) == 1:
        yield "All of this stock is about one person, so a secret with no name hides nothing."


def _of_blackmail(scenario: Scenario, spec: Blackmail) -> Iterator[str]:
    for name in spec.using:
        if scenario.secrets[name].about != spec.against:
            yield f"{name!r} is not about {spec.against!r}, so it is no hold on them."
    if not any(one.about == spec.against for one in scenario.secrets.values()):
        yield f"This choice is never open: no secret is about {spec.against!r}."


def _of_an_exposure(scenario: Scenario, who: str) -> Iterator[str]:
    written = sum(one.about == who for one in scenario.secrets.values())
    if written < (needed := scenario.cast[who].secrets_to_expose):
        yield (
            f"This choice is never open: it takes {counted(needed, 'secret')}, and {who!r} has "
            f"{written}. Write more, or lower `secrets_to_expose` under [cast.{who}]."
        )


def _of_nameless_words(scenario: Scenario, secret: Secret) -> Iterator[str]:
    if not secret.nameless or secret.about not in scenario.cast:
        return
    name, source = scenario.cast[secret.about].name, secret.nameless.source
    telling = {name, *(word for word in re.findall(r"\w\w+", name) if word.istitle())} - _TITLES
    spelled = any(re.search(rf"\b{re.escape(word)}\b", source) for word in telling)
    spelled = spelled or source.lower().startswith(name.lower() + " ")
    if spelled or any(one.name == secret.about for one in secret.nameless.placeholders()):
        yield "This gives away whose secret it is. Write 'somebody' in place of the name."
