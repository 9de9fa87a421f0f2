"""The shipped library, by functions."""

from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.scenario.loading.library import load_scenario as load_scenario

find_scenario, load_shipped = SHIPPED.find, SHIPPED.scenario
