"""What the spare hours of a routine can be given to."""

from newsies_solo.scenario.format.beats import Beat, Moves, Rolls
from newsies_solo.scenario.format.fields import Id, Prose, Ref, Several, When
from newsies_solo.scenario.format.sums import Price
from newsies_solo.scenario.format.tables import Table, key, ref, rule

_NOT_WEEKLY = {*Moves.declared, *Rolls.declared, "minutes", "until", "input"}
PURSUIT_STEP, PLAY_STEP = "pursuit.", "play:"
"""How a route names a pursuit, and an adventure that is on offer."""


class Pursuit(Table):
    """The one that the player chooses takes three afternoons a week."""

    label: Prose = key("What the routine's menu calls it.", ...)
    when: When | None = key("It can be followed only while this holds.")
    hint: Prose | None = key("What it is good for, and how it stands.")
    cost: Price = key("The hero's cents a week, from pocket and savings.", 0)
    weekly: Beat | None = key("Effects, after each third afternoon. It may have `also`.")
    overhears: Several[Id] = ref(Ref.RUMOR, "Every fourth week, the pack hears one of these.", ())

    @rule
    def _only_has_effects(self) -> None:
        beats = [self.weekly] if self.weekly else []
        for beat in beats:
            if strays := sorted(beat.keys & _NOT_WEEKLY):
                raise ValueError(
                    f"`weekly` happens while the days go by, so it cannot have `{strays[0]}`. "
                    "For a scene, count the weeks in a variable, and have a deadline wait for it."
                )
            beats += (*beat.also, *beat.branches)
