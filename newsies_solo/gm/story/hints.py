"""A scene's `clue`: the hint that the player can ask for at its menu."""

from typing import NamedTuple
from zlib import crc32

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.prompts import Option
from newsies_solo.gm.model.results import AGAIN, OVER, Next
from newsies_solo.gm.mystery.casebook import has_more_to_prove
from newsies_solo.scenario.format.scenes import Luck

HINT = "hint"
Sources = list[tuple[str, Luck]]


class Nudge(NamedTuple):
    """`key` marks it as paid for. A clue whose words have changed is a new one, to be paid for."""

    words: str
    key: str


def sources_of_luck(context: Context) -> Sources:
    """The scene's own luck, and then its act's."""
    sources: Sources = [(context.frame.scene, context.scene)]
    if act := context.scenario.acts.get(context.progress.act or ""):
        sources.append((f"acts.{context.progress.act}", act))
    return sources


def clue_at_hand(context: Context, sources: Sources) -> Nudge | None:
    for owner, luck in sources:
        if words := context.words(luck.clue):
            return Nudge(words, f"{owner}.clue.{crc32(words.encode()):x}")
    return None


def tell_the_clue(context: Context, clue: Nudge) -> None:
    if clue.key not in context.progress.spent:
        context.progress.spent.append(clue.key)
    context.note(StoryIncident.CLUE, thing=clue.words)


def free_hint_line(context: Context) -> tuple[Option, bool]:
    """For rules by which a hint has no price, but forfeits the reward for the next deduction."""
    clue, note = clue_at_hand(context, sources_of_luck(context)), ""
    if clue and _forfeits(context, clue):
        note = f"your next right answer then earns no {context.scenario.rules.words.luck}"
    return Option(HINT, "Ask the game master for a hint", note=note), clue is not None


def give_a_free_hint(context: Context) -> Next:
    if (clue := clue_at_hand(context, sources_of_luck(context))) is None:
        return AGAIN
    context.case.nudged |= _forfeits(context, clue)
    tell_the_clue(context, clue)
    return OVER


def _forfeits(context: Context, clue: Nudge) -> bool:
    is_new = clue.key not in context.progress.spent
    return is_new and not context.case.nudged and has_more_to_prove(context)
