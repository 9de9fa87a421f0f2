"""What a run leaves behind for later ones: tips given, choices taken, endings, and new heroes."""

from collections.abc import Collection, Iterable, Sequence

from newsies_solo.gm.checks import approach
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.events import Event, HeroMade
from newsies_solo.gm.model.prompts import BACK, Topic
from newsies_solo.gm.story.choice_menu import choice_in
from newsies_solo.run.passage import notice
from newsies_solo.run.tips import tips_for
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.save import Answer
from newsies_solo.wording.entries import Entry


def _taken(answers: Iterable[Answer]) -> list[str]:
    taken: list[str] = []
    for one in answers:
        if one.prompt.startswith(f"{Topic.INPUT}:"):
            continue
        if not taken or one.prompt != approach.prompt_id(taken[-1]):
            taken.append(choice_in(one.answer))
        elif one.answer == BACK:
            taken.pop()
    return taken


def _is_remembered(scenario: Scenario, choice: str) -> bool:
    """A life's everyday choices are meant to be taken again and again."""
    if scenario.is_a_life and choice.partition(".")[0] not in scenario.encounters:
        return False
    return choice in scenario.choices


class Memory:
    def __init__(self, profile: Profile, *, rehearsal: bool = False) -> None:
        """A rehearsal leaves no choice or ending behind."""
        self._profile, self._rehearsal = profile, rehearsal
        self.firsts: set[str] = set()
        """The choices, as scenario/choice, that no run had taken before this one."""
        self._unsaved = False

    def claim(self, answers: Collection[str]) -> None:
        """For a run whose firsts were not recorded: every choice of its own counts as one."""
        own = set(map(choice_in, answers))
        for scenario, taken in self._profile.seen.choices.items():
            self.firsts.update(f"{scenario}/{choice}" for choice in taken if choice in own)

    def taken_before(self, game: Game, choice: str) -> bool:
        playing = game.current
        if not _is_remembered(playing, choice):
            return False
        return (
            choice in self._profile.seen.choices.get(playing.id, ())
            and choice not in game.state.progress[playing.id].chosen
            and f"{playing.id}/{choice}" not in self.firsts
        )

    def note_step(self, scenario: Scenario, answers: Iterable[Answer]) -> None:
        """Given the answers of a step that is over. A choice that was drawn back from is none."""
        for choice in _taken(answers):
            if _is_remembered(scenario, choice) and self._add(
                self._profile.seen.choices, scenario.id, choice
            ):
                self.firsts.add(f"{scenario.id}/{choice}")

    def note(self, game: Game, events: Sequence[Event]) -> list[Entry]:
        """Returns any tips that are due, and word of a hero who could not be kept."""
        seen = self._profile.seen
        told = tips_for(events, game.prompt, seen.tips, game.current.rules)
        for scenario, ending in game.state.life.endings.items():
            self._add(seen.endings, scenario, ending)
        if told or self._unsaved:
            self._profile.save_seen()
            self._unsaved = False
        for hero in [event.hero for event in events if isinstance(event, HeroMade)]:
            try:
                self._profile.keep_hero(hero)
            except OSError as error:
                told += notice(f"{hero.name} cannot be kept for later runs: {error.strerror}.")
        return told

    def _add(self, table: dict[str, list[str]], scenario: str, name: str) -> bool:
        """Returns whether it is new."""
        if self._rehearsal or name in table.setdefault(scenario, []):
            return False
        table[scenario].append(name)
        self._unsaved = True
        return True
