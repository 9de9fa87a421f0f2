"""What an edit to the adventure, or a new version of the game, has done to a saved position."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from newsies_solo.gm.city.add_ons import AddOnNews
from newsies_solo.gm.city.fate import Fate
from newsies_solo.gm.city.offers.absence import News
from newsies_solo.gm.game import Game
from newsies_solo.gm.misfits import What
from newsies_solo.gm.model.state import Misfit
from newsies_solo.gm.reconcile import Reconciled
from newsies_solo.scenario.format.qualified import bare
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.grammar import listed

_MOST_NAMED = 12


class Shift(Enum):
    """Where play goes on, as against where it stood."""

    NONE = auto()
    CHECKPOINT = auto()
    ONWARD = auto()
    LOST = auto()
    """At the start of the act, or on the street, but with the clock and the pack as they are."""
    STUCK = auto()


class Change(NamedTuple):
    mended: Reconciled
    shift: Shift = Shift.NONE
    fault: str = ""
    """Why the story is stuck."""
    rewound: str = ""
    """What to say, if this is an earlier position than the one that was asked for."""

    @property
    def without_add_ons(self) -> "Change | None":
        """What is left, if anything, once the player knows which have come and gone."""
        rest = self._replace(mended=self.mended._replace(add_ons=()))
        return rest if any(rest.mended) or rest.shift is not Shift.NONE or rest.rewound else None


_CHANGED = "The adventure or the rules have changed since this was saved"
_GONE = "The scene that you were in is gone"
_SHIFTS = {
    Shift.NONE: "",
    Shift.CHECKPOINT: f"{_CHANGED}, so play goes on from just before the last check or turn.",
    Shift.ONWARD: f"{_CHANGED}. What you were being asked is gone, and the story moves on.",
    Shift.LOST: (
        f"{_GONE} from the adventure, so its act begins again. The history does not reach back to "
        "its start, so the hour and the pack stay as they are."
    ),
}
AT_ACT_START = f"{_GONE} from the adventure, so its act begins again, as it began before."
BEFORE_THE_ACT = f"{_GONE} from the adventure, so play goes on from just before its act."
_KINDS = {
    What.VARIABLE: "the variable {name} ({value})",
    What.ITEM: "the item {name}",
    What.LOCKED_ITEM: "the item {name} in the locker",
    What.PLACE: "the place {name}",
    What.COMPANION: "the companion {name}",
    What.CLUE: "the clue {name}",
    What.SECRET: "the secret {name}",
    What.ANSWER: "the answer to the question {name}",
    What.CONCLUSION: "your conclusion {name}",
    What.RULED_OUT: "your ruling out of {name}",
    What.RUMOR: "the rumor {name}",
    What.DEADLINE: "the deadline {name}",
    What.CHOICE: "the choice {name}",
    What.ACT: "the act {name}",
}
_OF_ADD_ONS = {
    Fate.NEW: ("New in the city: the add-on {}.", "New in the city: the add-ons {}."),
    Fate.GONE: (
        "The add-on {} is no longer installed. What you had of it is kept for its return.",
        "The add-ons {} are no longer installed. What you had of them is kept for their return.",
    ),
    Fate.BROKEN: (
        "The add-on {} cannot be read, and is left out; `newsies-solo list` says why.",
        "The add-ons {} cannot be read, and are left out; `newsies-solo list` says why.",
    ),
    Fate.BACK: (
        "The add-on {} is back, with all that you had of it.",
        "The add-ons {} are back, with all that you had of them.",
    ),
}


def report(change: Change | None, game: Game) -> str:
    """What to tell the player about a game that has been restored. Mostly nothing."""
    return " ".join(filter(None, [_in_words(change) if change else "", _of_the_ending(game)]))


def _in_words(change: Change) -> str:
    if change.shift is Shift.STUCK:
        return (
            f"{change.rewound} {change.fault} That is a fault in the adventure. Undo to go back, "
            "or leave the run as it is until the adventure is put right."
        ).lstrip()
    lost, set_aside, returned, adventures, add_ons = change.mended
    sentences = [change.rewound or _SHIFTS[change.shift]]
    if lost and lost.adventure_goes_on:
        sentences.append("A scene that led into this adventure is gone. The adventure goes on.")
    elif lost and lost.turned_out:
        sentences = []
    elif lost and lost.scenario.is_a_life:
        sentences = [f"{_GONE} from the city, so you are back on the street."]
    sentences += map(_of_an_adventure, adventures)
    told = {one.adventure for one in adventures}
    sentences += _of_add_ons([one for one in add_ons if one.add_on not in told])
    if set_aside:
        sentences.append(f"Set aside until the adventure has a place for it: {_named(set_aside)}.")
    if returned:
        sentences.append(f"Back again, now that the adventure has a place: {_named(returned)}.")
    return " ".join(filter(None, sentences))


def _updated(what: str, version: str, was: str) -> str:
    from newsies_solo.scenario.loading.sharing.editions import is_older

    if is_older(version, than=was):
        return f"{what} has gone back from version {was} to version {version}."
    return f"{what} has been updated{version and f' to version {version}'}."


def _of_an_adventure(news: News) -> str:
    adventure = f"The adventure {news.title}"
    if news.fate is Fate.UPDATED:
        return _updated(adventure, news.version, news.was)
    if news.fate is Fate.BACK:
        onward = ", and you will be asked whether to take it up" if news.unfinished else ""
        return f"{adventure} is back{onward}."
    what = "is no longer installed"
    if news.fate is Fate.BROKEN:
        what = f"cannot be read (`newsies-solo check {news.adventure}` says why)"
    if news.unfinished:
        return (
            f"{adventure} {what}, so your life goes on without it, from the street. "
            "If it comes back, you can take it up where you left off."
        )
    return f"{adventure} {what}. Your life goes on, and remembers what it did."


def _of_add_ons(news: list[AddOnNews]) -> Iterator[str]:
    for fate, (of_one, of_several) in _OF_ADD_ONS.items():
        if titles := [one.title for one in news if one.fate is fate]:
            yield (of_several if titles[1:] else of_one).format(_some_of(titles))
    for one in news:
        if one.fate is Fate.UPDATED:
            yield _updated(f"The add-on {one.title}", one.version, one.was)


def left_out_of(city: Scenario) -> str:
    """What to tell the player as a life begins. Mostly nothing."""
    broken = [(name, one.title) for name, one in city.add_ons.items() if one.fault]
    return " ".join(_of_add_ons([AddOnNews(*one, Fate.BROKEN) for one in broken]))


def _of_the_ending(game: Game) -> str:
    """Nothing, unless the run has ended in a way that the scenario no longer has."""
    outcome, ending = game.state.outcome, game.scenario.ending(game.ending or "")
    if outcome is None or (outcome.title, outcome.won) == (ending.title, ending.won):
        return ""
    return "This ending has since been changed or taken out. The run stays as it ended."


def _named(misfits: list[Misfit]) -> str:
    return _some_of(list(dict.fromkeys(map(_name, misfits))))


def _some_of(names: list[str]) -> str:
    if (more := len(names) - _MOST_NAMED) > 0:
        names[_MOST_NAMED:] = [f"{more} more"]
    return listed(names)


def _name(misfit: Misfit) -> str:
    value = misfit.value
    shown = str(value).lower() if isinstance(value, bool) else str(value)[:40]
    name = ".".join(map(bare, misfit.name.split(".")))
    return _KINDS[What(misfit.kind)].format(name=name, value=shown)
