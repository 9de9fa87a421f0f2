"""The facts about the time, the place and the pack that any story may ask for."""

from newsies_solo.gm.context import item_names
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAFamily, OfTheStory, money
from newsies_solo.gm.context.queries import friends_here
from newsies_solo.rules.rumors import Truth
from newsies_solo.rules.weather import is_dark, is_halloween, season_of
from newsies_solo.scenario.language.grammar import clock_time, listed
from newsies_solo.scenario.language.value_types import WEEKDAYS


def _weekday(context: Context) -> str:
    return WEEKDAYS[context.state.clock.weekday()]


def _the_pack(context: Context) -> str:
    return listed([context.called(child) for child in context.able_children]) or "you"


def _the_friends(context: Context) -> str:
    if not friends_here(context):
        context.slip("friends")
    return listed([child.name for child in friends_here(context)]) or "nobody"


def _count(context: Context, item: str) -> int:
    return sum(who.items.count(item) for who in context.party)


def _ending_of(context: Context, adventure: str) -> str:
    reached = context.state.life.endings.get(adventure)
    return reached or context.progress.recalled.get(adventure, "")


def _last_choice_at(context: Context, scene: str) -> str:
    """An older save knows only which choices have ever been made."""
    progress, menu = context.progress, context.scenario.menus[scene]
    if scene in progress.last_chosen:
        return progress.last_chosen[scene]
    made = [one.id for path, one in menu.items() if path in progress.chosen]
    # A choice that is being told on the first visit has no time before it.
    earlier_visits = progress.visits.get(scene, 0) - (context.frame.scene == scene)
    return made[0] if len(made) == 1 and earlier_visits > 0 else ""


STORY = {
    "month": OfTheStory(lambda context: context.state.clock.month),
    "day_of_month": OfTheStory(lambda context: context.state.clock.day),
    "calendar_year": OfTheStory(lambda context: context.state.clock.year),
    "year": OfTheStory(
        lambda context: (context.state.today - context.progress.began).days // 365 + 1
    ),
    "day": OfTheStory(lambda context: (context.state.today - context.progress.began).days + 1),
    "hour": OfTheStory(lambda context: context.state.clock.hour),
    "clock": OfTheStory(
        lambda context: context.state.clock.hour * 100 + context.state.clock.minute
    ),
    "weekday": OfTheStory(_weekday, lambda context: _weekday(context).title()),
    "season": OfTheStory(lambda context: season_of(context.state.clock).value),
    "dark": OfTheStory(lambda context: is_dark(context.state.clock)),
    "halloween": OfTheStory(lambda context: is_halloween(context.state.clock)),
    "weather": OfTheStory(lambda context: context.state.sky.value),
    "wet": OfTheStory(lambda context: context.state.sky.wet),
    "place": OfTheStory(lambda context: context.state.place, lambda context: context.place.name),
    "district": OfTheStory(
        lambda context: context.place.district,
        lambda context: context.world.districts[context.place.district].name,
    ),
    "indoors": OfTheStory(lambda context: context.place.indoors),
    "act": OfTheStory(lambda context: context.progress.act or ""),
    "pack": OfTheStory(
        lambda context: frozenset(child.id for child in context.able_children), _the_pack
    ),
    "friends": OfTheStory(
        lambda context: frozenset(child.id for child in friends_here(context)), _the_friends
    ),
    "pack_size": OfTheStory(lambda context: len(context.able_children)),
    "alone": OfTheStory(lambda context: not friends_here(context)),
    "money": money(lambda context: sum(child.cents for child in context.children)),
    "items": OfTheStory(
        lambda context: {item for who in context.party for item in who.items},
        lambda context: item_names.in_words(context, context.party),
    ),
    "arrests": OfTheStory(
        lambda context: sum(who.arrested for who in context.progress.cast.values())
    ),
    "visits": OfTheStory(lambda context: context.progress.visits.get(context.frame.scene, 0)),
    "chosen": OfTheStory(lambda context: context.progress.chosen.keys()),
    "heard": OfTheStory(lambda context: frozenset(context.progress.heard)),
    "roll.margin": OfTheStory(lambda context: context.progress.last_roll.margin),
    "roll.total": OfTheStory(lambda context: context.progress.last_roll.total),
    "roll.target": OfTheStory(lambda context: context.progress.last_roll.target),
    "roll.face": OfTheStory(lambda context: context.progress.last_roll.face),
    "time": OfTheStory(lambda context: clock_time(context.state.clock)),
}
FAMILIES: dict[str, OfAFamily] = {
    "count": _count,
    "things": lambda context, item: item_names.so_many(context, item, _count(context, item)),
    "visits": lambda context, scene: context.progress.visits.get(scene, 0),
    "last": _last_choice_at,
    "ending": _ending_of,
    "rumor": lambda context, rumor: context.progress.rumors.get(rumor, Truth.FALSE).value,
}
