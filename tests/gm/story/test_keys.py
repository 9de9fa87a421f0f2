"""A beat's effects do what docs/scenario-keys.md says, with the pack together and split."""

import pytest

from newsies_solo.gm.model.events import TableRolled
from newsies_solo.rules.harm import Harm, HealthState, Injury

WORLD = """
[variables]
count = 1
word = ""
[cast]
greta = { name = "Greta", like = "adult" }
thug = { name = "the thug", like = "bully" }
[items]
egg = { name = "an egg" }
[places]
attic = { name = "The attic", district = "lorient", indoors = true }
[rumors]
cat = { grade = "C", text = "There is a cat." }
"""
SPLITS = {"together": "", "part": ', part = "fred"', "only": ', only = "hero"'}
PACK = ("danny", "mary", "fred")


@pytest.fixture(params=SPLITS)
def split(request):
    return request.param


@pytest.fixture
def beat(play, split):
    """Runs a beat's keys for Danny, Mary, Fred and Greta, once they have split or not."""

    def run(keys, **more):
        body = f"""{WORLD}
        [scenes.start]
        also = {{ join = "greta"{SPLITS[split]} }}
        goto = "trial"
        [scenes.trial]
        goto = "rest"
        {keys}
        """
        return play(body, " ".join(PACK), **more)

    return run


@pytest.fixture
def here(split):
    away = {"together": (), "part": ("fred",), "only": ("mary", "fred", "greta")}[split]
    return [name for name in (*PACK, "greta") if name not in away]


def those(table, test):
    return [name for name in (*PACK, "greta") if test(table.person(name))]


def test_part_only_and_regroup(beat, here):
    assert those(beat(""), lambda one: not one.apart) == here
    assert those(beat("regroup = true"), lambda one: one.apart) == []


def test_set_add_hear_place_goal_and_minutes(beat):
    table = beat(
        'set = { word = "{hero.name} at {time}" }\nadd = { count = 2 }\nhear = "cat"\n'
        'place = "attic"\ngoal = "Find the cat."\nminutes = 30'
    )
    view = table.game.view()
    assert table.state.progress["trial"].variables == {"word": "Danny at 10:30 am", "count": 3}
    assert (view.rumors, view.goal) == (("There is a cat.",), "Find the cat.")
    assert (view.place, view.district) == ("The attic", "lorient")


def test_money_is_gained_and_lost_by_the_whole_pack(beat):
    def purses(table):
        return [child.cents for child in table.state.pack]

    assert purses(beat("money = 30")) == [190, 220, 200]
    assert sum(purses(beat("money = -500"))) == 80


def test_those_who_are_here_pay_first(beat, here):
    table = beat("money = -90")
    before = dict(zip(PACK, (180, 210, 190), strict=True))
    assert [name for name in PACK if table.person(name).cents < before[name]] == [
        name for name in here if name != "greta"
    ]


@pytest.mark.parametrize("holder", ["fred", "greta"])
def test_take_finds_a_thing_whoever_has_it(beat, holder):
    table = beat(f'also = [{{ give = "egg", to = "{holder}" }}, {{ take = "egg" }}]')
    assert those(table, lambda one: "egg" in one.items) == []


def test_breaks_finds_a_thing_whoever_has_it(beat):
    table = beat('accident = "carriage"\nbreaks = "hammer"', dice={"hammer": "111"})
    assert "hammer" not in table.person("fred").items
    assert those(table, lambda one: one.condition != HealthState()) == []


@pytest.mark.parametrize(
    ("keys", "has_it"),
    [
        ('give = "egg"', lambda one: "egg" in one.items),
        ('clothes = "A"', lambda one: one.clothes == "A"),
        ("sponsor = true", lambda one: one.sponsored),
        ('hire = "messenger"', lambda one: one.post == "messenger"),
        ('make = "drowsy"', lambda one: Harm.DROWSY in one.condition.poisoned),
        ('accident = "running_fall"', lambda one: one.condition != HealthState()),
        ('blow = "stick"\nby = "thug"', lambda one: one.condition != HealthState()),
        ('poison = "white"', lambda one: one.condition.under_command),
    ],
    ids=["give", "clothes", "sponsor", "hire", "make", "accident", "blow", "poison"],
)
def test_an_effect_falls_on_the_actor_or_on_those_named(beat, here, keys, has_it):
    def reached(to=""):
        return those(beat(keys + to, dice={"health": "2", "damage": "3"}, changes=SPENT), has_it)

    assert reached() == ["danny"]
    assert reached('\nto = "fred"') == ["fred"]
    assert reached('\nto = "everybody"') == here
    assert reached('\nto = "pack"') == [name for name in here if name in PACK]
    assert reached('\nto = "friends"') == [name for name in here if name in PACK[1:]]


SPENT = {name: {"chits": 0} for name in PACK}


def test_a_meal_is_for_everybody_here(beat, here):
    assert those(beat("meal = true"), lambda one: one.fed_on) == here
    assert those(beat('meal = true\nto = "fred"'), lambda one: one.fed_on) == ["fred"]


