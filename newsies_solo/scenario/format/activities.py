"""What a scene can hold beside its menu: a fight, buying, selling or a night."""

from typing import Literal

from pydantic import StrictInt

from newsies_solo.rules.chase import Going
from newsies_solo.rules.combat import NERVE_TN, Footing
from newsies_solo.rules.combat import Setting as AmbushSetting
from newsies_solo.rules.lodge import BREAKFAST_TIME
from newsies_solo.rules.weapons import Weapon
from newsies_solo.scenario.format.beats import Arrival, Beat, Choice
from newsies_solo.scenario.format.checks import Bonus
from newsies_solo.scenario.format.fields import Flag, Id, Ref, Several, TimeOfDay, Words, Yards
from newsies_solo.scenario.format.fighters import Fighter
from newsies_solo.scenario.format.tables import Table, key, ref, rule

MOST_FOES = 6
FIGHT_RESULTS = {
    "won": None,
    "fled": None,
    "lost": None,
    "gave_up": "lost",
    "seized": "lost",
    "abandoned": "seized",
    "escort_out": "lost",
}
"""Each way a fight can end, and the one whose beat stands in for it."""


class Fight(Table):
    """A fight or a chase."""

    fighters: Several[Fighter] = key("Everybody in it but the pack and its escort.", ...)
    distance: Yards = key("Yards between the pack and the foes.", 4)
    escort: Id | None = ref(Ref.CAST, "Somebody to protect, who can be robbed or seized.")
    escort_distance: Yards = key("Yards from the pack to the escort, toward the foes.", 0)
    refuge: Words | None = key("A safe place to run to, such as 'the church door'.")
    refuge_yards: Yards = key("How far off the refuge is.", 30)
    going: Going = key(
        "How the pack and its escort get about. A carriage takes them all.", Going.ON_FOOT
    )
    foes_going: Going = key("How each foe gets about.", Going.ON_FOOT)
    ambush: Literal["pack", "foes"] | None = key("Who lies in wait.")
    setting: Several[AmbushSetting] = key("Modifies the surprise roll, beside night and rain.", ())
    footing: Several[Footing] = key("Modifies every close attack.", ())
    nerve: StrictInt = key("The foes' victory check. Lower is steadier.", NERVE_TN, ge=3, le=25)
    missiles: Weapon | None = key("What lies about for the pack to throw.")
    stunts: Several[Choice] = key("This fight's own orders.", ())
    arrivals: Several[Arrival] = key("What happens after some turns, or when something holds.", ())
    won: Beat | None = key("No foe is left in the fight.")
    fled: Beat | None = key("The pack, or its escort, got away.")
    lost: Beat | None = key("The foes have what they wanted.")
    gave_up: Beat | None = key("The pack gave up. By default, `lost`.")
    seized: Beat | None = key("The escort was carried off. By default, `lost`.")
    abandoned: Beat | None = key("The pack got away without the escort. By default, `seized`.")
    escort_out: Beat | None = key("The escort is dead or in hospital. By default, `lost`.")

    def result(self, name: str) -> tuple[str, Beat | None]:
        """The key and the beat that follow a result, after falling back."""
        stand_in = FIGHT_RESULTS[name]
        if getattr(self, name) is None and stand_in:
            return self.result(stand_in)
        return name, getattr(self, name)

    @rule
    def _missiles_fly(self) -> None:
        if self.missiles and self.missiles.stats.range is None:
            raise ValueError(f"{self.missiles.label} cannot be thrown or shot.")


class Combat(Table):
    """A fight under the Nachtberg rules."""

    foes: Several[Id] = ref(Ref.FIGHTER, "Cast or stock characters. Name one twice for two.", ...)
    surprise: Flag = key("No guns: the foes close at once, and have a free round.", False)
    range: Flag = key("Guns fire once before the sides close.", True)
    edge: Several[Bonus] = key("Named additions to every attack of the party's.", ())
    ceiling: Several[Bonus] = key("The most that `edge` can come to. The lowest counts.", ())
    won: Beat = key("No foe is left standing.", ...)
    lost: Beat = key("None of the party is.", ...)
    fled: Beat | None = key("The party got away. Without it there is no running.")

    @property
    def results(self) -> dict[str, Beat]:
        return {"won": self.won, "lost": self.lost} | ({"fled": self.fled} if self.fled else {})

    @rule
    def _has_foes(self) -> None:
        if not 0 < len(self.foes) <= MOST_FOES:
            raise ValueError(f"A `combat` has from 1 to {MOST_FOES} `foes`.")


class Buying(Table):
    """The pack may buy bundles."""

    hours: StrictInt = key("Hours of selling to reckon the takings on.", 4, ge=1, le=16)
    district: Id | None = ref(Ref.DISTRICT, "Where they will be sold. By default, here.")


class Selling(Table):
    """The pack sells its papers until they or the hours run out."""

    hours: StrictInt = key("At most this many hours.", 1, ge=1, le=16)
    ask: Flag = key("The player chooses how boldly to sell, and for how long.", False)
    extra: Flag = key("An extra edition.", False)


class Night(Table):
    """The injured are tended and the pack sleeps."""

    until: TimeOfDay = key("When they wake.", BREAKFAST_TIME)
    beds: Literal["lodge", "free", "none"] = key(
        "Those who have paid sleep at the Lodge; or everybody has a bed; or nobody.", "lodge"
    )
