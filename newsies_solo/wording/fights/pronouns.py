"""Spares a paragraph from opening two sentences running with the same name."""

from collections.abc import Iterable, Iterator

from newsies_solo.scenario.language.grammar import Subject, capital
from newsies_solo.wording.fights.sentences import Remark
from newsies_solo.world.models import Pronouns


def with_pronouns(sentences: Iterable[Remark], people: Iterable[Subject]) -> Iterator[Remark]:
    """`people` has every subject that a sentence may open with, a crowd as well as its members."""
    longest_first = sorted(people, key=lambda one: -len(one.name))
    before = None
    for sentence in sentences:
        first, *rest = sentence.spans
        who = next((one for one in longest_first if _opens_with(first.text, one)), None)
        # "They" would need another verb, and could be taken for a whole side.
        if who and who == before and who.pronouns is not Pronouns.THEY:
            owner = capital(who.word("'s"))
            if first.text.startswith(owner):
                text = who.word("their") + first.text.removeprefix(owner)
            else:
                text = who.word("they") + first.text[len(who.name) :]
            yield sentence._replace(spans=(first._replace(text=capital(text)), *rest))
        else:
            yield sentence
        before = who


def _opens_with(text: str, who: Subject) -> bool:
    return not who.you and text.startswith((capital(f"{who.name} "), capital(who.word("'s"))))
