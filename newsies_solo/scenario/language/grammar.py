"""Names, pronouns and verbs that agree with whoever is meant."""

from collections.abc import Sequence
from datetime import date, datetime, time
from typing import NamedTuple

from newsies_solo.scenario.language.verbs import plural_verb
from newsies_solo.world.models import Pronouns

MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
)  # fmt: skip
FORMS = ("they", "them", "their", "theirs", "themself")
_WORDS = {
    Pronouns.HE: ("he", "him", "his", "his", "himself"),
    Pronouns.SHE: ("she", "her", "her", "hers", "herself"),
    Pronouns.THEY: FORMS,
    Pronouns.IT: ("it", "it", "its", "its", "itself"),
}
_YOU = ("you", "you", "your", "yours", "yourself")


class Subject(NamedTuple):
    """Somebody to be spoken of. The one who leads the pack is 'you'."""

    name: str
    pronouns: Pronouns = Pronouns.THEY
    you: bool = False
    several: bool = False
    quantifier: str = ""
    """'all' or 'both', if it is the whole pack."""
    foe: bool = False
    """What is good for them is bad for the pack."""

    def word(self, form: str = "") -> str:
        """By default what the story calls them; else their name, or one of the pronoun forms."""
        if form == "name":
            return self.name
        if form == "'s":
            return "your" if self.you else f"{self.name}'s"
        if not form:
            return "you" if self.you and not self.several else self.name
        return (_YOU if self.you else _WORDS[self.pronouns])[FORMS.index(form)]

    def verb(self, verb: str, form: str = "") -> str:
        """The verb, given as for 'she' or as 'aches|ache', agreeing with that word."""
        singular, _, plural = verb.partition("|")
        as_they = form == "they" and self.pronouns is Pronouns.THEY
        if self.several or as_they or (self.you and form != "name"):
            return plural or plural_verb(singular)
        return singular

    def doing(self, verb: str, form: str = "") -> str:
        """The word with its verb: 'Mary sleeps', 'you all sleep', but 'you are all'."""
        if self.quantifier and not form and verb == "is":
            return f"you are {self.quantifier}"
        return f"{self.word(form)} {self.verb(verb, form)}"


def you_all(count: int) -> Subject:
    """A whole pack of two or more."""
    quantifier = "both" if count == 2 else "all"
    return Subject(f"you {quantifier}", you=True, several=True, quantifier=quantifier)


def between_you(count: int) -> str:
    """What follows a sum that so many have in common, so that it is not taken for the hero's."""
    return f" between {you_all(count).word()}" if count > 1 else ""


def together(people: Sequence[Subject], *, everybody: bool = False) -> Subject:
    """'you, Mary and Fred', as one subject; or 'you all', if they are `everybody`."""
    if len(people) == 1:
        return people[0]
    if everybody:
        return you_all(len(people))
    names = listed([one.word() for one in sorted(people, key=lambda one: not one.you)])
    return Subject(names, Pronouns.THEY, any(one.you for one in people), several=True)


def listed(words: Sequence[str], last: str = "and") -> str:
    """'Mary, Fred and Billy'."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def short_date(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]} {day.year}"


def clock_time(moment: datetime | time) -> str:
    """'7:30 am', whatever the machine's locale."""
    return f"{(moment.hour - 1) % 12 + 1}:{moment.minute:02} {'am' if moment.hour < 12 else 'pm'}"


def hours_in_words(hours: int) -> str:
    return "an hour" if hours == 1 else f"{hours} hours"


def counted(count: int, noun: str) -> str:
    """'1 chit', '2 chits'."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