def test_disobeying_bruises_those_here_who_are_under_white_poison(beat, here):
    dosed = [f'{{ poison = "white", to = "{name}" }}' for name in ("hero", "fred")]
    keys = f"also = [{', '.join(dosed)}, {{ disobey = true }}]"
    table = beat(keys, dice={"health": "2"}, changes=SPENT)
    assert those(table, lambda one: one.condition.bruises) == [
        name for name in ("danny", "fred") if name in here
    ]


def test_a_deed_pays_those_named(beat):
    table = beat('chits = "honesty"\nto = "fred"')
    assert [child.chits for child in table.state.pack] == [6, 8, 8]


def test_what_is_stolen_goes_back_to_its_owner_wherever_he_is(beat):
    robbery = '{ rob = "money", by = "thug", to = "fred" }'
    assert beat(f"also = [{robbery}]").person("fred").cents == 0
    assert beat(f'also = [{robbery}, {{ recover = "thug" }}]').person("fred").cents == 190


@pytest.mark.parametrize("key", ["leave", "arrest"])
def test_a_companion_goes_from_wherever_she_is(beat, key):
    table = beat(f'{key} = "greta"\nrename = {{ greta = "Mrs. Holm" }}')
    greta = table.person("greta")
    assert table.state.progress["trial"].companions == []
    assert (greta.name, greta.arrested) == ("Mrs. Holm", key == "arrest")


def test_papers_are_spent_whoever_bought_them(play, split):
    body = f"""{WORLD}
    [scenes.start]
    buy = {{}}
    goto = "trial"
    [scenes.trial]
    also = [{{ join = "greta"{SPLITS[split]} }}, {{ spend_papers = 30 }}]
    goto = "rest"
    """
    table = play(body, " ".join(PACK))
    table.answer(next(one for one in table.offered if one.startswith("star")))
    assert table.game.view().papers % 100 == 70


@pytest.mark.parametrize("name", ["actor", "pack", "everybody"])
def test_a_cast_member_with_one_of_our_names_catches_nothing_unless_named(play, name):
    body = f"""
    [cast.{name}]
    name = "Mr. Booth"
    [scenes.start]
    give = "toy"
    money = 10
    meal = true
    goto = "rest"
    """
    danny = play(body).person("danny")
    assert ("toy" in danny.items, danny.cents, bool(danny.fed_on)) == (True, 190, True)


@pytest.mark.parametrize(
    ("keys", "fate"),
    [
        ('poison = "blue"', "asleep"),
        ('poison = "green"', "paralyzed"),
        ('poison = "blue"\ndeadly = true', "in hospital"),
        ('poison = "green"\ndeadly = true', "dead"),
        ('poison = "red"', "dead"),
    ],
)
def test_only_a_poison_that_is_meant_to_kill_is_without_mercy(play, keys, fate):
    body = f'[scenes.start]\ngoto = "rest"\n{keys}'
    danny = play(body, "danny mary", dice={"health": "1"}, changes=SPENT).person("danny")
    fates = {
        "asleep": Harm.ASLEEP in danny.condition.poisoned,
        "paralyzed": Harm.PARALYZED in danny.condition.poisoned,
        "in hospital": danny.in_hospital,
        "dead": danny.condition.injury is Injury.DEAD,
    }
    assert [name for name, met in fates.items() if met] == [fate]


@pytest.mark.parametrize(
    ("now", "until", "then"),
    [
        ("22:00", "6:00", "02 06:00"),
        ("10:00", "0:00", "02 00:00"),
        ("17:00", "9:00", "02 09:00"),
        ("16:59", "9:00", "01 16:59"),
        ("01:00", "6:00", "01 06:00"),
    ],
)
def test_a_time_long_gone_is_tomorrows(play, now, until, then):
    table = play(f'[scenes.start]\nuntil = "{until}"\ngoto = "rest"', at=f"1900-05-01 {now}:00")
    assert f"{table.state.clock:%d %H:%M}" == then


def test_free_time_lasts_until_its_hour_however_soon_the_pack_is_back(play):
    body = """
    [scenes.start]
    free_time = { until = "14:00" }
    branches = { text = "It is {time}." }
    goto = "rest"
    """
    assert play(body).answer("street.done").story[-1] == "It is 2:00 pm."


def test_halloweens_second_roll_says_what_it_is(play):
    body = '[rumors.elf]\ngrade = "E"\ntext = "Elves."\n[scenes.start]\ngoto = "rest"'
    table = play(body, at="1900-10-31 09:00:00", dice={"first": "1", "halloween/1900": "6"})
    rolls = [(one.purpose, one.result) for one in table.of(TableRolled) if "Elves" in one.purpose]
    assert rolls == [
        ("Rumor, grade E: Elves.", "false"),
        ("Halloween rolls a rumor again, grade E: Elves.", "true"),
    ]
