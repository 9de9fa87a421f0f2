"""The scene: a beat with a name, an activity and a menu."""

from functools import cached_property
from typing import Annotated

from pydantic import BeforeValidator

from newsies_solo.scenario.format.activities import Buying, Combat, Fight, Night, Selling
from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.city import Encounter, FreeTime, Service, Work
from newsies_solo.scenario.format.fields import Flag, Id, Prose, Ref, Several
from newsies_solo.scenario.format.nachtberg import Terror
from newsies_solo.scenario.format.secrets import Informer
from newsies_solo.scenario.format.tables import Table, key, ref, rule


class Luck(Table):
    """What chits can buy at a story menu."""

    clue: Prose | None = key("The answer to 'Give me a clue'.")
    nice: Several[Beat] = key("'Something nice happens': the first unused beat that holds.", ())
    helpful: Several[Beat] = key("'Something helpful happens', likewise.", ())
    found: Several[Id] = ref(Ref.ITEM, "What 'Found it!' can turn up.", ())


class Activities(Table):
    """What the game master runs in a scene. It has a row of wiring for each."""

    fight: Fight | None = key("A fight or a chase.")
    combat: Combat | None = key("A fight under the Nachtberg rules.")
    buy: Buying | None = key("Buying bundles.")
    sell: Selling | None = key("Selling papers.")
    lodge: Flag = key("Rent falls due at the Lodge, and dinner is served.", False)
    night: Night | None = key("Sleeping.")
    shop: Id | None = ref(Ref.SHOP, "Shopping: junk, general, stationer, wesson or food.")
    work: Work | None = key("Working at a trade.")
    informer: Informer | None = key("Buying secrets.")
    service: Service | None = key("Something else that the game master runs.")
    free_time: FreeTime | None = key("The run of the city.")
    adventure: Id | None = ref(Ref.ADVENTURE, "Another adventure, played through to its ending.")

    @cached_property
    def activity(self) -> str | None:
        return next((name for name in ACTIVITIES if getattr(self, name)), None)

    @rule
    def _does_one_thing(self) -> None:
        if len(activities := [name for name in ACTIVITIES if getattr(self, name)]) > 1:
            raise ValueError(f"A scene cannot have both `{activities[0]}` and `{activities[1]}`.")


ACTIVITIES = tuple(Activities.declared)


def _is_no_input(value: object) -> object:
    if isinstance(value, dict):
        raise ValueError("`ask` is the words above a menu. For a typed answer, use `input`.")
    return value


class SceneMenu(Table):
    """What the player is asked at the end of a scene."""

    ask: Annotated[Prose | None, BeforeValidator(_is_no_input)] = key(
        "The question above the menu."
    )
    choices: Several[Choice] = key("The menu.", ())
    shared: Several[Id] = ref(Ref.SHARED, "Sets of shared choices to add to the menu.", ())


class Scene(SceneMenu, Activities, Beat, Luck):
    """A beat with a name, which may hold one activity and end in a menu."""

    encounter: Encounter | None = key("Lets chance bring this scene.")
    dread: Id | None = key("Names something dreadful. Those who are new to it roll for courage.")
    terror: Terror | None = key("Under the Nachtberg rules: everybody rolls for courage.")
    aliases: Several[Id] = key("Former names of this scene, so that old saves find it.", ())

    @rule
    def _has_no_condition(self) -> None:
        if self.when:
            raise ValueError(
                "A scene has no `when`. Put it on the choice or branch that leads here."
            )
