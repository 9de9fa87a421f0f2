"""What the game master asks, and which answers it takes."""

import re
import unicodedata
from collections.abc import Callable, Generator
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from newsies_solo.errors import NewsiesError, unknown
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.promises import Promise
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.dice import Pool
from newsies_solo.rules.money import Currency
from newsies_solo.rules.odds import Odds
from newsies_solo.safe_text import control_character
from newsies_solo.scenario.format.inputs import USUAL_LENGTH
from newsies_solo.scenario.language.typed_words import cents_in, number_in
from newsies_solo.scenario.limits import NUMBER

TEXT_LENGTH = USUAL_LENGTH
BACK = "back"
KEEP = "keep"
"""Turns down an offer of favors."""
HOW = "how"
"""The verb of an answer that asks how else an option could be tried."""
_TURNS_THE_LINE = re.compile("[\u202a-\u202e\u2066-\u2069]")
"""These would reverse whatever words came after them."""


class Refused(NewsiesError):
    """An answer that the prompt does not take. The game is as it was."""


class Topic(StrEnum):
    """What a prompt is about."""

    MUSTER = auto()
    STORY = auto()
    APPROACH = auto()
    LUCK = auto()
    FAVOR = auto()
    HARM = auto()
    FIGHT = auto()
    BUYING = auto()
    SELLING = auto()
    LODGE = auto()
    CITY = auto()
    CASE = auto()
    WILLS = auto()
    KNACKS = auto()
    SECRETS = auto()
    DICE = auto()
    INPUT = auto()
    """A word or a number that the story has asked for."""


class Trial(NamedTuple):
    """The roll that an option leads to."""

    who: str
    trait: str
    tn: int | None = None
    against: str = ""
    helpers: int = 0
    modifiers: tuple[Modifier, ...] = ()
    """What is added to the roll."""
    shifts: tuple[Modifier, ...] = ()
    """What has moved the target. They are counted in `tn` already."""
    theirs: tuple[Modifier, ...] = ()
    """What is added to the other side's roll."""
    heros_own: bool = False
    """The story keeps it for the hero, though friends are there."""
    pips: tuple[Modifier, ...] = ()
    """What has been added to a knack's pips."""


class Option(NamedTuple):
    """One line of a menu. It is closed if it has a `why_not`."""

    id: str
    label: str
    odds: Odds | None = None
    trial: Trial | None = None
    chits: int = 0
    cents: int = 0
    minutes: int = 0
    risk: str = ""
    note: str = ""
    why_not: str = ""
    in_vain: str = ""
    """Why it is sure to fail. It becomes `why_not` wherever the menu has another way on."""
    urgent: bool = False
    """Somebody's safety hangs on it: a favor against grave harm, or leaving the escort."""
    with_a_secret: Odds | None = None
    at_a_price: Odds | None = None
    """The odds of passing or of a near miss, where the check has any."""
    promise: Promise | None = None
    """What `odds` is the chance of."""
    chance_of: str = ""
    """The same in words, if the label does not say: 'a good hour'."""
    tucked: bool = False
    """It is one step away, behind the menu's `more`. It can be answered like any other."""
    key: int = 0
    """The number, from 1 to 9, that it has on every menu. Otherwise it takes the next free one."""
    has_ways: bool = False
    """Answering with `how` asks who tries it, with what help and at what tempo."""
    under: str = ""
    """The id of the option above it, of which it is a variant: the same, with a favor."""
    standing: str = ""
    """What it will do to the hero's standing with factions."""
    teaches: str = ""
    """The pips that it gives outright."""
    forfeit: str = ""
    """The chits that its deed loses. Unlike `chits`, they are no price, and need not be held."""
    toll: str = ""
    """What it is sure to cost besides money and chits, where `risk` is what it may."""
    price: str = ""
    """Its `cents` in words. `Game` adds them, in its world's money."""
    pending: Callable[["Option"], "Option"] | None = None
    """Adds the odds and all that goes with them, where they take work. It changes nothing in the
    game, and leaves the id, the label and `why_not` alone."""

    @property
    def chance(self) -> float:
        """Of passing, or 0 if it shows no odds."""
        return self.odds.passing if self.odds else 0

    @property
    def how(self) -> str:
        return str(OptionId(HOW, self.id))

    def with_odds(self) -> "Option":
        """It reads the game as it is now, so call it before the prompt is answered."""
        return self.pending(self)._replace(pending=None) if self.pending else self

    def priced_in(self, money: Currency) -> "Option":
        return self._replace(price=money(self.cents)) if self.cents else self

    def tucked_if(self, tucked: bool) -> "Option":
        return self if tucked == self.tucked else self._replace(tucked=tucked)


