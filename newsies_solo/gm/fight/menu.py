"""The menu of a fight turn: the scene's tricks and the orders that make sense, then the rest."""

from itertools import chain

from newsies_solo.gm.context.battlefield import Battlefield, Combatant, Intent
from newsies_solo.gm.fight import going_on, good_sense, offers, pack_tactics, questions
from newsies_solo.gm.fight.orders import STANDING_ORDERS, Order, Verb, may_shout, why_not_run
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.story.choice_menu import ChoiceMenu

_TARGETS, _FRIENDS = "targets", "friends"
_KEYS: dict[str, int] = {Verb.RUN: 5, Verb.PLAY_OUT: 6, Verb.SHOUT: 7, _FRIENDS: 8, Verb.GIVE_UP: 9}
_PLAY_OUT = Option(Verb.PLAY_OUT.value, "Play it out", key=_KEYS[Verb.PLAY_OUT])
_SHOUT = Option(Verb.SHOUT.value, "Shout for the police", key=_KEYS[Verb.SHOUT])
_NEW_ORDERS = Option(_FRIENDS, "New orders for your friends…", tucked=True, key=_KEYS[_FRIENDS])
_GIVE_UP = Option(Verb.GIVE_UP.value, "Give up…", tucked=True, key=_KEYS[Verb.GIVE_UP])
_ROOM = 4
"""The lines for tricks and for orders that come and go: one for each number below the keys."""
_GOING_ON = {
    Verb.STRIKE: "hit {}",
    Verb.SHOOT: "pelt {}",
    Verb.PULL: "pull {} free",
    Verb.COVER: "get in their way",
    Verb.SHIELD: "shield {}",
    Verb.RUN: "run",
    Verb.WAIT: "keep your head down",
}


def ask_for_order(field: Battlefield, stunts: ChoiceMenu) -> Procedure[str | None]:
    """The id of an order or a stunt. None if the player has given neither, this time."""
    options = (*_of_the_moment(field, stunts), *_standing_orders(field))
    name, choices = f"fight:{field.context.frame.scene}", field.context.scenario.choices
    question = f"Turn {field.fight.turn + 1}. What do you do?"
    prompt = Prompt(name, Topic.FIGHT, question, options, kept=tuple(_KEYS.values()))
    if any(one.tucked and not one.why_not and one.id in choices for one in options):
        prompt = prompt._replace(more="More tricks and orders…")
    answer = yield prompt
    if answer == _FRIENDS:
        yield from questions.change_standing_order(field)
        return None
    if answer == Verb.GIVE_UP and not (yield from questions.really_gives_up(field)):
        return None
    if answer == _TARGETS:
        others = (*_attacks(field), Option(BACK, "Think again"))
        answer = yield Prompt("targets", Topic.FIGHT, "Go for whom?", others, BACK)
    return None if answer == BACK else answer


def _of_the_moment(field: Battlefield, stunts: ChoiceMenu) -> list[Option]:
    """The best order always has a line. Tricks come next, as the author lists them."""
    tricks, orders = _tricks(field, stunts), _hands_on(field)
    open_tricks = [lines for lines in tricks if not (lines[0].why_not or lines[0].tucked)]
    sensible = [[order] for order in orders if not order.tucked]
    shown: list[str] = []
    for lines in [*sensible[:1], *open_tricks, *sensible[1:]] or [orders[:1]]:
        if len(shown) + len(lines) <= _ROOM:
            shown += [line.id for line in lines]
    return [one.tucked_if(one.id not in shown) for one in chain(*tricks, orders)]


def _tricks(field: Battlefield, stunts: ChoiceMenu) -> list[list[Option]]:
    """Each one's line, with that of any favor that goes under it. Surrenders are tucked."""
    if not any(child.free for child in field.children):
        return []
    scene, tricks = field.context.frame.scene, []
    menu = {f"{scene}.{stunt.id}": stunt for stunt in field.spec.stunts}
    for path, lines in stunts.offer(menu).items():
        tucked = good_sense.throws_the_fight(field, menu[path])
        tricks.append([line.tucked_if(tucked) for line in lines])
    return tricks


def _attack(field: Battlefield, act: Intent, foe: Combatant) -> Option | None:
    return offers.shoot(field, foe) if act is Intent.SHOOT else offers.strike(field, foe)


def _attacks(field: Battlefield) -> list[Option]:
    return [
        one
        for foe in field.foes
        for act in (Intent.SHOOT, Intent.STRIKE)
        if (one := _attack(field, act, foe))
    ]


def _hands_on(field: Battlefield) -> list[Option]:
    """The most pressing first. Those that are of little use just now are tucked."""
    hero, escort = field.hero, field.escort
    reachable = [one for one in pack_tactics.captives(field) if one is hero or hero.free]
    options = [offers.pull(field, captive) for captive in reachable if hero.person.able]
    wait = Option(Order(Verb.WAIT).id, "Keep your head down", tucked=hero.free)
    if not hero.free:
        return options or [wait]
    hunted = good_sense.is_hunted(field)
    guarding = []
    if escort and pack_tactics.may_cover(field):
        guarding.append(offers.block(field, escort).tucked_if(not hunted))
    if escort and pack_tactics.may_shield(field, hero):
        words = f"Stand in front of {escort.person.name}"
        guarding.append(Option(Order(Verb.SHIELD).id, words, risk="a beating", tucked=not hunted))
    attacks = _best_attacks(field)
    # Where there is something to throw, the fight is one to be won rather than run from.
    options += attacks + guarding if field.spec.missiles else guarding + attacks
    if len(field.foes) > 1:
        options.append(Option(_TARGETS, "Go for somebody else…", tucked=True))
    return [*options, wait]


def _best_attacks(field: Battlefield) -> list[Option]:
    hero, options = field.hero, []
    foe = pack_tactics.best_target(field, hero, Intent.SHOOT)
    if foe and (shot := offers.shoot(field, foe)):
        options.append(shot.tucked_if(not good_sense.worth_pelting(field, hero, foe)))
    if foe := pack_tactics.best_target(field, hero, Intent.STRIKE):
        blow = offers.strike(field, foe)
        options.append(blow.tucked_if(not good_sense.worth_hitting(field, hero, foe)))
    return options


def _standing_orders(field: Battlefield) -> list[Option]:
    why_not = why_not_run(field)
    run = Option(Verb.RUN.value, "Run", why_not=why_not) if why_not else offers.run(field)
    options = [run._replace(key=_KEYS[run.id]), _PLAY_OUT._replace(note=_playing_out(field))]
    if may_shout(field):
        options.append(_SHOUT)
    if any(child is not field.hero and child.standing for child in field.children):
        now = f"now: {STANDING_ORDERS[field.fight.standing]}"
        options.append(_NEW_ORDERS._replace(note=now))
    return [*options, _GIVE_UP]


def _playing_out(field: Battlefield) -> str:
    order = going_on.next_order(field)
    whom = field.by_id.get(order.whom) or field.escort
    words = _GOING_ON[order.verb].format(whom.person.name if whom else "")
    if whom is field.hero:
        words = "try to break free"
    return f"{words} until something changes"
