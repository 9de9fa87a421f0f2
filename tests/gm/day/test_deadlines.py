"""Time stops at a deadline."""


def dusk(keys, wait="minutes = 120"):
    return f"""
        [variables]
        rung = false
        [scenes.start]
        choices = [
            {{ id = "wait", label = "Wait", {wait}, goto = "later" }},
            {{ id = "ring", label = "Ring", set = {{ rung = true }} }},
        ]
        [scenes.later]
        text = "later {{time}}"
        goto = "rest"
        [scenes.aside]
        text = "aside {{time}}"
        choices = {{ id = "back", label = "Back", minutes = 10, back = true }}
        [deadlines.dusk]
        text = "dusk {{time}}"
        label = "Dusk"
        {keys}
    """


AT_ELEVEN = "at = 1900-05-01 11:00:00\n"


def test_time_stops_at_a_deadline_and_the_wait_goes_on(play):
    table = play(dusk(AT_ELEVEN))
    assert [label for label, _ in table.game.view().deadlines] == ["Dusk"]
    assert table.answer("start.wait").story == ["dusk 11:00 am", "later 12:00 pm"]
    assert table.game.view().deadlines == ()


def test_a_deadline_that_moves_the_story_ends_the_wait(play):
    table = play(dusk(AT_ELEVEN + 'goto = "rest"')).answer("start.wait")
    assert (table.story, table.time) == (["dusk 11:00 am"], "11:00")


def test_a_scene_that_a_deadline_calls_is_played_at_its_hour(play):
    table = play(dusk(AT_ELEVEN + 'call = "aside"')).answer("start.wait", "aside.back")
    assert table.story == ["dusk 11:00 am", "aside 11:00 am", "later 12:00 pm"]


def test_a_deadline_needs_its_condition(play):
    assert play(dusk(AT_ELEVEN + 'when = "rung"')).answer("start.wait").story == ["later 12:00 pm"]
    table = play(dusk('when = "rung"')).answer("start.ring", "start.ring")
    assert table.story == ["dusk 10:00 am"]


def test_a_menu_that_a_deadline_has_cut_off_from_its_text_tells_it_again(play):
    table = play(
        dusk('when = "rung"\ncall = "aside"').replace(
            "[scenes.start]", "[scenes.start]\ntext = 'A bell.'"
        )
    )
    table.answer("start.ring", "aside.back")
    assert table.lines(latest=True)[-2:] == ["Now, back to where you were.", "A bell."]
    assert "A bell." not in table.answer("start.ring").lines(latest=True)
