"""What each of the seven festivities brings (8.2)."""

from newsies_solo.gm.city import customs
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.presents import give_presents
from newsies_solo.gm.city.promises import CityPromise
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.item_names import tell_loss
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import ChitReason, MoneyReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.party import chits, purse, theft
from newsies_solo.gm.party.clothes import dress
from newsies_solo.rules import year
from newsies_solo.rules.dice import ONE_DIE, SIX_DICE, Pool, Roll
from newsies_solo.rules.harm import Harm, Injury
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import all_pass
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.year import Festivity, Prank, Risk
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.effects import Loot
from newsies_solo.world.ids import PRESENTS

_CHITS = {
    Festivity.THANKSGIVING: 1,
    Festivity.MARDI_GRAS: 1,
    Festivity.CHRISTMAS: year.CHRISTMAS_CHITS,
}
_BARGAINS = {
    Risk.LOW: (
        "Small pranks",
        "a chit, a dollar or new clothes",
        "a chit, spoiled clothes, or swapping chits with any friend here",
    ),
    Risk.MEDIUM: ("Bolder ones", "2 chits, a lead, $3 or $10", "2 chits, or a bruise"),
    Risk.HIGH: (
        "The kind that get talked about",
        "4 chits, or a useful friend",
        "4 chits, a thing, your money, or being Hurt",
    ),
}


def keep_festivity(context: Context, _: Service) -> Procedure[Next]:
    """The first that has fallen due and has not been kept."""
    life = context.state.life
    if life.celebrated is None:
        return OVER
    day, festivity = year.next_festivity(life.celebrated)
    if day > context.state.today:
        return OVER
    life.celebrated, children = day, context.able_children
    key = f"festivity/{day}"
    if festivity is Festivity.APRIL_FOOLS and children:
        yield from _april_fools(context, children, key)
    elif festivity is Festivity.NEW_YEAR and children:
        yield from _new_year(context, children, key)
    else:
        gains = []
        for child in children:
            gains.append((child, (yield from _benefits(context, child, festivity, key))))
        chits.change(context, gains, festivity)
        if festivity is Festivity.CHRISTMAS:
            yield from give_presents(context, children, key)
    return OVER


def _roll(
    context: Context, child: Person, pool: Pool, key: str, lot: str, purpose: str
) -> Procedure[Roll]:
    """`lot` names the dice and must never change. `purpose` is what the player reads."""
    return (yield from roll_for(context, child, pool, f"{key}/{child.id}/{lot}", purpose))


def _benefits(context: Context, child: Person, festivity: Festivity, key: str) -> Procedure[int]:
    """Returns the chits."""
    sings = festivity is Festivity.THANKSGIVING and child.sheet.rating(Skill.THEATER) > 0
    gained = _CHITS.get(festivity, 0)
    if sings or festivity is Festivity.JULY_FOURTH:
        die = yield from _roll(context, child, ONE_DIE, key, "chits", "holiday chits")
        context.show_roll(f"Chits for {context.called(child)}", die, die.total)
        gained += die.total
    if festivity is Festivity.THANKSGIVING:
        child.fed_on = context.state.today
    if festivity in (Festivity.CHRISTMAS, Festivity.MARDI_GRAS):
        dice = yield from _roll(
            context, child, SIX_DICE, key, "special editions", "special editions"
        )
        purse.settle(
            context,
            [(child, year.SPECIAL_EDITION_CENTS + dice.total)],
            MoneyReason.SPECIAL_EDITIONS,
        )
    if festivity is Festivity.CHRISTMAS:
        present = PRESENTS[context.roll(ONE_DIE, f"{key}/{child.id}/present").total - 1]
        present = context.scenario.id_of_common(present)
        child.items.append(present)
        context.note(CityIncident.PRESENT, child, thing=context.item_name(present))
    return gained


