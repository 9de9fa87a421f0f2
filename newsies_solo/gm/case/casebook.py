"""The casebook: clues going into it, conclusions drawn from it, and their proof."""

from newsies_solo.gm import chits
from newsies_solo.gm.case.facts import evidence, open_questions
from newsies_solo.gm.case.incidents import CaseIncident
from newsies_solo.gm.events import ClueShown
from newsies_solo.gm.incidents import StoryIncident
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.rules.house.clues import deduction_chits
from newsies_solo.scenario.beats import Beat
from newsies_solo.scenario.grammar import counted

CASEBOOK = "casebook"
CONCLUDE, QUESTION = "conclude:", "question:"
_HINT, _UNTHOUGHT = "hint", "unthought"


def find(play: Play, beat: Beat, _: str) -> None:
    for name in beat.find:
        if name not in play.case.clues:
            play.case.clues.append(name)
            _show(play, name, new=True)


def _show(play: Play, name: str, *, new: bool) -> None:
    clue = play.scenario.clues[name]
    play.tell(ClueShown(clue.title, play.line(clue.text), new))


def verify(play: Play, beat: Beat) -> None:
    """The chit waits for the proof, or else it would tell a guesser when to stop."""
    for name in beat.verify:
        inquiry = play.case.inquiries[name]
        if inquiry.proved or not inquiry.concluded:
            continue
        label = play.line(play.scenario.questions[name].conclusions[inquiry.concluded].label)
        if inquiry.concluded != inquiry.answer:
            inquiry.ruled_out.append(inquiry.concluded)
            inquiry.concluded = ""
            play.note(CaseIncident.RULED_OUT, thing=label.rstrip("."))
            continue
        inquiry.proved = True
        play.note(CaseIncident.PROVED, thing=label.rstrip("."))
        unaided = not (inquiry.hints or inquiry.ruled_out) and evidence(play, name) > 0
        chits.change(play, [(play.hero, deduction_chits(unaided=unaided))], "a_deduction")


def unsettled(play: Play) -> list[str]:
    return [name for name in open_questions(play) if not play.case.inquiries[name].proved]


def _bearing_on(play: Play, name: str) -> list[str]:
    question = play.scenario.questions[name]
    found = [one for one in play.case.clues if one in (*question.clues, *question.red_herrings)]
    return [one for one in question.premises if one in play.case.clues] + found


def consult(play: Play) -> Procedure[None]:
    options = []
    for name in unsettled(play):
        question, drawn = play.scenario.questions[name], play.case.inquiries[name].concluded
        note = counted(len(_bearing_on(play, name)), "clue")
        note += f"; you think: {play.line(question.conclusions[drawn].label)}" if drawn else ""
        options.append(Option(QUESTION + name, play.line(question.text), note=note))
    options.append(Option(BACK, "Shut the casebook"))
    answer = yield Prompt(CASEBOOK, Topic.CASE, "Which question?", tuple(options), BACK)
    if answer != BACK:
        yield from ponder(play, answer.removeprefix(QUESTION))


def ponder(play: Play, name: str) -> Procedure[None]:
    """Lays out the clues that bear on a question, and asks for a conclusion."""
    question, inquiry = play.scenario.questions[name], play.case.inquiries[name]
    if inquiry.proved:
        return
    for clue in _bearing_on(play, name):
        _show(play, clue, new=False)
    while (answer := (yield _prompt(play, name))) == _HINT:
        play.note(StoryIncident.CLUE, thing=play.words(question.hints[inquiry.hints]))
        inquiry.hints += 1
    if answer != BACK and (drawn := answer.removeprefix(CONCLUDE)) != inquiry.concluded:
        inquiry.concluded = drawn
        play.note(CaseIncident.CONCLUDED)
        play.narrate(question.conclusions[drawn].text)


def _prompt(play: Play, name: str) -> Prompt:
    question, inquiry = play.scenario.questions[name], play.case.inquiries[name]
    options = [
        Option(
            CONCLUDE + one,
            play.line(conclusion.label),
            note="what you think now" if one == inquiry.concluded else "",
            why_not="ruled out" if one in inquiry.ruled_out else "",
        )
        for one, conclusion in question.conclusions.items()
        if play.holds(conclusion.when)
    ]
    if len(options) < len(question.conclusions):
        words = "Something that you have not thought of yet"
        options.append(Option(_UNTHOUGHT, words, why_not="there is more to find out"))
    if inquiry.hints < len(question.hints):
        words = "Ask for a plainer hint" if inquiry.hints else "Ask the game master for a hint"
        note = "" if inquiry.hints or inquiry.ruled_out else "forfeits the deduction's chit"
        options.append(Option(_HINT, words, note=note))
    options.append(Option(BACK, "Leave it as it is" if inquiry.concluded else "Leave it open"))
    return Prompt(CONCLUDE + name, Topic.CASE, play.line(question.text), tuple(options), BACK)
