"""What stands between braces in story text."""

import re
from typing import NamedTuple

from newsies_solo.scenario.language.grammar import FORMS
from newsies_solo.scenario.language.verbs import has_known_plural, plural_verb

_VERB = r"\w[\w'’-]*+"
_PHRASE = rf"{_VERB}(?: {_VERB})*+"
PLACEHOLDER = re.compile(
    r"(?P<name>\w+)(?:\.(?P<form>\w+)|(?P<owns>['’]s))?"
    rf"(?:(?P<joint>[ :])(?P<verb>{_PHRASE}\|{_PHRASE}|{_VERB}))?"
)


class Placeholder(NamedTuple):
    """{name}, {name.form}, {name's}, {name verb}, or {name:verb} for the verb alone.

    After a number, `verb` holds the words for one and for many: {apples apple|apples}.
    """

    name: str
    form: str
    verb: str
    verb_only: bool
    capitalized: bool
    source: str

    @property
    def speaks_of_a_person(self) -> bool:
        """Whether its shape makes sense only if the name is a person's."""
        return bool(self.verb) or self.form in (*FORMS, "'s")

    @property
    def value_name(self) -> str:
        return f"{self.name}.{self.form}" if self.form else self.name

    @property
    def is_spelled(self) -> bool:
        """Whether it asks for a number in words: {apples:words}, {apples:words apple|apples}."""
        return self.verb_only and self.verb.partition(" ")[0] == "words"

    @property
    def is_money(self) -> bool:
        """Whether it asks for a number of cents as a sum: {bet:money}."""
        return self.verb_only and self.verb == "money"

    @property
    def forms(self) -> str:
        """After a number: the words for one and for many, if it has them."""
        return self.verb.partition(" ")[2] if self.is_spelled else self.verb

    @property
    def verb_fault(self) -> str:
        """Why its verb cannot be made to agree with both 'she' and 'you', if it cannot."""
        singular, _, plural = self.verb.partition("|")
        before = self.source.removesuffix(self.verb)
        if singular and not plural and not has_known_plural(singular):
            return (
                f"{singular[:40]!r} is not known as a verb that follows 'she'. Write it as in "
                f"{{{before}climbs}}, or give the forms for 'she' and for 'you': "
                f"{{{before}climbs|climb}}."
            )
        if plural not in ("", singular) and plural_verb(plural) == singular:
            return f"The form for 'she' comes first: {{{before}{plural}|{singular}}}."
        return ""


def _habit_in(source: str) -> str:
    """Advice on what other story languages put between braces, or nothing."""
    if slashed := re.fullmatch(r"([\w.]+[ :]\w[\w'’ -]*?) ?[/,|] ?([\w'’ -]+)", source):
        return f"Put | between the two forms, with no spaces: {{{slashed[1]}|{slashed[2]}}}."
    if counted := re.fullmatch(r"([\w.]+) (\w+)\((e?s)\)", source):
        name, one, ending = counted.groups()
        return f"Give the words for one and for many: {{{name} {one}|{one}{ending}}}."
    asked = re.fullmatch(r"([^:|~&]{1,60}): ?([^|]*)(\|[^|]*)?", source)
    if asked and (asked[3] or re.search(r"[<>=]|^not |: ", source)):
        otherwise = " [else] ..." if asked[3] else ""
        return f"Write [if {asked[1].strip()}] ...{otherwise} [endif]."
    if "|" in source:
        return "For wordings that take turns, write: one [or] another."
    return ""


def read_placeholder(source: str) -> Placeholder:
    """From what stands between the braces. Raises ValueError."""
    source = " ".join(source.split())
    found = PLACEHOLDER.fullmatch(source)
    if not found and (advice := _habit_in(source)):
        raise ValueError(f"{{{source[:40]}}} is not a placeholder. {advice}")
    if not found:
        raise ValueError(
            f"{{{source[:40]}}} is not a placeholder. They look like {{hero}}, {{actor.them}} or "
            "{friend runs}; for a real brace, write two."
        )
    name, verb = found["name"], found["verb"] or ""
    form = "'s" if found["owns"] else found["form"] or ""
    return Placeholder(name.lower(), form, verb, found["joint"] == ":", name[0].isupper(), source)