class Bounds(NamedTuple):
    """The whole numbers that may be typed. With `money`, they are sums of it."""

    least: int
    most: int
    money: Currency | None = None

    def shown(self, number: int) -> str:
        return self.money(number) if self.money else str(number)

    @property
    def in_words(self) -> str:
        least, most = self.shown(self.least), self.shown(self.most)
        kind = "a sum" if self.money else "a number"
        if self.least == self.most:
            return least
        return (
            f"{kind}, {least} or more" if self.most == NUMBER else f"{kind} from {least} to {most}"
        )

    def read(self, answer: str) -> int:
        """Raises Refused, with the reason."""
        number = cents_in(answer, self.money) if self.money else number_in(answer)
        if number is None:
            what = f"a sum of money, like {self.money.examples}" if self.money else "a whole number"
            cause = f"That is not {what}. " if answer else ""
            raise Refused(f"{cause}Type {self.in_words}.")
        if number > self.most:
            raise Refused(f"That is too much. The most is {self.shown(self.most)}.")
        if number < self.least:
            raise Refused(f"That is too little. The least is {self.shown(self.least)}.")
        return number


class Prompt(NamedTuple):
    """Asks for an option, the faces of `dice`, one of `numbers`, one within `bounds`, or text."""

    id: str
    topic: Topic
    question: str
    options: tuple[Option, ...] = ()
    default: str | None = None
    dice: Pool | None = None
    numbers: tuple[int, ...] = ()
    longest: int = TEXT_LENGTH
    more: str = "More…"
    """The line that leads to the tucked options, if there are any."""
    about: str = ""
    """The path of the story check whose result is in question."""
    kept: tuple[int, ...] = ()
    """Numbers that only an option with that `key` may have, even while there is none."""
    unlisted: tuple[Option, ...] = ()
    """Answers that the rules allow but nobody should give, such as a favor that another beats.
    No menu shows them. A script or an old save may still give one."""
    bounds: Bounds | None = None

    @property
    def wants_words(self) -> bool:
        return not (self.options or self.dice or self.numbers or self.bounds)

    @property
    def open_options(self) -> list[Option]:
        """A story's typed question gives one that it will take, for a script that only picks."""
        if self.topic is Topic.INPUT:
            answer = self.default or (str(self.bounds.least) if self.bounds else "?")
            return [Option(answer, answer)]
        return [option for option in self.options if not option.why_not]

    def with_odds(self, only: str | None = None) -> "Prompt":
        """For every option, or for the one with this id."""
        options, changed = list(self.options), False
        for place, one in enumerate(options):
            if one.pending and (only is None or one.id == only):
                options[place], changed = one.with_odds(), True
        return self._replace(options=tuple(options)) if changed else self

    def priced_in(self, money: Currency) -> "Prompt":
        for option in self.options:
            if option.cents:
                return self._replace(options=tuple([one.priced_in(money) for one in self.options]))
        return self

    def option(self, option_id: str) -> Option | None:
        for option in self.options + self.unlisted:
            if option.id == option_id:
                return option
        return None

    def takes(self, answer: str) -> bool:
        try:
            self.accept(answer)
        except Refused:
            return False
        return True

    def accept(self, answer: str) -> str:
        """The answer as the game master wants it. Raises Refused, with the reason."""
        answer = answer.strip()
        if not answer and self.default is not None:
            return self.default
        if self.options:
            option = self.option(answer)
            if option is None and answer in (one.how for one in self.open_options if one.has_ways):
                return answer
            if option is None:
                raise Refused(unknown("option", answer, [o.id for o in self.open_options]))
            if option.why_not:
                raise Refused(f"That is closed: {option.why_not}")
            return answer
        if self.bounds:
            return self.bounds.shown(self.bounds.read(answer))
        if self.numbers:
            return _number(answer, self.numbers)
        return _faces(answer, self.dice) if self.dice else _words(answer, self.longest)


def _faces(answer: str, pool: Pool) -> str:
    faces = re.sub(r"[\s,+]", "", unicodedata.normalize("NFKC", answer))
    if len(faces) != len(pool) or not set(faces) <= set("123456"):
        count = "one face" if len(pool) == 1 else f"{len(pool)} faces"
        raise Refused(f"Type {count} from 1 to 6, as rolled, or nothing to have them rolled.")
    return faces


def _number(answer: str, allowed: tuple[int, ...]) -> str:
    found = re.fullmatch(r"(\d{1,9})(st|nd|rd|th|\.)?", answer.lower())
    if found and int(found[1]) in allowed:
        return str(int(found[1]))
    gaps = [str(n) for n in range(allowed[0], allowed[-1]) if n not in allowed]
    but = f", but not {' or '.join(gaps)}" if gaps else ""
    raise Refused(f"Type a number from {allowed[0]} to {allowed[-1]}{but}.")


def _words(answer: str, longest: int) -> str:
    if character := control_character(answer):
        raise Refused(f"That holds the control character {character}.")
    words = unicodedata.normalize("NFC", " ".join(answer.split()))
    if turning := _TURNS_THE_LINE.search(words):
        raise Refused(f"That holds the control character U+{ord(turning[0]):04X}.")
    if len(words) > longest:
        raise Refused(f"That is too long. Type from 1 to {longest} characters.")
    if all(unicodedata.category(one) in ("Cf", "Zs") for one in words):
        raise Refused(f"Type from 1 to {longest} characters.")
    return words


_T = TypeVar("_T")
Procedure = Generator[Prompt, str, _T]
"""Part of the game master's work. It yields each question, and is sent the answer."""
