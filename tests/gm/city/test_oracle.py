"""Questions that are answered yes or no."""


def test_the_oracle_answers_by_the_rumor_table_and_stands_by_it(live):
    life = live(dice={"police near": "344", "raining": "444", "tuesday": "333"})
    life.do("oracle", "Are the police near?", "D")
    assert "Are the police near? No." in life.lines()[-2]
    assert "Partly" in life.do("oracle", "Is it raining?", "D").lines()[-2]
    assert "Yes." in life.do("oracle", "Is it Tuesday?", "A").lines()[-2]
    assert "No." in life.do("oracle", "are the POLICE near").lines()[-1]
    assert (life.scene, life.time) == ("start", "10:00")


def test_a_papers_reliability_is_offered_as_the_grade_of_its_stories(live):
    life = live().do("oracle", "Is the Czar uneasy?")
    assert "the Lighthouse" in life.option("A").note
    assert "the Star" in life.option("C").note


def test_a_question_can_be_taken_back(live):
    life = live().do("oracle", "").do("oracle", "Well?", "back")
    assert (life.scene, life.state.life.answers) == ("start", {})


def test_one_answer_in_six_has_a_twist_which_is_told_once(live):
    life = live(dice={"twist/plain": "511", "twist/odd": "613"})
    assert "twist" not in " ".join(life.do("oracle", "Plain?", "C").lines())
    assert life.do("oracle", "Odd?", "C").lines()[-1].endswith("somebody has paid to have it so.")
    assert "twist" not in life.do("oracle", "Odd?").lines()[-1]
