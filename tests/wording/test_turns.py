"""A turn of a fight is one short paragraph, with its dice folded after it."""

import textwrap

import pytest

from newsies_solo.gm.fight.incidents import FightIncident
from newsies_solo.gm.model import events as ev
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.rules.chase import Going
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.dice import THREE_DICE, Roll
from newsies_solo.rules.harm import Harm, HealthState, Injury, Lethality
from newsies_solo.rules.weapons import Weapon
from newsies_solo.scenario.language.grammar import Subject
from newsies_solo.wording.entries import Kind, Tone
from newsies_solo.wording.narrator import narrate
from newsies_solo.world.models import Pronouns
from tests.gm.fight.fights import arrival, fight, stunt
from tests.support import Table, make_scenario

YOU = Subject("Danny", Pronouns.HE, you=True)
MARY, FRED = Subject("Mary", Pronouns.SHE), Subject("Fred", Pronouns.HE)
GANG = [Subject(name, Pronouns.HE, foe=True) for name in ("Brick", "Al", "Bo", "Cy", "Ed", "Jo")]
BRICK = GANG[0]
EVERY_WORDING = range(20)


def throw(who):
    return ev.Throw(who, "Running", Roll(THREE_DICE, (4, 4, 4)))


def blow(who, whom, harm=None, weapon=Weapon.UNARMED):
    """With no harm, a miss."""
    tn = 10 if weapon.stats.range else None
    attack = ev.Attacked(who, whom, weapon, harm is not None, throw(who), throw(whom), tn)
    if harm is None:
        return [attack]
    condition = HealthState(injury=Injury.HURT) if harm is Harm.STEP else HealthState()
    health = ev.Rolled(throw(whom), 10, Outcome.SUCCESS)
    return [attack, ev.Wounded(whom, Lethality.TOY, harm, condition, health)]


def turn(*events, order=()):
    return [ev.TurnBegan(1, tuple(map(throw, order))), *events, ev.TurnEnded()]


def chase(before, after, going=Going.ON_FOOT):
    def ran(who, fleeing):
        strides = ((who, 8, ev.Rolled(throw(who), 10, Outcome.SUCCESS)),)
        return ev.Ran(strides, fleeing, after, going, before)

    return turn(ran(YOU, True), ran(BRICK, False))


def shown(events, wording=0):
    return [one.text for one in narrate(events, wording) if not one.kind.is_folded]


def tones(events):
    return {span.tone for span in narrate(events)[0].spans} - {Tone.PLAIN}


def test_a_blow_is_joined_to_what_it_did_and_its_dice_follow():
    events = turn(*blow(YOU, BRICK, Harm.NONE, Weapon.TOMATO), order=(YOU, BRICK))
    told = narrate(events, -1)
    assert told[0].text == "Your tomato takes Brick in the ear, but he shakes it off."
    assert [one.kind for one in told] == [Kind.TURN, *[Kind.FOLDED_DICE] * 3]


@pytest.mark.parametrize("wording", EVERY_WORDING)
def test_three_against_six_fit_four_lines_and_lose_nothing(wording):
    events = turn(
        *blow(GANG[1], MARY, Harm.BRUISE),
        *blow(GANG[2], MARY, Harm.BRUISE),
        *blow(GANG[3], FRED, Harm.BRUISE),
        *blow(YOU, BRICK, Harm.STEP),
        ev.Happened(FightIncident.WENT_DOWN, (BRICK,)),
        *blow(GANG[4], YOU, Harm.BRUISE),
        *blow(GANG[5], YOU),
        *blow(MARY, GANG[1]),
        *blow(FRED, GANG[2], Harm.NONE),
        ev.Happened(FightIncident.NERVE_HELD, tuple(GANG[1:])),
    )
    (paragraph,) = shown(events, wording)
    assert len(textwrap.wrap(paragraph, 78)) <= 4
    assert paragraph.startswith("You") and "Hurt" in paragraph and "The other side" in paragraph
    assert "two bruises for Mary and one each for you and Fred" in paragraph


