"""The terms on which a child holds a post."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.times import times
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.circumstances import changed
from newsies_solo.rules.trades import LIVING_WAGE, Post
from newsies_solo.rules.year import GROWN_UP


def usual_terms_of(context: Context, who: Person, name: str) -> Post:
    """In a life, a post can be lived on from fifteen."""
    post = context.scenario.every_post[name]
    if context.mode is Mode.LIFE and who.sheet.age >= GROWN_UP and post.base < LIVING_WAGE:
        return post.model_copy(update={"base": LIVING_WAGE})
    return post


def terms_of(context: Context, who: Person, name: str) -> Post:
    """As the circumstances leave them."""
    post, percent = usual_terms_of(context, who, name), times(context).wages
    if not percent:
        return post
    pay = {"wage": post.wage, "base": post.base, "step": post.step}
    return post.model_copy(update={key: changed(cents, percent) for key, cents in pay.items()})
