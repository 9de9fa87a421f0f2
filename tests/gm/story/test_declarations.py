"""What a scenario declares is what docs/scenario-keys.md says, with the pack together and split."""

import pytest

from newsies_solo.gm.model.events import ActOpened, HourSold
from newsies_solo.rules.sheet import Attribute
from newsies_solo.rules.weapons import Weapon


@pytest.fixture(params=["", 'part = "fred"', 'only = "hero"'], ids=["together", "part", "only"])
def story(request, play):
    """Danny, Mary and Fred split or do not, and come to the scene `trial`."""

    def start(body, head="", **more):
        opening = f'{head}\n[scenes.start]\n{request.param}\ngoto = "trial"\n'
        return play(opening + body, "danny mary fred", **more)

    return start


def test_a_cast_member_is_the_stock_character_but_for_what_is_written(story):
    table = story(
        """
        [cast.greta]
        name = "Greta"
        like = "bully"
        sheet = { age = 12 }
        pronouns = "she"
        clothes = "B"
        cents = 35
        items = ["rope", "toy"]
        weapon = "stick"
        can_read = false
        newcomer = true
        note = "[if greta] She is with you."
        [cast.twin]
        name = "the twin"
        like = "bully"
        [scenes.trial]
        text = "{Greta} and {greta.their} {greta.cents}."
        choices = { id = "ask", label = "Ask", join = ["greta", "twin"], goto = "rest" }
        """
    )
    assert (table.story, table.game.view().people) == (["Greta and her 35¢."], ())
    greta, twin = table.answer("trial.ask").person("greta"), table.person("twin")
    assert (greta.sheet.age, greta.clothes, greta.items) == (12, "B", ["rope", "toy"])
    assert (greta.weapon, greta.can_read, greta.newcomer) == (Weapon.STICK, False, True)
    assert (twin.can_read, twin.newcomer) == (True, False)
    assert greta.sheet.pool(Attribute.STRENGTH) == twin.sheet.pool(Attribute.STRENGTH)
    assert [note for _, note in table.game.view().people] == ["She is with you.", ""]


def test_found_it_costs_a_chit_for_each_dollar_or_five_pounds(story):
    table = story(
        """
        [items]
        pin = { name = "a pin" }
        ring = { name = "a ring", cents = 250 }
        anvil = { name = "an anvil", pounds = 16 }
        [scenes.trial]
        found = ["pin", "ring", "anvil"]
        choices = { id = "go", label = "Go", goto = "rest" }
        """
    ).answer("chits")
    prices = [table.option(f"found_it:{item}").chits for item in ("pin", "ring", "anvil")]
    assert prices == [1, 3, 4]
    table.answer("found_it:anvil")
    assert any("anvil" in child.items for child in table.state.pack if not child.apart)


def test_robbers_take_only_what_is_valuable(story):
    table = story(
        """
        [items]
        pin = { name = "a pin" }
        ring = { name = "a ring", valuable = true }
        [scenes.trial]
        give = ["pin", "ring"]
        rob = "valuables"
        goto = "rest"
        """
    )
    assert [item for item in table.person("danny").items if item in ("pin", "ring")] == ["pin"]


def test_a_role_is_the_first_child_here_who_fits(story):
    table = story(
        """
        [roles]
        builder = "'hammer' in carries"
        [scenes.trial]
        text = "[if builder] {Builder}. [else] Nobody."
        goto = "rest"
        """
    )
    assert table.story == ["Nobody." if table.person("fred").apart else "Fred."]


def test_an_acts_luck_serves_when_the_scenes_is_used_up(story):
    table = story(
        """
        [acts.one]
        title = "The First"
        start = "start"
        clue = "The act's clue."
        nice = { text = "The act's treat." }
        found = "rope"
        [scenes.trial]
        ask = "Well?"
        nice = [{ when = "wet", text = "A dry spot." }, { text = "A bun." }]
        found = "toy"
        choices = { id = "go", label = "Go", goto = "rest" }
        """,
        head='act = "one"',
    )
    assert (table.prompt.question, table.of(ActOpened)[0].title) == ("Well?", "The First")
    table.answer("chits")
    assert {"found_it:rope", "found_it:toy"} <= set(table.offered)
    assert table.answer("clue").lines()[-1] == "The act's clue."
    table.answer("chits", "something_nice", "chits", "something_nice")
    assert table.story == ["A bun.", "The act's treat."]


def test_a_deadline_is_shown_while_it_is_pending_and_stops_time(story):
    table = story(
        """
        [deadlines.noon]
        at = 1900-05-01 12:00:00
        label = "The gun"
        text = "Boom, at {time}."
        [deadlines.daily]
        when = "hour > 12"
        repeats = true
        text = "Day {day}."
        [scenes.trial]
        choices = [
            { id = "wait", label = "Wait", minutes = 180 },
            { id = "long", label = "Wait a day", minutes = 1440 },
        ]
        """
    )
    assert [label for label, _ in table.game.view().deadlines] == ["The gun"]
    table.answer("trial.wait", "trial.wait", "trial.long")
    assert table.story == ["Boom, at 12:00 pm.", "Day 1.", "Day 2."]
    assert table.game.view().deadlines == ()


def test_an_endings_reward_is_spread_over_the_whole_pack(story):
    table = story(
        """
        [endings.home]
        title = "Home"
        won = true
        text = "Cocoa."
        reward = "2d"
        [scenes.trial]
        end = "home"
        """
    )
    assert (table.game.won, table.story) == (True, ["Cocoa."])
    assert [child.chits for child in table.state.pack] == [10, 9, 9]


def test_a_fumble_runs_its_own_beat(story):
    body = """
    [scenes.trial]
    check = { skill = "athletics", tn = 10, secret = true }
    failure.text = "Failed."
    fumble.text = "Fumbled."
    goto = "rest"
    """
    assert story(body, dice={"trial/1": "1"}, changes={"danny": {"chits": 1}}).story == ["Fumbled."]


def test_newsies_cry_the_scenarios_headlines(story):
    table = story(
        """
        [scenes.trial]
        buy = {}
        goto = "corner"
        [scenes.corner]
        sell = { hours = 1 }
        goto = "rest"
        """,
        head='headlines = "Goat elected!"',
    )
    table.answer(next(one for one in table.offered if one.startswith("star")))
    assert [hour.headline for hour in table.of(HourSold)] == ["Goat elected!"]
