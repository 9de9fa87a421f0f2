"""Taking a cover, keeping it and losing it, and the suspicion that runs against it."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.cover.incidents import CoverIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.house import cover as rules
from newsies_solo.scenario.format.beats import Beat


def cover_of(context: Context, who: Person) -> str:
    name = context.progress.double_life.covers.get(who.id, "")
    return name if name in context.scenario.covers else ""


def under_cover(context: Context) -> list[Person]:
    """Here or elsewhere."""
    return [child for child in living(context) if cover_of(context, child)]


def suspicion_now(context: Context) -> int:
    """An edit may have lowered the limit."""
    return min(context.progress.double_life.suspicion, context.scenario.suspicion.limit)


def is_unmasked(context: Context) -> bool:
    return suspicion_now(context) == context.scenario.suspicion.limit


def take_cover(context: Context, beat: Beat, _: str) -> None:
    life, name = context.progress.double_life, beat.cover or ""
    for child in [one for one in people(context, beat.to) if one.is_player]:
        held = cover_of(context, child)
        if name in context.scenario.covers and name != held:
            if is_unmasked(context):
                change_suspicion(context, -life.suspicion)
            life.covers[child.id] = name
            context.note(CoverIncident.COVER_TAKEN, child, thing=context.scenario.covers[name].name)
        elif held and name != held:
            del life.covers[child.id]
            given_up = context.scenario.covers[held].name
            context.note(CoverIncident.COVER_GIVEN_UP, child, thing=given_up)


def keep_cover(context: Context, beat: Beat, _: str) -> None:
    for child in people(context, beat.to):
        if beat.keep_cover and cover_of(context, child):
            _see_it_through(context, child)


def keep_every_cover(context: Context) -> None:
    """At an ending, won or lost."""
    for child in under_cover(context):
        _see_it_through(context, child)


def _see_it_through(context: Context, child: Person) -> None:
    name = context.progress.double_life.covers.pop(child.id)
    cover = context.scenario.covers[name]
    context.note(CoverIncident.COVER_KEPT, child, thing=cover.name)
    if name not in child.trades:
        child.trades[name] = cover.trade
        context.note(CoverIncident.TRADE_LEARNED, child, thing=cover.trade)
        if len(child.trades) == rules.TRADES_FOR_TWO_DICE:
            context.note(CoverIncident.OLD_HAND, child)


def move_suspicion(context: Context, beat: Beat, _: str) -> None:
    change_suspicion(context, beat.suspicion)


def change_suspicion(context: Context, change: int) -> None:
    life, clock, before = (
        context.progress.double_life,
        context.scenario.suspicion,
        suspicion_now(context),
    )
    life.suspicion = now = rules.suspicion_after(before, change, clock.limit)
    if now > before:
        rises = f"{clock.label} rises to {now} of {clock.limit}"
        context.note(CoverIncident.SUSPICION_ROSE, thing=rises)
    elif now < before:
        falls = f"{clock.label} falls to {now} of {clock.limit}"
        context.note(CoverIncident.SUSPICION_FELL, thing=falls)
    if now == clock.limit and (exposed := under_cover(context)):
        life.covers.clear()
        context.note(CoverIncident.UNMASKED, exposed)


def danger(context: Context, change: int, after: int = 0) -> str:
    """What a rise would do, for a menu. `after` is what will have been added by then."""
    if not change or is_unmasked(context):
        return ""
    clock = context.scenario.suspicion
    ends_it = suspicion_now(context) + after + change >= clock.limit
    return f"{clock.label} +{change}" + (", which ends the cover" if ends_it else "")
