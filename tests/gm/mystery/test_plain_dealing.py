"""A battle and the casebook tell what matters, and stop only for what matters."""

from newsies_solo.gm.model.events import ClueShown, Rolled
from tests.gm.mystery.test_clues import CASE, COOK, case_of
from tests.gm.mystery.test_figures import beside
from tests.gm.mystery.test_wills import RULES, battle, dice, porter

PONDERED = CASE.replace('verify = "who"', 'ponder = "who"')
ANOTHER = """
[questions.why]
text = "Why?"
answer = "greed"
clues = ["mud", "hair"]
conclusions = { greed = { label = "Greed" }, spite = { label = "Spite" } }
"""


def test_a_battle_is_told_by_the_number_that_its_last_roll_is_made_against(play):
    table = battle(play, 5, dice("us", "them"))
    said = [line for line in table.lines() if "must make" in line]
    assert [line.split()[-1] for line in said] == ["8.", "9."]
    assert [(one.folded, one.tn) for one in table.of(Rolled)][-1] == (False, 9)
    assert all(one.folded for one in table.of(Rolled)[:-1])


def test_the_menu_says_why_its_odds_are_not_the_likelier_tactics(play):
    plain = play(RULES, porter(7)).answer("keep", "start.press")
    likelier, other = (one.id for one in plain.prompt.options)
    wrong = f'wills.wrong = {{ tactic = "{likelier}", known = "true", why = "no" }}, wills.against'
    table = play(RULES, porter(7).replace("wills.against", wrong)).answer("keep")
    assert f"odds are for {other}, since {likelier} would offend" in beside(table, "start.press")
    assert table.option("start.press").odds == plain.option(other).odds


def test_no_favor_is_offered_that_adds_next_to_nothing(play):
    stops, rolls = [], dice("them", "tie")
    for disposition in range(1, 11):
        table = play(RULES, porter(disposition), "mary", dice=rolls | {"/theater": "3"})
        table.answer("child:mary", "theater", "keep", "start.press", "awareness")
        stops.append(bool(table.prompt) and table.prompt.id == "favor")
        if stops[-1]:
            keep, *favors = table.prompt.options
            assert min(one.odds.passing for one in favors) >= keep.odds.passing + 0.03
    assert (stops[0], any(stops)) == (False, True)


def concluded(play):
    table = play("rolled_clues", PONDERED, dice=COOK)
    return table.answer("start.look", "casebook", "conclude:judge")


def test_a_conclusion_that_stands_is_gone_by_without_the_clues(play):
    table = concluded(play)
    shown = len(table.of(ClueShown))
    table.answer("start.test")
    assert [one.id for one in table.prompt.options] == ["conclude:judge", "look_again"]
    assert len(table.of(ClueShown)) == shown
    assert len(table.answer("look_again").of(ClueShown)) > shown
    assert case_of(table.answer("conclude:cook")).inquiries["who"].concluded == "cook"


def test_a_saved_answer_to_the_whole_question_is_still_taken(play):
    table = concluded(play).answer("start.test", "hint", "conclude:cook")
    assert case_of(table).inquiries["who"].concluded == "cook"
    assert table.answer("start.test", "back").prompt.id == "story:start"


def test_the_casebook_stays_open_while_it_has_other_questions(play):
    table = play("rolled_clues", CASE + ANOTHER).answer("casebook", "question:who", "conclude:cook")
    assert "you think: The cook" in table.option("question:who").note
    assert table.answer("question:why", "conclude:greed", "back").prompt.id == "story:start"
