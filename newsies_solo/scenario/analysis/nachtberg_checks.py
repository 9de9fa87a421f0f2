"""What `check` says of a foe whom nothing can wound, and of a price that is never asked."""

from collections.abc import Iterator, Sequence

from newsies_solo.scenario.format.activities import Combat
from newsies_solo.scenario.format.fields import Ref
from newsies_solo.scenario.format.nachtberg import RatedRoll
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Remark, Spot, named_by


def nachtberg_faults(scenario: Scenario, spots: Sequence[Spot]) -> Iterator[Remark]:
    for spot in spots:
        if isinstance(spot.table, RatedRoll) and spot.key == "spend":
            if not scenario.manifest.pools:
                advice = "Take it out, or write `pools = true` in scenario.toml."
                yield spot.path, f"Without pools a die is rolled, and nothing is spent. {advice}"
        elif isinstance(spot.table, Combat) and spot.key == "foes":
            figures = {name: scenario.characters[name].dossier for name in spot.table.foes}
            proof = [name for name, dossier in figures.items() if dossier and dossier.silver_only]
            if proof and (lack := _want_of_silver(scenario, spots)):
                yield spot.path, f"Only silver wounds {proof[0]!r}, and {lack}"


def _want_of_silver(scenario: Scenario, spots: Sequence[Spot]) -> str:
    """Empty if the party may come by some that it can use."""
    to_be_had = {
        name
        for spot in spots
        if spot.names is Ref.ITEM and spot.key != "take"
        for name in named_by(spot)
    }
    goods = [good for name, good in scenario.goods.items() if name in to_be_had]
    if not any(good.silver for good in goods):
        return "nobody carries any or is given any. `give` a thing that has `silver = true`."
    if not any(good.arm and (good.silver or good.arm.is_a_gun) for good in goods):
        return 'there is no gun for the silver to load. Give one, or make it `arm = "blade"`.'
    return ""