def test_nobody_strikes_after_being_felled():
    felled = ev.Happened(FightIncident.WENT_DOWN, (BRICK,))
    (paragraph,) = shown(
        turn(*blow(BRICK, MARY, Harm.BRUISE), *blow(YOU, BRICK, Harm.STEP), felled)
    )
    assert paragraph.index("bruise") < paragraph.index("out of")


def test_a_name_does_not_open_two_sentences_running():
    held = ev.Happened(FightIncident.STILL_HELD, (MARY,), BRICK)
    robbed = ev.Happened(StoryIncident.ROBBED, (MARY,), BRICK, "5¢")
    assert shown(turn(held, robbed), -1) == ["Brick keeps hold of Mary. He takes 5¢ from Mary."]
    both = ev.Happened(FightIncident.BOLTED, (BRICK, GANG[1]))
    assert shown(turn(held, both), -1)[0].endswith("Brick and Al get clean away.")


def test_a_wound_is_colored_for_the_pack():
    assert tones(turn(*blow(YOU, BRICK, Harm.BRUISE))) == {Tone.GOOD}
    assert tones(turn(*blow(BRICK, MARY, Harm.BRUISE))) == {Tone.BAD}


@pytest.mark.parametrize("harm", Harm)
def test_every_harm_can_be_told(harm):
    assert len(shown(turn(*blow(BRICK, MARY, harm), *blow(GANG[1], MARY, Harm.BRUISE)))) == 1


@pytest.mark.parametrize("going", Going)
def test_a_chase_gives_the_gap_and_only_those_on_foot_run(going):
    for wording in EVERY_WORDING:
        (paragraph,) = shown(chase(9, 4, going), wording)
        assert "4 yards" in paragraph
        assert going is Going.ON_FOOT or "run" not in paragraph
    assert (tones(chase(9, 4)), tones(chase(4, 9))) == ({Tone.BAD}, {Tone.GOOD})


def test_turns_in_which_nothing_changes_are_one_paragraph():
    idle = turn(*blow(YOU, BRICK), *blow(BRICK, YOU, Harm.NONE))
    lull, last = shown([*idle, *idle, *idle, *turn(*blow(BRICK, YOU, Harm.BRUISE))])
    assert "three turns" in lull and "bruise" in last
    (level,) = shown([*chase(6, 6), *chase(6, 6)])
    assert "two turns" in level and "6 yards" in level


def test_an_empty_turn_is_told_only_when_it_is_over():
    assert len(shown(turn())) == 1
    assert shown(turn()[:1]) == []


def test_each_piece_of_a_broken_turn_reads_alone():
    attack, wound = blow(BRICK, MARY, Harm.BRUISE)
    assert shown([ev.TurnBegan(1, ()), attack], -1) == ["Brick lands one on Mary."]
    robbed = ev.Happened(StoryIncident.ROBBED, (MARY,), BRICK, "5¢")
    rest = shown([wound, robbed, ev.TurnEnded()], -1)
    assert rest == ["A bruise for Mary. Brick takes 5¢ from Mary."]


def test_initiative_names_only_those_who_did_wait():
    def initiative(*events):
        return narrate(turn(*events, order=(BRICK, YOU)))[1].text

    assert initiative(*blow(YOU, BRICK), *blow(BRICK, YOU)).endswith("(Brick waited for your go)")
    assert initiative(*blow(BRICK, YOU), *blow(YOU, BRICK)) == "Initiative: Brick 12, you 12"
    assert initiative(*chase(4, 9)[1:-1]) == "Initiative: Brick 12, you 12"


def test_a_stunts_prose_keeps_its_own_paragraph():
    body = fight(keys=stunt('text = "Boo.", scare = 0'), others='{ who = "bully" }')
    table = Table(make_scenario(body), "danny").answer("start.trick")
    told = narrate(table.latest)
    assert [one.kind for one in told if not one.kind.is_folded] == [Kind.STORY, Kind.TURN]
    assert told[2].text == "Initiative: you 12, Rufus 12, the bully 12"
    assert told[3].text.startswith("The other side's Nerve 3d")


def test_somebody_who_arrives_without_prose_is_announced():
    body = fight(keys=arrival('turns = 1, fighters = [{ who = "bully" }]'))
    table = Table(make_scenario(body), "danny").answer("strike:rufus")
    assert "the bully" in shown(table.latest)[-1].lower()
