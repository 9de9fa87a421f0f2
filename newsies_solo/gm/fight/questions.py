"""What an order may go on to ask: what the friends are to do, and whether to give up."""

from newsies_solo.gm.context.battlefield import Battlefield
from newsies_solo.gm.fight import pack_tactics
from newsies_solo.gm.model.fight import StandingOrder
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.scenario.format.fighters import Want
from newsies_solo.scenario.language.grammar import capital, listed

_YES = "yes"


def change_standing_order(field: Battlefield) -> Procedure[None]:
    escort, options = field.escort, [Option(StandingOrder.FIGHT, "Fight", note="with their fists")]
    if any(pack_tactics.has_a_missile(field, child) for child in field.children):
        options.append(
            Option(StandingOrder.PELT, "Throw things", note="at whoever is not looking", key=2)
        )
    duty = f"shield {escort.person.name}" if escort else "free whoever is held"
    options.append(
        Option(StandingOrder.GUARD, "Stand guard", note=f"{duty}; no hopeless blows", key=3)
    )
    options.append(
        Option(StandingOrder.KEEP_CLEAR, "Keep clear", note="not even to free anybody", key=4)
    )
    question, now = "What are your friends to do?", field.fight.standing
    default = now if any(option.id == now for option in options) else None
    answer = yield Prompt("standing", Topic.FIGHT, question, tuple(options), default)
    field.fight.standing = StandingOrder(answer)


def really_gives_up(field: Battlefield) -> Procedure[bool]:
    question = f"Give up? {capital(listed(['the fight is lost', *_losses(field)]))}."
    options = (Option(BACK, "No, keep going"), Option(_YES, "Yes, give up", urgent=True))
    return (yield Prompt("give_up", Topic.FIGHT, question, options, BACK)) == _YES


def _losses(field: Battlefield) -> list[str]:
    wants, escort, losses = {foe.stance.wants for foe in field.foes}, field.escort, []
    if escort and wants & {Want.SEIZE, Want.KILL}:
        losses.append(f"{escort.person.name} is left to them")
    victims = [one for one in field.party if not one.stance.stripped]
    if Want.ROB in wants and victims:
        cents = sum(one.person.cents for one in victims if one is not escort)
        money = f"{field.context.money(cents)} and " if cents else ""
        losses.append(f"they take {money}whatever is worth stealing")
    return losses
