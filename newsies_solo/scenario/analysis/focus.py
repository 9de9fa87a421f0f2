"""What an author's tools speak of: a whole scenario, or only the add-on that was named."""

from pathlib import Path

from newsies_solo.scenario.format.qualified import as_written
from newsies_solo.scenario.format.scenario import Scenario


class Focus:
    """Each table gives an id as its author wrote it."""

    def __init__(self, scenario: Scenario) -> None:
        name = scenario.focus
        self.title = scenario.add_ons[name].title if name else scenario.title
        own = Scenario(name, scenario.folder, scenario.manifest, {}, scenario.world)
        for file, part in scenario.files.items() if name else ():
            if Path(file).parent == scenario.folder:
                for section in ("scenes", "shared", "endings", "deadlines"):
                    getattr(own, section).update(getattr(part, section))
        self.scenes, self.choices, self.endings, self.deadlines = (
            {one: as_written(name, one) for one in getattr(own if name else scenario, kind)}
            for kind in ("scenes", "choices", "endings", "deadlines")
        )
