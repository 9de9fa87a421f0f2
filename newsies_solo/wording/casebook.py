"""The casebook as a page."""

from itertools import starmap

from newsies_solo.gm.mystery.view import CaseView, QuestionView, SecretView
from newsies_solo.gm.secrets.view import SecretsView
from newsies_solo.rules.house.wills import manner
from newsies_solo.scenario.language.grammar import capital
from newsies_solo.scenario.language.styled import joined
from newsies_solo.wording import secrets
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry, titled
from newsies_solo.wording.pages import heading, row

_NO_TRADE = SecretsView()
_HOW = 'To draw a conclusion, pick "Open the casebook" from the story\'s menu.'


def standing(question: QuestionView) -> str:
    if not question.concluded:
        return "No conclusion yet."
    right = "Borne out: " if question.lacks_proof else "Proved: "
    return (right if question.proved else "You think: ") + question.concluded.rstrip(".") + "."


def _question(question: QuestionView) -> Entry:
    struck = joined((" Ruled out: " + label.rstrip(".") + "." for label in question.ruled_out), "")
    return entry(
        Kind.LINE,
        Span(question.text + " ", Tone.STRONG),
        Span(standing(question), Tone.GOOD if question.proved else Tone.PLAIN),
        Span(struck, Tone.DIM),
    )


def _secret(secret: SecretView) -> Entry:
    whose = f"Yours, known to {secret.name}" if secret.ours else capital(secret.name)
    return row(
        f"{whose} ({secret.kind.in_words})",
        secret.text + " Spent." if secret.played else secret.text,
    )


def casebook(case: CaseView | None, trade: SecretsView = _NO_TRADE) -> list[Entry]:
    if case is None:
        return [entry(Kind.LINE, "There is no case on hand.")]
    sections = {
        "Questions": [_question(one) for one in case.questions],
        "Clues": [titled(Kind.STORY, f"{title}. ", text) for title, text in case.clues],
        "Secrets": [*map(_secret, case.secrets), *starmap(row, secrets.overheard(trade))],
        "What you have on them": list(starmap(row, secrets.holds(trade))),
        "Secrets of your own": list(starmap(row, secrets.hanging_over(trade))),
        "Dispositions (lower is better)": [
            row(capital(name), f"{figure}, {manner(figure)}") for name, figure in case.dispositions
        ],
        "Specialities": [row(capital(name), skill.label) for name, skill in case.specialities],
        "Points left in this act": [row(skill.label, str(left)) for skill, left in case.points],
    }
    lines = [line for title, rows in sections.items() if rows for line in (heading(title), *rows)]
    if not all(one.proved for one in case.questions):
        lines.append(entry(Kind.TIP, _HOW))
    return lines or [entry(Kind.LINE, "Nothing in it yet.")]
