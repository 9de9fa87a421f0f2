"""Making a hero: a background, points in the twelve skills, and specialities."""

from newsies_solo.gm.creation.asker import Asker
from newsies_solo.gm.creation.hero import choose_a_name
from newsies_solo.gm.model.events import Narrated
from newsies_solo.gm.model.prompts import Option, Procedure
from newsies_solo.gm.nachtberg import sheet
from newsies_solo.rules.nachtberg.dossier import BENNIES, Dossier
from newsies_solo.rules.nachtberg.making import FIXED, POOLED, Budget, leanings, usual_ratings
from newsies_solo.rules.nachtberg.rolls import odds_with
from newsies_solo.rules.nachtberg.skills import Aptitude, Calling, in_words
from newsies_solo.rules.odds import percent
from newsies_solo.scenario.language.grammar import capital, counted, listed
from newsies_solo.scenario.limits import LARGEST_PACK
from newsies_solo.world.models import Hero, Pronouns, StartingKit, World

_USUAL, _BY_HAND = "usual", "by_hand"
_BEST = 4
_NAMES = {
    Pronouns.HE: ("Emil", "Florian", "Gustav", "Leopold", "Rudolf", "Viktor"),
    Pronouns.SHE: ("Adele", "Cornelia", "Helene", "Irma", "Ottilie", "Wanda"),
    Pronouns.THEY: ("Alex", "Kai", "Sascha", "Toni"),
}
"""For a world that has none of its own."""


def make_hero(asker: Asker) -> Procedure[Hero]:
    budget = POOLED if asker.manifest.pools else FIXED
    pronouns, name = yield from choose_a_name(asker, asker.world.names or _NAMES)
    options = [
        Option(one.value, capital(one.noun), note=_what_comes_with(asker, one)) for one in Calling
    ]
    question = "Which background? It helps with whatever belongs to its own world."
    drawn = asker.draw(list(Calling), "background")
    calling = Calling((yield from asker.choose("background", question, options, drawn)))
    dossier = yield from _dossier(asker, calling, budget)
    skills = ", ".join(sheet.skills_of(dossier, {}))
    figures = f"Health {dossier.full_health}, and {BENNIES} bennies."
    own = {"name": name, "full_name": name, "pronouns": pronouns, "dossier": dossier}
    hero = _fitted_out(asker.world, calling).model_copy(update=own)
    if kit := asker.in_words(hero.items, hero.cents):
        figures += f" Starts with {kit}."
    who = f"{name}, {hero.sheet.age}. {sheet.background_of(dossier)}"
    asker.tell(Narrated(f"{who}\n\n{skills}. {figures}"))
    return hero


def _fitted_out(world: World, calling: Calling) -> Hero:
    """What the world leaves unsaid is as for the poorest of its own heroes."""
    poorest = min(world.heroes.values(), key=lambda hero: hero.cents)
    age, cents, items = world.outfits.get(calling, StartingKit())
    return poorest.model_copy(
        update={
            "sheet": poorest.sheet.model_copy(update={"age": age or poorest.sheet.age}),
            "cents": poorest.cents if cents is None else cents,
            "items": items,
            "can_read": True,
            "about": f"{capital(calling.noun)}.",
            "friends": _friends(world, calling),
        }
    )


def _what_comes_with(asker: Asker, calling: Calling) -> str:
    kit = asker.in_words(asker.world.outfits.get(calling, StartingKit()).items, 0)
    return f"{calling.world}; has {kit}" if kit else calling.world


def _friends(world: World, calling: Calling) -> tuple[str, ...]:
    """As many as its heroes take along, leaving out first whoever is most alike."""
    heroes = world.heroes
    room = min(LARGEST_PACK - 1, max(len(hero.friends) for hero in heroes.values()))

    def is_alike(name: str) -> bool:
        dossier = heroes[name].dossier
        return dossier is not None and dossier.background is calling

    return tuple(sorted(heroes, key=is_alike)[:room])


def _usual(calling: Calling, budget: Budget) -> Dossier:
    ratings = usual_ratings(calling, budget)
    likeliest = leanings(calling).items()
    marked = {skill: one for skill, one in likeliest if ratings[skill] >= budget.speciality_from}
    return Dossier(ratings, marked, calling)


def _dossier(asker: Asker, calling: Calling, budget: Budget) -> Procedure[Dossier]:
    usual = _usual(calling, budget)
    best = [skill.label for skill in usual.ratings][:_BEST]
    options = [
        Option(_USUAL, f"As the usual {calling.noun} would", note=f"best at {listed(best)}"),
        Option(_BY_HAND, "Place them one skill at a time…"),
    ]
    question = f"There are {budget.points} points for twelve skills, at most {budget.most} each."
    if (yield from asker.choose("points", question, options)) == _USUAL:
        return usual
    ratings: dict[Aptitude, int] = {}
    specialities = {}
    for skill, likeliest in leanings(calling).items():
        ratings[skill] = yield from _points(asker, budget, skill, ratings, usual.points(skill))
        if ratings[skill] >= budget.speciality_from:
            options = [Option(one, capital(in_words(one))) for one in skill.specialities]
            gain = "costs a point less" if budget is POOLED else "is rolled at 1 more"
            question = f"Which speciality in {skill.label}? It {gain}."
            specialities[skill] = yield from asker.choose(
                f"speciality:{skill}", question, options, likeliest
            )
    return Dossier(ratings, specialities, calling)


def _points(
    asker: Asker, budget: Budget, skill: Aptitude, placed: dict[Aptitude, int], usual: int
) -> Procedure[int]:
    allowed = budget.may_place(placed)
    if len(allowed) == 1:
        return allowed[0]
    options = [
        Option(str(points), f"{skill.label} {points}", note=_worth(budget, points))
        for points in reversed(allowed)
    ]
    covers = ", ".join(map(in_words, skill.specialities))
    left = counted(budget.points - sum(placed.values()), "point")
    nearest = min(allowed, key=lambda points: abs(points - usual))
    question = f"{skill.label}: {covers}. You have {left} left."
    return int((yield from asker.choose(f"points:{skill}", question, options, str(nearest))))


def _worth(budget: Budget, points: int) -> str:
    if budget is POOLED:
        return "with a speciality" if points >= budget.speciality_from else ""
    plain, hard = (percent(odds_with(points - difficulty).passing) for difficulty in (0, 2))
    return f"{plain} at a plain task, {hard} at a hard one"