def _new_year(context: Context, children: list[Person], key: str) -> Procedure[None]:
    options = (
        Option("in", "Stay indoors", note="a chit each"),
        Option(
            "out",
            "See the year in on the streets",
            all_pass((year.SAFE_AT_NEW_YEAR,) * len(children)),
            note=f"that nobody is set upon; {year.NEW_YEAR_OUT} chits for each who is not",
            promise=CityPromise.NEW_YEARS_NIGHT,
            risk="Hurt, in rags, and robbed of all that is not put by",
        ),
    )
    question = "Where will you spend New Year's night?"
    prompt = Prompt("new_year", Topic.CITY, question, options, "in")
    if (yield from customs.ask(context, prompt)) == "in":
        chits.change(
            context, [(child, year.NEW_YEAR_INDOORS) for child in children], Festivity.NEW_YEAR
        )
        return
    all_safe = True
    for child in children:
        die = yield from _roll(context, child, ONE_DIE, key, "night out", "night on the streets")
        assaulted = year.assaulted_at_new_year(die.total)
        context.show_roll(
            f"The night, for {context.called(child)}", die, "set upon" if assaulted else "glorious"
        )
        if assaulted:
            all_safe = False
            context.note(CityIncident.SET_UPON, child)
            _hurt(context, child)
            dress(context, child, Grade.E)
            theft.rob(context, None, child, [Loot.MONEY])
        else:
            chits.change(context, [(child, year.NEW_YEAR_OUT)], Festivity.NEW_YEAR)
    context.tell(Settled(CityPromise.NEW_YEARS_NIGHT, all_safe))


def _hurt(context: Context, child: Person) -> None:
    child.condition = child.condition.but(injury=max(child.condition.injury, Injury.HURT))
    context.note(StoryIncident.WORSE, child, thing=child.condition.injury.name.title())


def _april_fools(context: Context, children: list[Person], key: str) -> Procedure[None]:
    options = [
        Option(risk.value, words, note=f"may bring {gain}", risk=loss)
        for risk, (words, gain, loss) in _BARGAINS.items()
    ]
    question = "How far does the pack go?"
    prompt = Prompt("april_fools", Topic.CITY, question, tuple(options), Risk.LOW)
    risk = Risk((yield from customs.ask(context, prompt)))
    for child in children:
        die = yield from _roll(context, child, ONE_DIE, key, "pranks", "April pranks")
        prank, amount = year.prank_for(risk, die.total)
        context.show_roll(
            f"Pranks, for {context.called(child)}", die, prank.name.lower().replace("_", " ")
        )
        lot = context.roll(SIX_DICE, f"{key}/{child.id}/lot").total
        _prank(context, child, prank, amount, lot)


def _prank(context: Context, child: Person, prank: Prank, amount: int, lot: int) -> None:
    others = [one for one in context.able_children if one is not child]
    unheard = [name for name in context.scenario.rumors if name not in context.progress.heard]
    match prank:
        case Prank.CHITS:
            chits.change(context, [(child, amount)], Festivity.APRIL_FOOLS)
        case Prank.MONEY:
            purse.settle(context, [(child, amount)], MoneyReason.APRIL_FOOLS)
        case Prank.CLOTHES_FOUND if not child.clothes.at_least(Grade.C):
            dress(context, child, Grade.C)
        case Prank.BEDRAGGLED:
            child.kit = child.kit.worse()
            context.note(StoryIncident.NEW_CLOTHES, child, thing=child.kit.value)
        case Prank.LUCK_SWAP if others:
            other = others[lot % len(others)]
            swing = other.chits - child.chits
            chits.change(context, [(child, swing), (other, -swing)], ChitReason.LUCK_SWAPPED)
        case Prank.LEAD if unheard:
            context.progress.heard.append(name := unheard[lot % len(unheard)])
            context.note(StoryIncident.RUMOR_HEARD, thing=context.scenario.rumors[name].text)
        case Prank.BRUISED:
            child.condition = child.condition.after(Harm.BRUISE, context.state.clock)
            context.note(CityIncident.PRANK_BRUISED, child)
        case Prank.THING_LOST if child.items:
            tell_loss(context, child, child.items.pop(lot % len(child.items)))
        case Prank.CONTACT:
            context.state.life.contacts += 1
            context.note(CityIncident.ACQUAINTANCE_MADE, child)
        case Prank.HURT:
            _hurt(context, child)
        case Prank.ROBBED:
            theft.rob(context, None, child, [Loot.MONEY])
        case _:
            context.note(CityIncident.PRANK_FELL_FLAT, child)
