"""The terms on which a child holds a post."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.times import times
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.circumstances import changed
from newsies_solo.rules.trades import LIVING_WAGE, Post
from newsies_solo.rules.year import GROWN_UP


def terms_of(context: Context, who: Person, name: str) -> Post:
    """In a life, the pay follows the circumstances, and from fifteen it can be lived on."""
    post = context.scenario.every_post[name]
    if context.mode is not Mode.LIFE:
        return post
    base = max(post.base, LIVING_WAGE) if who.sheet.age >= GROWN_UP else post.base
    pay, percent = {"wage": post.wage, "base": base, "step": post.step}, times(context).wages
    if not percent and base == post.base:
        return post
    return post.model_copy(update={key: changed(cents, percent) for key, cents in pay.items()})
