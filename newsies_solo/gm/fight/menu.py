"""The menu of a fight turn: the hero's one order, with its odds."""

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import offers, pack_tactics
from newsies_solo.gm.fight.orders import (
    STANDING_ORDERS,
    Order,
    Verb,
    may_shout,
    repeated_order,
    why_not_run,
)
from newsies_solo.gm.model.fight import Standing
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.story.choice_menu import ChoiceMenu
from newsies_solo.scenario.format.fighters import Want
from newsies_solo.scenario.language.grammar import listed

_TARGETS, _FRIENDS = "targets", "friends"
_CARRIED_ON = {Verb.RUN: "keep running", Verb.COVER: "keep blocking"}


def ask_for_order(field: Battlefield, stunts: ChoiceMenu) -> Procedure[str | None]:
    """The id of an order or a stunt. None if the player has given neither, this time."""
    options = [*_stunts(field, stunts), *_hands_on(field), *_ways_out(field), *_management(field)]
    name = f"fight:{field.context.frame.scene}"
    question = f"Turn {field.fight.turn + 1}. What do you do?"
    answer = yield Prompt(name, Topic.FIGHT, question, tuple(options))
    if answer == _FRIENDS:
        yield from _change_standing_order(field)
        return None
    if answer == _TARGETS:
        others = (*_attacks(field, field.foes), Option(BACK, "Think again"))
        answer = yield Prompt("targets", Topic.FIGHT, "Go for whom?", others, BACK)
    return None if answer == BACK else answer


def _stunts(field: Battlefield, stunts: ChoiceMenu) -> list[Option]:
    if not any(child.free for child in field.children):
        return []
    scene = field.context.frame.scene
    return [line for one in field.spec.stunts for line in stunts.offer(one, f"{scene}.{one.id}")]


def _attack(field: Battlefield, act: Intent, foe: Combatant) -> Option | None:
    return offers.shoot(field, foe) if act is Intent.SHOOT else offers.strike(field, foe)


def _attacks(field: Battlefield, foes: list[Combatant]) -> list[Option]:
    return [
        one
        for foe in foes
        for act in (Intent.SHOOT, Intent.STRIKE)
        if (one := _attack(field, act, foe))
    ]


def _hands_on(field: Battlefield) -> list[Option]:
    hero, escort = field.hero, field.escort
    reachable = [one for one in pack_tactics.captives(field) if one is hero or hero.free]
    options = [offers.pull(field, captive) for captive in reachable if hero.person.able]
    if not hero.free:
        return options
    for act in (Intent.SHOOT, Intent.STRIKE):
        foe = pack_tactics.best_target(field, hero, act)
        if foe and (option := _attack(field, act, foe)):
            options.append(option)
    if escort and pack_tactics.may_shield(field, hero):
        words = f"Stand in front of {escort.person.name}"
        options.append(
            Option(Order(Verb.SHIELD).id, words, risk="whatever was coming comes to you")
        )
    if escort and field.spec.refuge and escort.mobile and (block := offers.block(field, escort)):
        options.append(block)
    return options


def _ways_out(field: Battlefield) -> list[Option]:
    options = [Option(Order(Verb.SHOUT).id, "Shout for the police")] if may_shout(field) else []
    why_not = why_not_run(field)
    run = Option(Order(Verb.RUN).id, "Run", why_not=why_not) if why_not else offers.run(field)
    return [*options, run, _giving_up(field)]


def _giving_up(field: Battlefield) -> Option:
    wants, escort, losses = {foe.stance.wants for foe in field.foes}, field.escort, []
    if escort and wants & {Want.SEIZE, Want.KILL}:
        losses.append(f"{escort.person.name} is lost")
    if Want.ROB in wants and not all(child.stance.stripped for child in field.children):
        losses.append("you are robbed")
    return Option(Order(Verb.GIVE_UP).id, "Give up", note=listed(losses))


def _playing_out(field: Battlefield) -> str:
    """What the pack would do with no further order."""
    free, standing = [child for child in field.children if child.free], field.fight.standing
    if carried_on := _CARRIED_ON.get(repeated_order(field)):
        return carried_on
    if field.hero.holder or (
        free and pack_tactics.captives(field) and standing is not Standing.KEEP_CLEAR
    ):
        return "try to break the hold"
    if field.hero not in free:
        return f"the others {STANDING_ORDERS[standing]}" if free else "wait"
    return f"{'you all' if len(free) > 1 else 'you'} {STANDING_ORDERS[standing]}"


def _management(field: Battlefield) -> list[Option]:
    hero, standing = field.hero, STANDING_ORDERS[field.fight.standing]
    note = f"{_playing_out(field)} until something changes"
    options = [Option(Order(Verb.PLAY_OUT).id, "Play it out", note=note)]
    if not hero.free and not (hero.stance.held_by and hero.person.able):
        options.insert(0, Option(Order(Verb.WAIT).id, "Keep your head down"))
    if hero.free and len(field.foes) > 1:
        options.append(Option(_TARGETS, "Go for somebody else…"))
    if any(child is not hero and child.standing for child in field.children):
        options.append(Option(_FRIENDS, "New orders for your friends…", note=f"now: {standing}"))
    return options


def _change_standing_order(field: Battlefield) -> Procedure[None]:
    escort, options = field.escort, [Option(Standing.FIGHT, "Fight", note="with their fists")]
    if any(pack_tactics.has_a_missile(field, child) for child in field.children):
        options.append(Option(Standing.PELT, "Throw things", note="at whoever is not looking"))
    if escort:
        note = f"one takes what is meant for {escort.person.name}"
        options.append(Option(Standing.GUARD, "Stand guard", note=note))
    options.append(Option(Standing.KEEP_CLEAR, "Keep clear", note="not even to free anybody"))
    question, now = "What are your friends to do?", field.fight.standing
    default = now if any(option.id == now for option in options) else None
    answer = yield Prompt("standing", Topic.FIGHT, question, tuple(options), default)
    field.fight.standing = Standing(answer)
