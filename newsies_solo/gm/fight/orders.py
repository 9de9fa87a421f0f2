"""The menu of a fight turn: the hero's one order, with its odds."""

from newsies_solo.gm import choices
from newsies_solo.gm.fight import attacks, holds, movement, pack
from newsies_solo.gm.fight.field import Act, Combatant, Field
from newsies_solo.gm.fight.state import Standing
from newsies_solo.gm.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.rules.holds import TURNS_TO_CARRY_OFF
from newsies_solo.rules.weapons import Weapon
from newsies_solo.scenario.beats import Want
from newsies_solo.scenario.grammar import counted, listed

STRIKE, SHOOT, PULL, SHIELD, COVER = "strike", "shoot", "pull", "shield", "cover"
SHOUT, RUN, WAIT, GIVE_UP, PLAY_OUT = "shout", "run", "wait", "give_up", "play_out"
PLAY_ON = "play_on"
"""While the fight is being played out, the hero follows the standing order too."""
_TARGETS, _FRIENDS = "targets", "friends"

STANDING_ORDERS = {
    Standing.FIGHT: "fight",
    Standing.PELT: "throw things",
    Standing.GUARD: "stand guard",
    Standing.KEEP_CLEAR: "keep clear",
}
_THROWN = {
    Weapon.TOMATO: "Throw a tomato at",
    Weapon.STONE: "Throw a stone at",
    Weapon.CAKE: "Throw a cake at",
    Weapon.THROWN_KNIFE: "Throw a knife at",
    Weapon.SLINGSHOT: "Aim the slingshot at",
}


def ask_for_order(field: Field) -> Procedure[str | None]:
    """None if the player has only looked round, or changed the standing order."""
    options = [*_stunts(field), *_hands_on(field), *_ways_out(field), *_management(field)]
    name = f"fight:{field.play.frame.scene}"
    question = f"Turn {field.fight.turn + 1}. What do you do?"
    answer = yield Prompt(name, Topic.FIGHT, question, tuple(options))
    if answer == _FRIENDS:
        yield from _change_standing_order(field)
        return None
    if answer == _TARGETS:
        others = (*_attacks(field, field.foes), Option(BACK, "Think again"))
        answer = yield Prompt("targets", Topic.FIGHT, "Go for whom?", others, BACK)
    return None if answer == BACK else answer


def _stunts(field: Field) -> list[Option]:
    if not any(child.free for child in field.children):
        return []
    play = field.play
    offers = [choices.offer(play, one, f"{play.frame.scene}.{one.id}") for one in field.spec.stunts]
    return [offer for offer in offers if offer]


def _attack(field: Field, act: Act, foe: Combatant) -> Option | None:
    hero, name = field.hero, foe.person.name
    weapon = attacks.missile_of(field, hero) if act is Act.SHOOT else None
    if weapon:
        note = "not looking" if attacks.is_off_guard(foe, hero) else ""
        note = "too late for toys" if attacks.is_harmless(field, weapon) else note
        words = f"{_THROWN.get(weapon, 'Shoot at')} {name}"
        odds = attacks.shot_odds(hero, foe, weapon)
        return Option(f"{SHOOT}:{foe.stance.id}", words, odds, note=note)
    if act is Act.SHOOT:
        return None
    notes = [f"{edge.name} {edge.amount:+}" for edge in attacks.edge_over(field, hero, foe)]
    notes = [note.replace("-", "−") for note in notes]
    if not hero.can_walk_to(foe) and not foe.surprised:
        notes.append(f"if you can cover {counted(hero.yards_to(foe), 'yard')}")
    odds = attacks.strike_odds(field, hero, foe)
    return Option(f"{STRIKE}:{foe.stance.id}", f"Hit {name}", odds, note=", ".join(notes))


def _attacks(field: Field, foes: list[Combatant]) -> list[Option]:
    return [
        one for foe in foes for act in (Act.SHOOT, Act.STRIKE) if (one := _attack(field, act, foe))
    ]


def _hands_on(field: Field) -> list[Option]:
    hero, escort = field.hero, field.escort
    options = [
        _pull(field, captive) for captive in pack.captives(field) if captive is hero or hero.free
    ]
    if not hero.free:
        return options
    for act in (Act.SHOOT, Act.STRIKE):
        foe = pack.best_target(field, hero, act)
        if foe and (option := _attack(field, act, foe)):
            options.append(option)
    if escort and pack.may_shield(field, hero):
        words = f"Stand in front of {escort.person.name}"
        options.append(Option(SHIELD, words, risk="whatever was coming comes to you"))
    blockades = pack.blockades(field) if escort and field.spec.refuge and escort.mobile else []
    if escort and blockades:
        foe = next(foe for child, foe in blockades if child is hero)
        words = f"Get in {foe.person.name}'s way while {escort.person.name} runs"
        options.append(Option(COVER, words, holds.block_odds(hero, foe)))
    return options


