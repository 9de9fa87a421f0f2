"""Attributes and skills, with what each choice does to the odds (2.2, 2.4)."""

from newsies_solo.gm.creation.asker import ROLL, Asker
from newsies_solo.gm.model.prompts import BACK, Option, Procedure
from newsies_solo.gm.party import advice
from newsies_solo.gm.party.advice import OddsChange
from newsies_solo.rules import creation
from newsies_solo.rules.checks import Target
from newsies_solo.rules.dice import ONE_DIE, Die, Pool, parse_pool
from newsies_solo.rules.odds import Odds, odds, percent
from newsies_solo.rules.sheet import Attribute, Sheet, Skill, pace_at
from newsies_solo.scenario.format.checks import AVERAGE_TN
from newsies_solo.scenario.language.grammar import counted, listed

_MIXTURES, _ADVISED = "mixtures", "advised"
_DEAREST = max(map(creation.price_of, creation.POOLS))
_EVEN_START = 2
_THREE_DICE = 3 * creation.DIE_PRICES[Die.WEAK]
_BAD_SHOWN = 3
_MOST_NEEDED = (
    Attribute.CHARISMA, Attribute.AGILITY, Attribute.EYES_AND_EARS, Attribute.HEALTH,
    Attribute.STRENGTH, Attribute.EDUCATION,
)  # fmt: skip
_USES = {
    Attribute.STRENGTH: "fighting and throwing",
    Attribute.HEALTH: "standing up to blows and poison",
    Attribute.AGILITY: "running, climbing, sneaking and locks",
    Attribute.EDUCATION: "books, machines and doctoring",
    Attribute.EYES_AND_EARS: "noticing things, and taking aim",
    Attribute.CHARISMA: "selling papers, and talking people round",
}


def _chances(pool: Pool) -> Odds:
    return odds(Target(AVERAGE_TN), pool)


def _by_sixes(pool: Pool) -> str:
    """Why one die can beat two: all sixes pass whatever they add up to (3.2.4)."""
    if len(pool) == 1:
        return "; only a 6 passes, as all 6s always do"
    if _chances(pool).passing <= _chances(ONE_DIE).passing:
        return "; a lone die's 6 passes more often, but two do better at easy tasks"
    return ""


def _default(asker: Asker) -> str:
    """A hero who is rolled up is left to the dice, and not to advice."""
    return ROLL if asker.hurried else _ADVISED


def _best_at(price: int) -> Pool:
    """More dice beat better dice."""
    return max((pool for pool in creation.POOLS if creation.price_of(pool) == price), key=len)


def choose_attributes(asker: Asker, age: int) -> Procedure[Sheet]:
    points = creation.attribute_points(age)
    pools: list[Pool] = []
    mixtures = False
    while len(pools) < len(Attribute):
        attribute = list(Attribute)[len(pools)]
        left = points - sum(map(creation.price_of, pools))
        answer = yield from _ask_for_dice(asker, attribute, left, len(pools), mixtures)
        mixtures = answer == _MIXTURES
        if answer == _ADVISED:
            pools += _advised_spread(left, list(Attribute)[len(pools) :])
        elif answer == ROLL:
            pools += _spread(asker, left, len(Attribute) - len(pools))
        elif answer == BACK:
            pools.pop()
        elif not mixtures:
            pools.append(parse_pool(answer))
    dice = {attribute.value: str(pool) for attribute, pool in zip(Attribute, pools, strict=True)}
    return Sheet.model_validate({"age": age, "pace": pace_at(age), **dice})


def _ask_for_dice(
    asker: Asker, attribute: Attribute, left: int, done: int, mixtures: bool
) -> Procedure[str]:
    to_come = len(Attribute) - done - 1
    offered = creation.POOLS if mixtures else map(_best_at, range(1, _DEAREST + 1))
    wasted = {
        pool: max(0, left - creation.price_of(pool) - to_come * _DEAREST)
        for pool in offered
        if left - creation.price_of(pool) >= to_come
    }
    shown = list(wasted) if mixtures else _worth_the_price(wasted)
    them = "the rest" if done else "them"
    options = [Option(_ADVISED, f"Spend {them} for me"), Option(ROLL, f"Spend {them} by lot")]
    for pool, unspent in wasted.items():
        note = counted(creation.price_of(pool), "point")
        if unspent:
            note += f", leaving {unspent} unspent"
        note += _by_sixes(pool)
        words, tucked = advice.in_words(pool), pool not in shown
        options.append(Option(str(pool), words, _chances(pool), note=note, tucked=tucked))
    if not mixtures:
        options.append(Option(_MIXTURES, "Every mixture of dice…", tucked=True))
    if done:
        options.append(Option(BACK, "Go back one"))
    these = f"this and {to_come} more" if to_come else "this"
    question = (
        f"Buy dice for {attribute.label}, which is for {_USES[attribute]}. "
        f"{counted(left, 'point')} left, for {these}. {advice.WEAK_DIE} {advice.ODDS}"
    )
    name, default = attribute.value, _default(asker)
    why, more = "an even spread, with Charisma first", "Other dice…"
    return (yield from asker.choose(name, question, options, default, why=why, more=more))


