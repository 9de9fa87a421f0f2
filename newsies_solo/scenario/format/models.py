"""Scenes, and the scenario that holds them."""

from newsies_solo.scenario.format.declarations import Act as Act
from newsies_solo.scenario.format.declarations import CastMember as CastMember
from newsies_solo.scenario.format.declarations import Deadline as Deadline
from newsies_solo.scenario.format.declarations import Ending as Ending
from newsies_solo.scenario.format.declarations import Item as Item
from newsies_solo.scenario.format.declarations import Place as Place
from newsies_solo.scenario.format.declarations import Rumor as Rumor
from newsies_solo.scenario.format.parts import FORMAT as FORMAT
from newsies_solo.scenario.format.parts import Manifest as Manifest
from newsies_solo.scenario.format.parts import Part as Part
from newsies_solo.scenario.format.parts import Start as Start
from newsies_solo.scenario.format.scenario import MARK as MARK
from newsies_solo.scenario.format.scenario import OUT_OF_ACTION as OUT_OF_ACTION
from newsies_solo.scenario.format.scenario import Scenario as Scenario
from newsies_solo.scenario.format.scenes import ACTIVITIES as ACTIVITIES
from newsies_solo.scenario.format.scenes import Luck as Luck
from newsies_solo.scenario.format.scenes import Scene as Scene
