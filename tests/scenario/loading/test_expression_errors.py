import pytest

from tests.scenario.analysis.warned import findings

STORY = """[variables]
trust = 0
rich = false
name = ""
[person_variables]
fear = 0
[items.biscuit]
name = "a biscuit"
[scenes.start]
text = "{trust} {rich} {name} {actor.fear}"
set = { trust = 1, rich = true, name = "x", fear = 1 }
[[scenes.start.choices]]
id = "go"
label = "Go"
goto = "rest"
"""
LINE = STORY.count("\n") + 4
NEAR_MISS = 'check = { skill = "locks", tn = 9 }\nfailure = {}'


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ('set = { trust = "d6" }', "Say how many dice: 1d6."),
        ('add = { trust = "d20 + 1" }', "Say how many dice: 1d20."),
        ('set = { trust = "2 x 3" }', "To multiply, write *"),
        ('set = { trust = "2(trust + 1)" }', "To multiply, write *"),
        ('set = { trust = "trust += 1" }', "Write only the new value"),
        ('set = { trust = "trust++" }', "Write only the new value"),
        ('set = { trust = "trust = trust + 1" }', "Write only the new value"),
        ('set = { trust = "+1" }', "To count up, write add = { trust = 1 }"),
        ('set = { trust = "{trust} + 1" }', "Leave out the braces."),
        ('set = { trust = "trust * 1.5" }', "whole"),
        ('set = { trust = "trust ** 2" }', "no powers"),
        ('set = { trust = "trust − 1" }', "plain -"),
        ('set = { trust = "1,000" }', "no commas"),
        ('set = { trust = "trust + 1,500" }', "no commas"),
        ('set = { trust = "trust + 1,050" }', "no commas"),
        ('set = { trust = "trust + 1 000" }', "no commas or spaces"),
        ('set = { trust = "min(trust, 1,000)" }', "For one number, write 1000"),
        ('set = { trust = "max(2,500, trust)" }', "for two, write 2, 500"),
        ('when = "trust in (1,500, 3)"', "For one number, write 1500"),
        ("when = \"name in ('a' 'b', 'c')\"", "Put a comma between"),
        ('when = "trust ≥ 2"', "write >=, <= or !="),
        ('set = { trust = "（trust + 1）" }', "fullwidth left parenthesis; use the plain (."),
        ('set = { trust = "trust\u200b + 1" }', "zero width space; take it out"),
        ('set = { trust = "Min(trust, 2)" }', "`min` in small letters"),
        ('set = { trust = "2 d 6" }', "dice with no spaces"),
        ('set = { trust = "trust / 0" }', "divided by 0"),
        ('set = { trust = "1 if rich else 2" }', "use `also` or `branches`"),
        ('set = { trust = "random(1, 6)" }', "Dice are written 1d20."),
        ('set = { trust = "min(trust)" }', "min(trust, 5)"),
        ('set = { trust = "trsut + 1" }', "Did you mean 'trust'"),
        ('set = { trust = "trust > 1" }', "is true or false, and a number is needed"),
        ('set = { trust = "items" }', "len(clues)"),
        ('set = { trust = "len(trust)" }', "`len` counts what is in a list"),
        ('set = { trust = "" }', "cannot be read"),
        ('set = { trust = "99d" }', "from 1 to 40 dice"),
        ('set = { trust = "1d1" }', "from 2 to 1,000 sides"),
        ('set = { trust = "1sd20" }', "Write 1d20."),
        ('set = { rich = "1d" }', "1d is a number, and true or false is needed"),
        ('add = { name = "1d" }', "name holds a word, and this is a number"),
        ('when = "1d > 3"', "A condition cannot roll dice"),
        ('text = "[if 2d6 > 7] Luck."', "A condition cannot roll dice"),
        ('when = "fear > 1"', "say whose: actor.fear"),
        ('text = "{fear}"', "say whose: actor.fear"),
        ('when = "biscuit >= 3"', "count.biscuit for how many"),
        ('when = "count.biskit > 1"', "Did you mean 'count.biscuit'"),
        ('cost = "1d * 5"', "cannot roll dice"),
        ('money = "10%"', "% gives a remainder"),
        ('minutes = "2 hours"', "Write a bare number"),
        ('minutes = "name"', "name is a word, and a number is needed"),
        ("give = { biscuit = 0 }", "at least 1"),
        ("give = { biscuit = 5000 }", "at most 1,000"),
        ("give = { biskit = 2 }", "Did you mean 'biscuit'"),
        (f'near_miss = {{ label = "Pay", cost = "-roll.margin" }}\n{NEAR_MISS}', "Use `within`"),
        ('[sheet.trsut]\nlabel = "Trust"', "Did you mean 'trust'"),
    ],
)
def test_a_mistake_is_named_once_on_its_own_line(written, said):
    found = findings(f"{STORY}{written}\n")
    (error,) = found.errors
    assert said in error.message
    assert (error.line, found.warnings) == (LINE, [])


@pytest.mark.parametrize("name", ["trust", "them"])
def test_a_persons_variable_needs_a_name_of_its_own(name):
    (error,) = findings(STORY.replace("fear = 0", f"fear = 0\n{name} = 0")).errors
    assert "already" in error.message


def test_a_persons_variable_wins_over_a_fact_of_the_same_name():
    (error,) = findings(STORY.replace("fear", "weather") + "when = \"weather == 'cold'\"").errors
    assert "say whose: actor.weather" in error.message
