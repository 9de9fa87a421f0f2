"""Pushing your luck at the table of stuff."""

from newsies_solo.gm.game import Game
from newsies_solo.wording.options import details
from tests.support import make_scenario


def test_a_roll_that_has_a_risk_is_not_called_safe():
    game = Game.start(make_scenario("[scenes.start]\ngoto = 'rest'"), None, seed=1, saved=False)
    game.answer("make")
    while game.prompt.id != "making:dare":
        prompt = game.prompt
        game.answer(prompt.default if prompt.default is not None else prompt.open_options[0].id)
    said = [span.text for span in details(game.prompt.option("again"))]
    assert said == ["97%", "recommended: the risk is small", "risk: a double six takes all you own"]
