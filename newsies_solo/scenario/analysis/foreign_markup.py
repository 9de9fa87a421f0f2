"""What `check` says of habits from ink, Twine, ChoiceScript and Markdown, which are only words."""

import re
from collections.abc import Iterator

from newsies_solo.scenario.format.qualified import bare
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Spot, members
from newsies_solo.scenario.language.slots import excerpt_of
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.problems import Fault, KeyPath

_IF = "Write [if CONDITION] ... [else] ... [endif]."
_SET = "Beside the text, write set = { NAME = VALUE }, or `add`."
_GOTO = 'Beside the text, write goto = "SCENE", or end = "ENDING".'
_CHOICE = "A choice is a table under [[scenes.NAME.choices]], with an `id`, a `label` and a `goto`."
_SHOW = "To show a variable, write {NAME}."
_COMMENT = "A comment begins with #, and stands outside the text's quotes."
_LINE = r"(?m)^[ \t]*+"


def _between(mark: str) -> str:
    """Words that are wrapped in a mark, within one paragraph."""
    one = re.escape(mark[0])
    inside = rf"(?:[^{one}\n]|\n(?![ \t]*\n)){{0,300}}?"
    mark = re.escape(mark)
    return rf"(?<![\w:{one}]){mark}(?=[^\s{one}])(?=[\"'“‘{{]?\w){inside}(?<=\S){mark}(?![\w{one}])"


def _compiled(*rows: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), advice) for pattern, advice in rows]


_ANYWHERE = _compiled(
    (r"\[\[[^\[\]\n]*?(?:->|<-|\|)[^\[\]\n]*\]\]", _CHOICE),
    (r"\[\[[^\[\]\n]+\]\](?!\])", f"{_CHOICE} For real brackets, double only the first."),
    (r"\((?:set|put): ?[$_][^()\n]*\)|<<set\s[^\n]*?>>", _SET),
    (r"\((?:if|else-?if|unless): ?[^()\n$]*\$[^()\n]*\)|<<(?:if|elseif)\s[^\n]*?>>", _IF),
    (r"\(print: ?\$[^()\n]*\)|<<(?:print\s|=)[^\n]*?>>", _SHOW),
    (r"""\(go-?to: ?["'][^()\n]*\)|<<(?:goto|jump)\s[^\n]*?>>""", _GOTO),
    (r"""\(link(?:-goto)?: ?["'][^()\n]*\)|<<link\s[^\n]*?>>""", _CHOICE),
    (r"<!--[^\n]*|/\*\s[^\n]*?\*/|(?<!\S)(?://|#) ?(?:TODO|FIXME)\b[^\n]*", _COMMENT),
    (
        r"(?<![\w'])''(?=[\"“{]?\w)(?:[^\n]|\n(?![ \t]*\n)){1,300}?(?<=\S)''(?![\w'])",
        "Write [b]...[/b]; or, for speech, double quotes.",
    ),
    *((_between(mark), "Text has only [i]...[/i] and [b]...[/b].") for mark in ("~~", "^^")),
    (_between("***"), "Write [b][i]...[/i][/b]."),
    *((_between(mark), "Write [b]...[/b].") for mark in ("**", "__")),
    *((_between(mark), "Write [i]...[/i].") for mark in ("*", "_", "//")),
)
_IN_PROSE = _compiled(
    (rf"{_LINE}\*(?:if|elseif|elsif|else)\b[^\n]*", _IF),
    (rf"{_LINE}(?:\*(?:set|temp|create) |~ ?\w+ ?(?:[-+]?=|\+\+|--)|VAR \w+ ?=)[^\n]*", _SET),
    (rf"{_LINE}(?:\*(?:goto|goto_scene|gosub|finish|ending)\b[^\n]*|-> ?[\w.]+[ \t]*$)", _GOTO),
    (rf"{_LINE}(?:\*(?:fake_)?choice\b|[*+] ?\[(?!/?[ib]\]|br\]))[^\n]*", _CHOICE),
    (rf"{_LINE}(?://|\*comment\b|TODO:)[^\n]*", _COMMENT),
    (rf"{_LINE}(?:={{2,}} ?\w+ ?=*[ \t]*$|:: \w[^\n]*)", "A new scene begins with [scenes.NAME]."),
    (rf"{_LINE}#{{1,6}} \w[^\n]*", f"For a heading, write [b]...[/b]. {_COMMENT}"),
    (r"(?<!\S)<>|<>(?!\S)", "Leave it out: the lines of a paragraph are joined anyway."),
)
"""A sign or a letter, set as verse, may look like any of these."""
_TAG = re.compile(r"(?<!\[)\[(?:if|elif)\s[^\[\]]*\]")
_VERSE = re.compile(r"\[verse\].*?\[endverse\]", re.DOTALL)
_DIVERT = re.compile(r"(?m)-> ?(\w+)[ \t]*$")
_DOLLAR = re.compile(r"\$(?:!*\{(?P<braced>[^{}]+)\}|(?P<bare>[^\W\d]\w*))")
_MAY_BE_DOLLARS = re.compile(
    r"dollar|buck|price|cost|fee|fare|fine|rent|wage|pay|paid|bet|bid|stake|owe|debt|reward|ransom"
    r"|cash|sum|amount|total|offer|worth|purse|pot|prize|fund|loan|bribe"
)
_HIDDEN = "\0"


