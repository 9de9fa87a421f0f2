"""A bot that makes for whatever it has not yet seen, and tries each truth of each rumor."""

from collections import Counter
from collections.abc import Mapping, Sequence

from newsies_solo.gm.checks.approach import WHO
from newsies_solo.gm.fight.orders import Verb
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import BACK, Option, Prompt, Topic
from newsies_solo.gm.mystery.casebook import CASEBOOK, CONCLUDE
from newsies_solo.gm.story.hints import HINT
from newsies_solo.gm.story.luck import LUCK
from newsies_solo.playtest import detective
from newsies_solo.playtest.bots import ASKS_HOW, Bot
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.playtest.shopper import Shopper
from newsies_solo.rules.rumors import Truth
from newsies_solo.scenario.analysis import graph
from newsies_solo.scenario.analysis.digraphs import distances, reversed_edges
from newsies_solo.scenario.analysis.focus import Focus
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.limits import LARGEST_PACK

_NEVER = 999
_NUDGE = 6.0
"""How many times likelier it is to take a step toward the run's goal."""
_SOLVES = 0.8
"""How often it gives a mystery's right answer. It wanders too much to gather the proof."""
_GUIDED, _GUIDED_FOR = 0.5, 150
"""The careful bot begins this share of a mystery's runs, for up to this many decisions."""
_SHOPS_WITH_CARE = 0.8
"""How often it asks an informer for what blackmail or an exposure would take."""


class ExplorerBot(Bot):
    """Each run has a goal, drawn from the scenes and endings that it has seen least."""

    def __init__(self, scenario: Scenario, *, varies_the_pack: bool = True) -> None:
        super().__init__(scenario)
        story = graph.Graph(scenario)
        self._varies_the_pack = varies_the_pack
        self._leading_to = reversed_edges(story.with_returns())
        self._interruptions = {way.node for way in story.interruptions}
        own = Focus(scenario)
        self._goals = [*(own.scenes or scenario.scenes), *map(graph.ending_node, own.endings)]
        self._seen: Counter[str] = Counter()
        self._taken: Counter[str] = Counter()
        self._taken_now: Counter[str] = Counter()
        self._to_goal: dict[str, int] = {}
        self._goal = ""
        self._careless = self._wants_to_fail = False
        self._guide = CarefulBot(scenario)
        self._shopper = Shopper()
        self._guided_for = 0

    def sit_down(self, seed: int) -> None:
        super().sit_down(seed)
        self._aim(self._goals)
        self._careless = self.luck.random() < 0.4
        self._taken_now.clear()
        self._shopper = Shopper()
        self._guided_for = 0
        if self.scenario.questions and self.luck.random() < _GUIDED:
            self._guide.sit_down(seed)
            self._guided_for = int(_GUIDED_FOR * self.luck.random() ** 0.5)

    def _aim(self, goals: list[str]) -> None:
        self._goal = min(goals, key=lambda goal: (1 + self._seen[goal]) * (1 + self.luck.random()))
        self._to_goal = distances([self._goal], self._leading_to)
        if not self._to_goal.keys().isdisjoint(self._interruptions):
            # Only time or misfortune leads there, so the way is to put off every ending.
            self._to_goal = dict.fromkeys(self.scenario.scenes, 1) | self._to_goal

    def pack(self, hero: str) -> Sequence[str]:
        if not self._varies_the_pack or self.luck.random() < 0.4:
            return super().pack(hero)
        others = sorted(self.scenario.world.heroes.keys() - {hero})
        others.sort(key=lambda _: self.luck.random())
        return [hero, *others[: int(self.luck.random() ** 2 * LARGEST_PACK)]]

    def rumors(self, seed: int) -> Mapping[str, Truth]:
        truths = list(Truth)
        return {
            name: truths[(seed + seed // 3 ** (place + 1)) % 3]
            for place, name in enumerate(self.scenario.rumors)
        }

    def answer(self, game: Game, prompt: Prompt) -> str:
        if self._guided_for:
            self._guided_for -= 1
            return self._guide.answer(game, prompt)
        options = [option for option in prompt.open_options if option.id != BACK]
        if prompt.topic is Topic.APPROACH:
            leaders = [option for option in options if OptionId.parse(option.id).verb == WHO]
            return leaders[-1 if self._wants_to_fail else 0].id
        if prompt.topic is Topic.FAVOR:
            options = game.request_odds().open_options
            best = max(options, key=lambda option: option.chance)
            return (options[0] if self._wants_to_fail else best).id
        if prompt.id.startswith(CONCLUDE) and self.luck.random() < _SOLVES:
            return detective.answer(game, prompt, self.luck, peeks=True)
        if prompt.topic is Topic.SECRETS and self.luck.random() < _SHOPS_WITH_CARE:
            return self._shopper.answer(game, prompt, game.current.choices.values())
        if prompt.topic is Topic.HARM:
            return options[0 if self._careless and self.luck.random() < 0.8 else 1].id
        if (
            prompt.topic not in (Topic.STORY, Topic.FIGHT)
            or prompt.default is not None
            or game.current is not self.scenario
        ):
            return super().answer(game, prompt)
        scene = game.state.stack[-1].scene
        weights = [self._weight(scene, option) for option in options]
        mark = self.luck.random() * sum(weights)
        picked = options[-1]
        for option, weight in zip(options, weights, strict=True):
            if (mark := mark - weight) < 0:
                picked = option
                break
        self._take(scene, picked.under or picked.id)
        if picked.has_ways and (self._wants_to_fail or self.luck.random() < ASKS_HOW):
            return picked.how
        return picked.id

    def _distance(self, scene: str, beat: Beat | None) -> int:
        staying = self._to_goal.get(scene, _NEVER)
        if beat is None:
            return staying
        ways = [
            staying if way.kind == "back" else self._to_goal.get(way.node, _NEVER)
            for way in graph.exits(beat)
        ]
        if not graph.always_moves(beat):
            ways.append(staying)
        return min(ways, default=staying)

    def _weight(self, scene: str, option: Option) -> float:
        if option.under:
            return self._weight(scene, Option(option.under, "")) / 4
        choice = self.scenario.choices.get(option.id)
        if choice is None:
            return 0.02 if option.id in (LUCK, HINT, CASEBOOK, Verb.GIVE_UP) else 0.15
        taken = self._taken[option.id]
        weight = 0.3 + (0 if taken else 20) + 2 / (1 + taken)
        here, there = self._to_goal.get(scene, _NEVER), self._distance(scene, choice)
        if there == _NEVER and here != _NEVER:
            return weight / 200
        ends = graph.always_moves(choice) and all(w.kind == "end" for w in graph.exits(choice))
        weight /= (1 + self._taken_now[option.id]) * (10 if ends and there else 1)
        return weight * (_NUDGE if there < here else 1)

    def _take(self, scene: str, answer: str) -> None:
        self._taken[answer] += 1
        self._taken_now[answer] += 1
        choice = self.scenario.choices.get(answer)
        self._wants_to_fail = self._careless and self.luck.random() < 0.7
        if choice and choice.rolls:
            passing, failing = (self._distance(scene, b) for b in (choice.success, choice.failure))
            if passing != failing:
                self._wants_to_fail = failing < passing

    def get_up(self, game: Game) -> None:
        self._seen.update(game.state.progress[self.scenario.id].visits.keys())
        self._seen[graph.ending_node(game.ending or "")] += 1
        # A goal that keeps out of reach must not take every run.
        if self.luck.random() < 0.1:
            self._seen[self._goal] += 1
