"""A holiday's question is asked once. After that a routine keeps it as it was last kept."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import Narrated
from newsies_solo.gm.model.prompts import Procedure, Prompt


def are_kept(context: Context) -> bool:
    life = context.state.life
    return life.passage is not None and life.routine.keeps_customs


def ask(context: Context, prompt: Prompt) -> Procedure[str]:
    """Only the default is taken for granted: the other answers risk or cost something."""
    customs = context.state.life.customs
    usual = prompt.option(customs.get(prompt.id, ""))
    if usual and usual.id == prompt.default and are_kept(context):
        context.tell(Narrated(f"As last year: {usual.label[0].lower()}{usual.label[1:]}."))
    else:
        customs[prompt.id] = yield prompt
    return customs[prompt.id]