def _worth_the_price(wasted: dict[Pool, int]) -> list[Pool]:
    """Of those that waste the fewest points, each that is clearly better than any cheaper one."""
    shown: list[Pool] = []
    for pool, unspent in wasted.items():
        better = not shown or OddsChange.between(shown[-1], pool).gain >= advice.NOTICEABLE
        if better and unspent == min(wasted.values()):
            shown.append(pool)
    return shown


def _advised_spread(points: int, attributes: list[Attribute]) -> list[Pool]:
    """Three dice each come first, since two seldom reach an average target."""
    prices = dict.fromkeys(attributes, 1)
    for price in range(_THREE_DICE, _DEAREST + 1):
        for attribute in sorted(attributes, key=_MOST_NEEDED.index):
            prices[attribute] = min(price, prices[attribute] + points - sum(prices.values()))
    return [_best_at(price) for price in prices.values()]


def _spread(asker: Asker, points: int, attributes: int) -> list[Pool]:
    prices = [min(_EVEN_START, points // attributes)] * attributes
    for point in range(min(points, _DEAREST * attributes) - sum(prices)):
        # Two draws, and the poorer attribute wins: few heroes come out lopsided.
        room = [place for place, price in enumerate(prices) if price < _DEAREST]
        drawn = [asker.draw(room, f"point {point}/{draw}") for draw in range(2)]
        prices[min(drawn, key=prices.__getitem__)] += 1
    return [_best_at(price) for price in prices]


def choose_skills(asker: Asker, sheet: Sheet) -> Procedure[Sheet]:
    good_count = creation.good_skill_count(sheet.age)
    total = good_count + creation.bad_skill_count(sheet.age)
    picked: list[Skill] = []
    while len(picked) < total:
        good = len(picked) < good_count
        left = (good_count if good else total) - len(picked)
        free = [skill for skill in Skill if skill not in picked]
        ranked = _best_first(sheet, free, good=good)
        answer = yield from _ask_for_a_skill(asker, sheet, ranked, len(picked), left, good=good)
        if answer == BACK:
            picked.pop()
        elif answer == _ADVISED:
            picked += ranked[:left]
        elif answer == ROLL:
            for _ in range(left):
                free = [skill for skill in Skill if skill not in picked]
                picked.append(asker.draw(free, f"skill {len(picked)}"))
        else:
            picked.append(Skill(answer))
    lists = {"good_at": tuple(picked[:good_count]), "bad_at": tuple(picked[good_count:])}
    return sheet.model_copy(update=lists)


def _change(sheet: Sheet, skill: Skill, *, good: bool) -> OddsChange:
    return OddsChange.between(sheet.pool(skill), sheet.pool(skill).shifted(1 if good else -1))


def _best_first(sheet: Sheet, skills: list[Skill], *, good: bool) -> list[Skill]:
    """To be good at, those that matter most. To be bad at, those that will be least missed."""

    def weight(skill: Skill) -> float:
        return advice.weight_of(skill, _change(sheet, skill, good=good))

    if good:
        return sorted(skills, key=lambda one: (one in advice.STAPLES, weight(one)), reverse=True)
    return sorted(skills, key=lambda one: (one in (*advice.STAPLES, Skill.ACADEMICS), weight(one)))


def _ask_for_a_skill(
    asker: Asker, sheet: Sheet, ranked: list[Skill], done: int, left: int, *, good: bool
) -> Procedure[str]:
    if good:
        shown = advice.worth_showing((one, _change(sheet, one, good=True)) for one in ranked)
        effect = "better dice: weak ones become full, and full ones swell (1 and 2 count as 6)"
        why = "what a newsie needs most"
    else:
        unlike = {_change(sheet, skill, good=False): skill for skill in reversed(ranked)}
        shown = [skill.value for skill in ranked if skill in unlike.values()][:_BAD_SHOWN]
        effect = "worse dice: full ones become weak, and weak ones fool dice (4 at most)"
        why = "the least missed"
    options = [
        Option(_ADVISED, listed([skill.label for skill in ranked[:left]])),
        Option(ROLL, f"Pick {'these' if left > 1 else 'it'} by lot"),
        *advice.tuck_all_but((_skill_option(sheet, one, good=good) for one in ranked), shown),
    ]
    if done:
        options.append(Option(BACK, "Go back one"))
    question = (
        f"{'Good' if good else 'Bad'} at what? {left} to pick. It means {effect}. {advice.ODDS}"
    )
    default = _default(asker)
    name, more = f"skill:{done}", "Other skills…"
    return (yield from asker.choose(name, question, options, default, why=why, more=more))


def _skill_option(sheet: Sheet, skill: Skill, *, good: bool) -> Option:
    pool = sheet.pool(skill)
    then = pool.shifted(1 if good else -1)
    note = f"from {percent(_chances(pool).passing)}{advice.at_a_hard_task(pool, then)}"
    if len(pool) == 1:
        note += _by_sixes(pool)
    if skill is Skill.ACADEMICS:
        note += "; can read" if good else "; cannot read"
    return Option(skill.value, skill.label, _chances(then), note=note)
