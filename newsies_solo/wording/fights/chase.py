"""Flight and pursuit, as one sentence that ends with the gap."""

from newsies_solo.gm.model.events import Ran
from newsies_solo.rules.chase import Going
from newsies_solo.rules.combat import REACH
from newsies_solo.scenario.language.grammar import Subject, counted
from newsies_solo.wording.entries import Span, Tone
from newsies_solo.wording.fights.sentences import Remark, Weight, crowd, joined
from newsies_solo.wording.lines import Voice

_FLIGHTS = {
    Going.ON_FOOT: "ran",
    Going.SWIMMING: "swam",
    Going.BICYCLE: "pedaled",
    Going.HORSE: "rode",
}


def chase(voice: Voice, place: int, flight: Ran | None, pursuit: Ran | None) -> Remark:
    """Either half may be missing: nobody follows, or a prompt has come between them."""
    if flight is None:
        assert pursuit
        return Remark(place, Weight.NEWS, (Span(how_far_behind(voice, pursuit)),))
    hurried = any(rolled for _, _, rolled in flight.runners)
    name = _FLIGHTS.get(flight.going, "drove") if hurried else "walked"
    head = voice.line(name, who=_runners(flight))
    if pursuit is None:
        yards = counted(min(yards for _, yards, _ in flight.runners), "yard")
        tail = voice.line("then_covered", whom=_runners(flight), thing=yards)
        return Remark(place, Weight.NEWS, joined(head, tail))
    if pursuit.gap < REACH:
        trend, tone = "caught", Tone.BAD
    elif pursuit.gap < flight.gap_before:
        trend, tone = "gaining", Tone.BAD
    elif pursuit.gap > flight.gap_before:
        trend, tone = "losing", Tone.GOOD
    else:
        trend, tone = "level", Tone.PLAIN
    tail = voice.line(f"then_{trend}", whom=_runners(pursuit), thing=counted(pursuit.gap, "yard"))
    weight = Weight.UNCHANGED if pursuit.gap == flight.gap_before else Weight.NEWS
    return Remark(place, weight, joined(head, tail, tone))


def how_far_behind(voice: Voice, pursuit: Ran) -> str:
    name = "caught_up" if pursuit.gap < REACH else "chased"
    return voice.line(name, who=_runners(pursuit), thing=counted(pursuit.gap, "yard"))


def _runners(ran: Ran) -> Subject:
    return crowd([runner for runner, _, _ in ran.runners], whole_side=True)
