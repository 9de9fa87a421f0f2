from functools import cache

from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.library import SHIPPED


@cache
def findings(name):
    """What `check` makes of a shipped scenario. It takes a second, so it is done once."""
    return check_folder(SHIPPED.folders[name])
