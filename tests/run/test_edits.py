"""An adventure is edited while a run of it is saved. Nothing is dropped or changed unsaid."""

import shutil

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.run import pages
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.entries import Kind
from tests.samples import cli, edited, resume_run, start_run, texts, write

FAIR = """format = 1
title = "The Fair"
start = { scene = "stile", at = 1900-05-01 08:00:00, place = "meadow", weather = "warm" }
house_rules = ["rolled_clues"]
act = "early"
acts.early = { title = "Early", start = "stile" }
variables = { nerve = 0 }
items.ticket = { name = "a pass" }
places.meadow = { name = "The field", district = "cadened" }
rumors.bear = { text = "Something is loose.", grade = "C" }
cast.nell = { name = "Nell", like = "bully" }
clues.sawdust = { title = "Dust", text = "It leads away." }
deadlines.bell = { at = 1900-05-01 08:30:00, text = "Dong." }
endings.prize = { title = "First Place", won = true }

[questions.culprit]
text = "Who?"
answer = "juggler"
clues = ["sawdust"]
conclusions = { juggler = { label = "Him" }, barker = { label = "Her" } }

[scenes.stile]
text = "A step over the hedge."
choices = [
    { id = "wait", label = "Wait", minutes = 1 },
    { id = "over", label = "Over", minutes = 60, goto = "booths" },
]

[scenes.booths]
text = "Stalls."

[[scenes.booths.choices]]
id = "shy"
label = "Throw"
minutes = 120
add = { nerve = 5 }
give = "ticket"
join = "nell"
hear = "bear"
find = "sawdust"

[[scenes.booths.choices]]
id = "tent"
label = "The big top"
goto = "ring"

[[scenes.booths.choices]]
id = "win"
label = "Win"
end = "prize"
"""
LATE = """act = "late"
acts.late = { title = "Late", start = "ring" }

[scenes.ring]
text = "Horses."
choices = [{ id = "behind", label = "Behind", minutes = 300, add = { nerve = 1 }, goto = "cages" }]

[scenes.cages]
text = "Bars."
choices = [{ id = "peer", label = "Peer", minutes = 5 }, { id = "go", label = "Go", end = "prize" }]
"""
TO_THE_BOOTHS = ("stile.over", "booths.shy")
TO_THE_CAGES = (*TO_THE_BOOTHS, "booths.tent", "ring.behind")


@pytest.fixture
def played(saves, tmp_path):
    def play(*answers, **more):
        run = start_run(saves, write(tmp_path / "fair", FAIR, late=LATE), **more)
        for answer in answers:
            run.answer(answer)
        run.close()
        return run

    return play


@pytest.fixture
def reopened(saves, tmp_path):
    """Resumes with each old word replaced by a new one. Gives the run and its notices."""

    def reopen(*changes):
        first, late = FAIR, LATE
        for old, new in changes:
            assert old in first + late
            first, late = first.replace(old, new), late.replace(old, new)
        write(tmp_path / "fair", first, late=late)
        run = resume_run(saves)
        run.close()
        return run, texts([one for one in run.opening if one.kind is Kind.NOTICE][1:])

    return reopen


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("nerve", "pluck", "the variable nerve (5)"),
        ("ticket", "stub", "the item ticket"),
        ("meadow", "green", "the place meadow"),
        ("nell", "nan", "the companion nell"),
        ("sawdust", "straw", "the clue sawdust"),
        ("juggler", "clown", "the answer to the question culprit"),
        ("bear", "lion", "the rumor bear"),
        ("bell", "gong", "the deadline bell"),
        ('"shy"', '"toss"', "the choice booths.shy"),
        ("early", "dawn", "the act early"),
    ],
)
def test_what_no_longer_fits_is_reported_once_and_comes_back(played, reopened, old, new, named):
    before = played(*TO_THE_BOOTHS)
    file = (before.folder / "save.toml").read_bytes()
    _, said = reopened((old, new))
    assert f"Set aside until the adventure has a place for it: {named}." in said
    assert (before.folder / "save.outdated-1.toml").read_bytes() == file
    assert reopened((old, new))[1] == ""
    run, said = reopened()
    assert f"has a place: {named}." in said
    now, then = run.game.state, before.game.state
    assert (now.pack, now.place, now.clock) == (then.pack, then.place, then.clock)
    now, then = now.progress["fair"], then.progress["fair"]
    assert (now.variables, now.companions, now.case) == (then.variables, ["nell"], then.case)


def test_a_variable_of_another_type_comes_back_after_play_has_gone_on(saves, played, reopened):
    played(*TO_THE_BOOTHS)
    words = [("nerve = 0", 'nerve = "none"'), ("add = { nerve = 5 }", 'set = { nerve = "some" }')]
    words.append(("add = { nerve = 1 }", 'set = { nerve = "more" }'))
    reopened(*words)
    run = resume_run(saves)
    run.answer("booths.shy")
    run.close()
    assert reopened()[0].game.state.progress["fair"].variables == {"nerve": 5}
    assert reopened(*words)[0].game.state.progress["fair"].variables == {"nerve": "some"}


def test_the_report_does_not_give_the_answer_away(played, reopened):
    played(*TO_THE_BOOTHS)
    said = reopened(("juggler", "clown"))[1]
    assert "juggler" not in said
    assert "clown" not in said


