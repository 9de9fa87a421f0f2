"""Where a run stands in its history, and how it gets on to the next node."""

from newsies_solo.gm.game import Game
from newsies_solo.run.passage import open_scenes
from newsies_solo.run.position import Position, restore
from newsies_solo.run.rewinding import Landing
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.loading.library import Library
from newsies_solo.storage.history import History, Node
from newsies_solo.storage.save import Answer


class Bookmark:
    def __init__(self, history: History, game: Game) -> None:
        self._history = history
        self.mark = 0
        """The id of the node that the run stands at, or 0 before the first."""
        self.next_id = history.newest_id() + 1
        self.position = Position(game.checkpoint)
        self._scenes: dict[str, int] = {}

    def step_is_over(self, game: Game) -> bool:
        return game.checkpoint is not self.position.checkpoint

    def logged(self, game: Game, prompt: str, answer: str) -> Answer:
        """An answer that the game has just taken. One that ends a step is never replayed."""
        digest = "" if self.step_is_over(game) else game.digest()
        return Answer(prompt=prompt, answer=answer, digest=digest)

    def add(self, game: Game, node: Node) -> None:
        """Writes the game's position into the next node, and stands at it.

        A node with an origin holds its position without the help of its parent.
        """
        fresh, whole = self.step_is_over(game), node.origin is not None
        given = (node.answer,) if node.answer else ()
        self.position = Position(game.checkpoint, () if fresh else self.position.answers + given)
        scenes = open_scenes(game.state)
        entered = tuple(name for name, visit in scenes.items() if self._scenes.get(name) != visit)
        place = {
            "parent": self.mark or None,
            "entered": entered,
            "checkpoint": game.checkpoint if fresh or whole else None,
            "since": self.position.answers if whole else (),
        }
        self._history.add(node.model_copy(update=place))
        self.mark, self.next_id, self._scenes = node.id, node.id + 1, scenes

    def move_to(self, landing: Landing) -> None:
        game, answers, _ = landing.restored
        self.mark, self.position = landing.mark, Position(game.checkpoint, answers)
        self._scenes = open_scenes(game.state)

    def game_again(self, scenario: Scenario, library: Library) -> Game:
        """The game as it stood here, in place of one that a fault has left halfway."""
        game = restore(scenario, self.position, library).game
        self.position = self.position._replace(checkpoint=game.checkpoint)
        return game

    def forget_the_scenes(self) -> None:
        """So that the next node counts every open scene as just entered."""
        self._scenes = {}

    def number_after(self, mark: int) -> None:
        """A save may know of a node that a damaged history has lost."""
        self.next_id = max(self.next_id, mark + 1)

    def fall_back(self) -> None:
        """To the latest earlier node that a damaged history still has."""
        older = (node.id for node in self._history.newest_first() if node.id < self.mark)
        self.mark = next(older, 0)