def foreign_markup(scenario: Scenario, spots: list[Spot]) -> Iterator[tuple[KeyPath, Fault]]:
    """Each habit once for a text."""
    variables = {bare(name): first for name, first in scenario.variables.items()}
    variables |= {bare(name): "" for name in scenario.person_variables}
    stops = {"END", "DONE", *map(bare, (*scenario.scenes, *scenario.endings))}
    for spot in spots:
        for path, text in members(spot.path, spot.value):
            if isinstance(text, Text):
                told: set[tuple[re.Pattern[str], str]] = set()
                for found, advice in _habits(text.source, variables, stops):
                    if (found.re, advice) not in told:
                        told.add((found.re, advice))
                        excerpt = excerpt_of(text.source, *found.span())
                        seen = "the $ of " if found[0].endswith("}") and found.re is _DOLLAR else ""
                        message = f"The player would see {seen}{excerpt.words[:60]!r}. {advice}"
                        yield path, Fault(message, excerpt=excerpt)


def _without(pattern: re.Pattern[str], source: str) -> str:
    """All else keeps its place."""
    return pattern.sub(lambda found: _HIDDEN * len(found[0]), source)


def _habits(
    source: str, variables: dict[str, bool | int | str], stops: set[str]
) -> Iterator[tuple[re.Match[str], str]]:
    """What one habit explains is hidden from the rest."""
    source = _without(_TAG, source)
    for pattern, advice in _ANYWHERE:
        yield from ((found, advice) for found in pattern.finditer(source))
        source = _without(pattern, source)
    for found in _DOLLAR.finditer(source):
        if advice := _about_a_dollar_sign(found, variables):
            yield found, advice
    source = _without(_VERSE, source)
    for pattern, advice in _IN_PROSE:
        yield from ((found, advice) for found in pattern.finditer(source))
    yield from ((found, _GOTO) for found in _DIVERT.finditer(source) if found[1] in stops)


def _about_a_dollar_sign(found: re.Match[str], variables: dict[str, bool | int | str]) -> str:
    if name := found["bare"]:
        return f"To show the variable, write {{{name}}}." if name in variables else ""
    name = found["braced"].strip()
    if type(variables.get(name)) is not int:
        return f"Write {{{name}}}, with no $."
    if _MAY_BE_DOLLARS.search(name):
        return ""
    return f"Write {{{name}}}, with no $; or, for cents as a sum, {{{name}:money}}."
