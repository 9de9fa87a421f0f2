"""The casebook: clues going into it, conclusions drawn from it, and their proof."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import ClueShown
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.mystery.case import evidence, lacks_proof, open_questions
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.mystery import Question
from newsies_solo.scenario.language.grammar import counted

CASEBOOK = "casebook"
CONCLUDE, QUESTION = "conclude:", "question:"
LOOK_AGAIN = "look_again"
_HINT = "hint"
_UNTHOUGHT = Option(
    "unthought", "Something that you have not thought of yet", why_not="there is more to find out"
)
_SHUT = Option(BACK, "Shut the casebook")
_LEAVE_OPEN, _LEAVE_AS_IT_IS = Option(BACK, "Leave it open"), Option(BACK, "Leave it as it is")


def find(context: Context, beat: Beat, _: str) -> None:
    for name in beat.find:
        if name not in context.case.clues:
            context.case.clues.append(name)
            _show(context, name, new=True)


def _show(context: Context, name: str, *, new: bool) -> None:
    clue = context.scenario.clues[name]
    context.tell(ClueShown(clue.title, context.line(clue.text), new))


def verify(context: Context, beat: Beat, _: str) -> None:
    """A conclusion that the beat is about to ask for is verified afterward."""
    if not beat.ponder:
        _put_to_the_proof(context, beat)


def ask_for_a_conclusion(context: Context, beat: Beat, _: str) -> Procedure[None]:
    if beat.ponder:
        yield from _confirm_or_ponder(context, beat.ponder)
        _put_to_the_proof(context, beat)


def _confirm_or_ponder(context: Context, name: str) -> Procedure[None]:
    """A conclusion that stands can be gone by, without reading the clues again."""
    inquiry, whole = context.case.inquiries[name], _prompt(context, name)
    standing = whole.option(CONCLUDE + inquiry.concluded)
    if inquiry.proved or standing is None:
        yield from ponder(context, name)
        return
    options = (
        Option(standing.id, "Go by what you think: " + standing.label),
        Option(LOOK_AGAIN, "Look at the clues again…"),
    )
    # A save may hold any answer to the whole question.
    rest = tuple(one for one in whole.open_options if one.id != standing.id)
    answer = yield whole._replace(options=options, default=standing.id, unlisted=rest)
    if answer == LOOK_AGAIN:
        yield from ponder(context, name)
    else:
        yield from _conclude(context, name, answer)


def _put_to_the_proof(context: Context, beat: Beat) -> None:
    """The reward waits for the proof, or else it would tell a guesser when to stop."""
    for name in beat.verify:
        inquiry = context.case.inquiries[name]
        if inquiry.proved or not inquiry.concluded:
            continue
        label = context.line(context.scenario.questions[name].conclusions[inquiry.concluded].label)
        if inquiry.concluded != inquiry.answer:
            inquiry.ruled_out.append(inquiry.concluded)
            inquiry.concluded = ""
            context.note(CaseIncident.RULED_OUT, thing=label.rstrip("."))
            continue
        inquiry.proved = True
        verdict = CaseIncident.BORNE_OUT if lacks_proof(context, name) else CaseIncident.PROVED
        context.note(verdict, thing=label.rstrip("."))
        aided = inquiry.hints or inquiry.ruled_out or context.case.nudged
        context.case.nudged = False
        if not aided and evidence(context, name) > 0:
            context.wiring.luck.reward_a_deduction(context)


def has_more_to_prove(context: Context) -> bool:
    return not all(inquiry.proved for inquiry in context.case.inquiries.values())


def unsettled(context: Context) -> list[str]:
    return [name for name in open_questions(context) if not context.case.inquiries[name].proved]


def is_worth_opening(context: Context) -> bool:
    """Whether any question is unsettled."""
    for name, question in context.scenario.questions.items():
        if context.holds(question.when) and not context.case.inquiries[name].proved:
            return True
    return False


def _bearing_on(context: Context, question: Question) -> list[str]:
    found, bearing = context.case.clues, question.clues + question.red_herrings
    premises = [one for one in question.premises if one in found]
    return premises + [one for one in found if one in bearing]


def consult(context: Context) -> Procedure[bool]:
    """With several questions open, it stays open until it is shut.

    Returns whether the player has changed their mind about any.
    """
    if len(names := unsettled(context)) == 1:
        return (yield from _think_again(context, *names))
    contents, changed = _contents(context, names), False
    while (answer := (yield contents)) != BACK:
        if (yield from _think_again(context, answer.removeprefix(QUESTION))):
            contents, changed = _contents(context, unsettled(context)), True
    return changed


def _think_again(context: Context, name: str) -> Procedure[bool]:
    inquiry = context.case.inquiries[name]
    thought = inquiry.concluded
    yield from ponder(context, name)
    return inquiry.concluded != thought


def _contents(context: Context, names: list[str]) -> Prompt:
    options, questions, inquiries = [], context.scenario.questions, context.case.inquiries
    for name in names:
        question = questions[name]
        note = counted(len(_bearing_on(context, question)), "clue")
        if drawn := inquiries[name].concluded:
            note += "; you think: " + context.line(question.conclusions[drawn].label)
        options.append(Option(QUESTION + name, context.line(question.text), note=note))
    return Prompt(CASEBOOK, Topic.CASE, "Which question?", (*options, _SHUT), BACK)


def ponder(context: Context, name: str) -> Procedure[None]:
    """Lays out the clues that bear on a question, and asks for a conclusion."""
    if context.case.inquiries[name].proved:
        return
    for clue in _bearing_on(context, context.scenario.questions[name]):
        _show(context, clue, new=False)
    yield from _conclude(context, name, (yield _prompt(context, name)))


def _conclude(context: Context, name: str, answer: str) -> Procedure[None]:
    question, inquiry = context.scenario.questions[name], context.case.inquiries[name]
    while answer == _HINT:
        context.note(StoryIncident.CLUE, thing=context.words(question.hints[inquiry.hints]))
        inquiry.hints += 1
        answer = yield _prompt(context, name)
    if answer != BACK and (drawn := answer.removeprefix(CONCLUDE)) != inquiry.concluded:
        inquiry.concluded = drawn
        context.note(CaseIncident.CONCLUDED)
        context.narrate(question.conclusions[drawn].text)


def _prompt(context: Context, name: str) -> Prompt:
    question, inquiry = context.scenario.questions[name], context.case.inquiries[name]
    thought, ruled_out = inquiry.concluded, inquiry.ruled_out
    options = [
        Option(
            CONCLUDE + one,
            context.line(conclusion.label),
            note="what you think now" if one == thought else "",
            why_not="ruled out" if one in ruled_out else "",
        )
        for one, conclusion in question.conclusions.items()
        if context.holds(conclusion.when)
    ]
    if len(options) < len(question.conclusions):
        options.append(_UNTHOUGHT)
    if inquiry.hints < len(question.hints):
        words = "Ask for a plainer hint" if inquiry.hints else "Ask the game master for a hint"
        forfeit = f"a right answer then earns no {context.scenario.rules.words.luck}"
        note = "" if inquiry.hints or ruled_out or context.case.nudged else forfeit
        options.append(Option(_HINT, words, note=note))
    options.append(_LEAVE_AS_IT_IS if thought else _LEAVE_OPEN)
    return Prompt(CONCLUDE + name, Topic.CASE, context.line(question.text), tuple(options), BACK)
