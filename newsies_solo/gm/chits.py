"""Chits earned, lost and spent (5.3 to 5.7)."""

from collections.abc import Iterable

from newsies_solo.gm.events import ChitsChanged, FavorBought
from newsies_solo.gm.incidents import StoryIncident
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.rules import chits
from newsies_solo.rules.chits import Deed, Gloom
from newsies_solo.rules.dice import ONE_DIE, Pool
from newsies_solo.rules.favors import Favor
from newsies_solo.scenario.grammar import counted


def change(play: Play, changes: Iterable[tuple[Person, int]], reason: str) -> None:
    made = []
    for child, amount in changes:
        before, child.chits = child.chits, chits.adjusted(child.chits, amount, child.chit_cap)
        if child.chits != before:
            made.append((play.subject(child), child.chits - before))
    if made:
        play.tell(ChitsChanged(tuple(made), reason))


def richest(play: Play) -> Person:
    return max(play.children, key=lambda child: child.chits, default=play.hero)


def payer_for(play: Play, person: Person) -> Person:
    """A child pays their own way. Whoever has most pays for somebody who has no chits to hold."""
    return person if person.is_player else richest(play)


def lacking(payer: Person, price: int) -> str:
    """Why they cannot pay, or nothing if they can."""
    return f"it takes {counted(price, 'chit')}" if payer.chits < price else ""


def holding(play: Play, payer: Person) -> str:
    """'Mary has 2 chits'."""
    return f"{play.called(payer)} {play.subject(payer).verb('has')} {counted(payer.chits, 'chit')}"


def buy(play: Play, payer: Person, favor: Favor, price: int, whom: Person | None = None) -> None:
    payer.chits -= price
    play.state.totals.chits_spent += price
    play.tell(FavorBought(play.subject(payer), favor, price, play.subject(whom or payer)))


def spend(play: Play, payer: Person, price: int, reason: str) -> None:
    play.state.totals.chits_spent += min(price, payer.chits)
    change(play, [(payer, -price)], reason)


def reckon_deed(play: Play, doers: Iterable[Person], deed: Deed, path: str) -> None:
    """Each deed of the story pays once, and one that luck brought about earns nothing."""
    worth = chits.WORTH[deed]
    if worth > 0:
        if play.by_luck or f"{path}.chits" in play.progress.spent:
            return
        play.progress.spent.append(f"{path}.chits")
    changes = []
    for child in doers:
        if not child.is_player or deed in child.firsts:
            continue
        if deed in chits.FIRST_TIME_ONLY:
            child.firsts.append(deed.value)
        if deed is Deed.KINDNESS:
            die = play.roll(ONE_DIE, f"story/{path}/kindness/{child.id}")
            pays, whose = chits.kindness_pays(die.total), play.subject(child).word("'s")
            play.show_roll(f"{whose} kindness", die, "a chit" if pays else "no chit")
            if not pays:
                continue
        changes.append((child, worth))
    change(play, changes, deed.value)


def suffer_hardship(play: Play, losses: Iterable[tuple[Person, int]], reason: str) -> None:
    """Hunger, cold and homelessness, up to the season's cap (5.6)."""
    changes = []
    for child, loss in losses:
        lost = min(child.chits, chits.capped_hardship(loss, child.hardship))
        child.hardship += lost
        changes.append((child, -lost))
    change(play, changes, reason)


def reward(play: Play, dice: Pool, key: str) -> None:
    roll = play.roll(dice, key)
    play.show_roll("Reward", roll, counted(roll.total, "chit"))
    living = [child for child in play.state.pack if not (child.dead or child.retired)]
    held, caps = [child.chits for child in living], [child.chit_cap for child in living]
    change(play, zip(living, chits.deal(roll.total, held, caps), strict=True), "reward")


def gloom_of(play: Play, child: Person, path: str) -> Gloom:
    """The table for a child with no chits, who is about to lead a check (5.7)."""
    die = play.roll(ONE_DIE, play.next_key(f"{path}.gloom"))
    gloom = chits.gloom(die.total, angel_smiled_today=child.angel_on == play.state.today)
    play.show_roll("No chits", die, gloom.name.lower().replace("_", " "))
    if gloom is Gloom.ANGEL_SMILES:
        child.angel_on = play.state.today
        play.note(StoryIncident.ANGEL_SMILES, child)
        change(play, [(child, 1)], "angel")
    elif gloom is Gloom.SURE_TO_FAIL:
        play.note(StoryIncident.SURE_TO_FAIL, child)
    elif gloom is Gloom.GIVES_UP:
        play.note(StoryIncident.LOSES_HEART, child)
    return gloom