@pytest.mark.parametrize(
    ("changes", "differs"),
    [
        ([("prize", "rosette")], False),
        ([("prize", "rosette"), ("First Place", "Rain")], True),
        ([("won = true", "won = false, final = true")], True),
    ],
)
def test_a_finished_run_stays_as_it_ended(saves, played, reopened, changes, differs):
    played("stile.over", "booths.win")
    run, said = reopened(*changes)
    assert (run.game.won, run.ending.why_not_walk_out) == (True, "")
    assert ("stays as it ended" in said) == differs
    page = texts(pages.FRONT_PAGE.of(run))
    assert "First Place" in page
    assert "Result: won" in page
    assert RunStore(saves).find().save.summary.ending == "First Place"


def test_an_act_whose_scene_is_gone_begins_as_it_began(saves, played, reopened):
    played(*TO_THE_CAGES)
    run, said = reopened(("cages", "pens"))
    state = run.game.state
    assert (run.prompt.id, f"{state.clock:%H:%M}", run.decisions) == ("story:ring", "11:00", 3)
    assert state.progress["fair"].variables == {"nerve": 5}
    assert "as it began" in said
    assert "Bars." not in texts(run.journal())
    assert resume_run(saves).game.state == state


def test_putting_back_the_edit_and_the_old_file_puts_back_the_run(played, reopened):
    before = played(*TO_THE_CAGES)
    reopened(("cages", "pens"))
    shutil.copy(before.folder / "save.outdated-1.toml", before.folder / "save.toml")
    run, said = reopened()
    assert (run.game.state, run.journal(), said) == (before.game.state, before.journal(), "")


def test_an_act_that_has_lost_its_first_scene_too_is_come_to_afresh(played, reopened):
    played(*TO_THE_CAGES)
    run, said = reopened(("cages", "pens"), ('"ring"', '"arena"'), ("scenes.ring", "scenes.arena"))
    assert (run.prompt.id, "just before its act" in said) == ("story:booths", True)


def test_a_story_without_acts_begins_again_with_the_same_pack(saves, tmp_path):
    text = edited('act = "morning"\n\n[acts.morning]\ntitle = "Morning"\nstart = "gate"\n', "")
    run = start_run(saves, write(tmp_path / "errand", text), hero=None)
    for answer in ("mary", "gate.knock", "gate.round"):
        run.answer(answer)
    run.close()
    write(tmp_path / "errand", text.replace("yard", "lawn"))
    run = resume_run(saves)
    state = run.game.state
    assert (run.prompt.id, state.pack[0].name, state.clock.minute) == ("story:gate", "Mary", 0)


def test_without_a_history_the_act_begins_at_the_present_hour_and_says_so(played, reopened):
    (played(*TO_THE_CAGES).folder / "history.jsonl").unlink()
    run, said = reopened(("cages", "pens"))
    assert (run.prompt.id, run.game.state.clock.hour) == ("story:ring", 16)
    assert "the hour and the pack stay as they are" in said


def test_a_menu_that_has_become_a_passage_is_told_and_reported(played, reopened):
    played(*TO_THE_CAGES)
    menu = LATE[LATE.rindex("choices") :]
    run, said = reopened((menu, 'end = "prize"'))
    assert "the story moves on" in said
    assert "First Place" in texts(run.opening)


def test_a_prompt_that_has_become_another_is_reported(saves, tmp_path):
    text = edited("minutes = 1", "goto = 'stand'") + "[scenes.stand]\ngoto = 'gate'\nbuy = {}"
    run = start_run(saves, write(tmp_path / "errand", text))
    run.answer("gate.knock")
    run.close()
    write(tmp_path / "errand", text.replace("buy = {}", "lodge = true"))
    assert "What you were being asked is gone" in texts(resume_run(saves).opening)


SHUT = (
    'minutes = 5 }, { id = "go",',
    'when = "nerve > 9" }, { when = "nerve > 9", id = "go",',
)


@pytest.mark.parametrize("ironman", [False, True])
def test_a_stuck_run_opens_and_undoes_to_where_there_is_a_way_on(saves, played, reopened, ironman):
    played(*TO_THE_CAGES, "cages.peer", "cages.peer", ironman=ironman)
    assert "no way on from the scene 'cages'" in reopened(SHUT)[1]
    run = resume_run(saves)
    assert ([one.id for one in run.prompt.options], run.game.ending) == (["undo"], None)
    assert "Horses." in texts(run.answer("undo"))
    assert (run.prompt.id, run.stuck, run.decisions) == ("story:ring", "", 3)
    if ironman:
        with pytest.raises(NewsiesError, match="ironman"):
            run.undo()


def test_a_stuck_run_is_as_it_was_once_the_adventure_is_put_right(played, reopened):
    before = played(*TO_THE_CAGES)
    assert reopened(SHUT, ("ticket", "stub"))[0].stuck
    run, said = reopened()
    assert (run.prompt, run.game.state, said) == (before.prompt, before.game.state, "")


def test_an_act_that_begins_again_and_is_stuck_still_keeps_the_old_file(played, reopened):
    before = played(*TO_THE_CAGES)
    file = (before.folder / "save.toml").read_bytes()
    run, _ = reopened(("cages", "pens"), ('id = "behind",', 'id = "behind", when = "nerve > 9",'))
    assert "'ring'" in run.stuck
    assert (before.folder / "save.outdated-1.toml").read_bytes() == file


def test_plain_mode_offers_a_stuck_run_its_undo(played, reopened):
    played(*TO_THE_CAGES)
    reopened(SHUT)
    ran = cli("resume", typed="sheet\nledger\n1\n")
    assert ran.status == 0
    assert ran.out.index("cannot go on from here") < ran.out.rindex("Horses.")