def _pull(field: Field, captive: Combatant) -> Option:
    hero, holder = field.hero, captive.holder
    odds = holds.struggle_odds(
        captive, _in_turn_order(field, [hero, *pack.rescuers(field, captive)])
    )
    words = "Break free" if captive is hero else f"Pull {captive.person.name} free"
    note = "" if hero.can_walk_to(captive) else "you are too far off to help this turn"
    risk = ""
    if holder and holder.stance.wants is Want.SEIZE and captive is field.escort:
        left = TURNS_TO_CARRY_OFF + 1 - captive.stance.turns_held
        risk = "carried off this turn" if left <= 1 else f"carried off in {left} turns"
    words += f" of {holder.person.name}" if holder else ""
    return Option(f"{PULL}:{captive.stance.id}", words, odds, note=note, risk=risk)


def _in_turn_order(field: Field, some: list[Combatant]) -> list[Combatant]:
    return [one for one in field.everyone if one in some]


def may_shout(field: Field) -> bool:
    return field.fight.shouted_on is None and any(
        arrival.after_shout is not None and arrival.id not in field.fight.arrived
        for arrival in field.spec.arrivals
    )


def why_not_run(field: Field) -> str:
    runners, escort = movement.able_to_flee(field), field.escort
    if field.hero not in runners:
        return "you are held" if field.hero.stance.held_by else "you are off your feet"
    if field.spec.refuge and escort in runners:
        return ""
    behind = [child.person.name for child in field.children if child not in runners]
    return f"you will not leave {listed(behind)}" if behind else ""


def repeated_order(field: Field) -> str:
    """What the hero does in a turn for which the player gives no order."""
    fight = field.fight
    if (fight.must_run or fight.last_order == RUN) and not why_not_run(field):
        return RUN
    if fight.last_order == COVER and field.escort and field.escort.mobile:
        return COVER
    return PLAY_ON


def _ways_out(field: Field) -> list[Option]:
    options = [Option(SHOUT, "Shout for the police")] * may_shout(field)
    runners, escort = movement.able_to_flee(field), field.escort
    if why_not := why_not_run(field):
        return [*options, Option(RUN, "Run", why_not=why_not), _giving_up(field)]
    words = f"Run for {field.spec.refuge}" if field.spec.refuge else "Run"
    if escort and escort not in runners:
        words += f", and leave {escort.person.name}"
    yards = field.to_safety(runners)
    note = "to stay out of reach this turn"
    note += f"; {counted(yards, 'yard')} to go" if yards is not None else ""
    odds, leaving = movement.escape_odds(field, runners), bool(escort and escort not in runners)
    return [*options, Option(RUN, words, odds, note=note, urgent=leaving), _giving_up(field)]


def _giving_up(field: Field) -> Option:
    wants, escort = {foe.stance.wants for foe in field.foes}, field.escort
    losses = ["you are robbed"] * (Want.ROB in wants)
    if escort and wants & {Want.SEIZE, Want.KILL}:
        losses.insert(0, f"{escort.person.name} is lost")
    return Option(GIVE_UP, "Give up", note=listed(losses))


def _management(field: Field) -> list[Option]:
    hero, standing = field.hero, STANDING_ORDERS[field.fight.standing]
    plan = f"you all {standing}" if len(field.children) > 1 else f"you {standing}"
    plan = {RUN: "keep running", COVER: "keep blocking"}.get(repeated_order(field), plan)
    options = [Option(PLAY_OUT, "Play it out", note=f"{plan} until something changes")]
    if not hero.free and not hero.stance.held_by:
        options.insert(0, Option(WAIT, "Keep your head down"))
    if hero.free and len(field.foes) > 1:
        options.append(Option(_TARGETS, "Go for somebody else…"))
    if any(child is not hero and child.standing for child in field.children):
        options.append(Option(_FRIENDS, "New orders for your friends…", note=f"now: {standing}"))
    return options


def _change_standing_order(field: Field) -> Procedure[None]:
    escort, options = field.escort, [Option(Standing.FIGHT, "Fight", note="with their fists")]
    if any(attacks.missile_of(field, child) for child in field.children):
        options.append(Option(Standing.PELT, "Throw things", note="at whoever is not looking"))
    if escort:
        note = f"one takes what is meant for {escort.person.name}"
        options.append(Option(Standing.GUARD, "Stand guard", note=note))
    options.append(Option(Standing.KEEP_CLEAR, "Keep clear", note="not even to free anybody"))
    question, now = "What are your friends to do?", field.fight.standing
    default = now if any(option.id == now for option in options) else None
    answer = yield Prompt("standing", Topic.FIGHT, question, tuple(options), default)
    field.fight.standing = Standing(answer)
