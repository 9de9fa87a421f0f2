"""What a menu says of the chits that a choice's deed will lose (5.6)."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.chits import WORTH
from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.language.grammar import counted
from newsies_solo.scenario.loading.vocabulary import GROUPS


def forfeit(context: Context, choice: Choice) -> str:
    """'costs 2 chits'. A deed that hangs on a roll or a condition could give a secret away."""
    sure = (choice, *(further for further in choice.also if not further.when))
    deeds = [(beat, beat.chits) for beat in sure if beat.chits and WORTH[beat.chits] < 0]
    if not deeds:
        return ""
    worth: dict[str, int] = {}
    doers: dict[str, Person] = {}
    for beat, deed in deeds:
        for child in _doers(context, choice, beat):
            doers[child.id] = child
            worth[child.id] = worth.get(child.id, 0) - (0 if deed in child.firsts else WORTH[deed])
    losses = {min(child.chits, worth[name]) for name, child in doers.items()}
    if not any(losses):
        return ""
    figure = ("up to " if len(losses) > 1 else "") + counted(max(losses), "chit")
    first, *others = doers.values()
    if not others:
        whom = "" if first is context.hero else f"{first.name} "
        return f"costs {whom}{figure}"
    if all(beat.to in (None, "actor") for beat, _ in deeds):
        return f"costs whoever tries {figure}"
    return f"costs {figure} each"


def _doers(context: Context, choice: Choice, beat: Beat) -> list[Person]:
    """All who may be meant, since the player has yet to say who rolls."""
    if beat.to is None or beat.to == "actor":
        anybody_may_try = choice.knack or (choice.check and not choice.check.by)
        return context.children if anybody_may_try else [context.hero]
    # `people` would meet one of the cast, and a menu changes nothing.
    if beat.to in GROUPS and beat.to not in (*context.scenario.roles, *context.scenario.cast):
        return [one for one in people(context, beat.to) if one.is_player]
    person = context.facts.person(beat.to)
    return [person] if person and person.is_player and not person.gone else []
