"""A sequel that is played by itself asks how the story before it ended."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.scenario.format.scenario import OUT_OF_ACTION

PREVIOUSLY, ENDING = "previously", "ending"
_NOT_PLAYED = Option("not_played", "I have not played it")


def ask_how_it_ended(context: Context) -> Procedure[None]:
    """Only the endings that the player has found are named."""
    state, name = context.state, context.scenario.manifest.follows or ""
    earlier, found = context.library.if_sound(name), state.endings_found
    titles = {one: _in_words(one) for one in found}
    if earlier:
        endings = (*earlier.endings, OUT_OF_ACTION)
        titles = {one: earlier.ending(one).title for one in endings if one in found}
    if titles and name not in state.life.endings:
        options = [Option(str(OptionId(ENDING, one)), title) for one, title in titles.items()]
        question = f"This story follows {earlier.title if earlier else _in_words(name)}."
        answer = yield Prompt(
            PREVIOUSLY, Topic.MUSTER, f"{question} How did that end?", (*options, _NOT_PLAYED)
        )
        if ending := OptionId.parse(answer).argument:
            context.progress.recalled[name] = ending
    state.endings_found = []


def _in_words(name: str) -> str:
    return name.replace("_", " ").title()
