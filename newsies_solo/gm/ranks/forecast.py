"""What a choice will do to the hero's standing, in a few words for the menu.

No condition is asked, since the answer might give away a secret, or change before it counts.
"""

from collections.abc import Iterator

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.ranks.effects import differences, those_it_falls_on
from newsies_solo.gm.ranks.standing import Standings, after_the_beat, bearer, standings_of
from newsies_solo.scenario.format.beats import Beat, Choice


def forecast(context: Context, choice: Choice) -> str:
    """'Row −1; if it works: Loft +1 (up to Lookout)'."""
    if not (choice.buy_rank or _bears_on_standing(choice)):
        return ""
    child = bearer(context)

    def words(before: Standings, after: Standings) -> list[str]:
        return list(differences(context, child, before, after))

    now = standings_of(context.scenario, child)
    picked = _after(context, _bought(now, choice), choice)
    on_whoever_rolls = choice.check and choice.to == "actor"
    parts = {"if you roll: " if on_whoever_rolls else "": words(now, picked)}
    for heading, outcome in (("if it works: ", choice.success), ("if it fails: ", choice.failure)):
        if outcome and _is_certain(outcome):
            parts[heading] = words(picked, _after(context, picked, outcome))
    shown = {one for part in parts.values() for one in part}
    others = [
        one
        for beat in _uncertain(choice)
        for one in words(picked, _after(context, picked, beat))
        if one not in shown
    ]
    parts["perhaps: "] = list(dict.fromkeys(others))
    return "; ".join(heading + ", ".join(part) for heading, part in parts.items() if part)


def _bought(now: Standings, choice: Choice) -> Standings:
    if name := choice.buy_rank:
        return {**now, name: now[name].raised_to(now[name].rank + 1)}
    return {**now, name: now[name].made_safe()} if (name := choice.make_safe) else now


def _after(context: Context, standings: Standings, beat: Beat) -> Standings:
    """The beat itself, and those under `also` that are certain."""
    if (beat.tasks or beat.promote) and _is_the_heros(context, beat):
        standings = after_the_beat(context.scenario, standings, beat)
    for further in beat.also:
        if _is_certain(further):
            standings = _after(context, standings, further)
    return standings


def _is_the_heros(context: Context, beat: Beat) -> bool:
    """Until the choice is picked, the actor is whoever acted last."""
    to, hero = "hero" if beat.to == "actor" else beat.to, bearer(context)
    return any(one is hero for one in those_it_falls_on(context, to))


def _is_certain(beat: Beat) -> bool:
    """Who the actor will be is not settled until somebody rolls."""
    return not beat.when and beat.to != "actor"


def _below(beat: Beat) -> list[Beat]:
    outcomes = (beat.success, beat.failure, beat.spectacular, beat.fumble, beat.tie)
    return [*beat.also, *filter(None, outcomes), *beat.reckonings.values(), *beat.branches]


def _bears_on_standing(beat: Beat) -> bool:
    return bool(beat.tasks or beat.promote) or any(map(_bears_on_standing, _below(beat)))


def _uncertain(beat: Beat, *, picked: bool = True) -> Iterator[Beat]:
    """All that lies below it, less what the forecast has given for certain."""
    given = (*beat.also, beat.success, beat.failure) if picked else beat.also
    for below in _below(beat):
        if not (_is_certain(below) and any(below is one for one in given)):
            yield below
        yield from _uncertain(below, picked=False)
