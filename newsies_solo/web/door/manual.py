"""The rules in brief, as a tree that the page builds without reading any markup."""

from dataclasses import dataclass
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from newsies_solo.gm.view import View
from newsies_solo.wording.rulebook import look_up

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_TAGS = {"p", "h3", "ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td", "em", "strong"}
"""Anything else, such as a link to a page that is not here, is just its words."""


@dataclass
class Branch:
    tag: str
    within: "list[Branch | str]"


@dataclass
class Chapter:
    title: str
    within: list[Branch | str]


@dataclass
class RulesFound:
    chapters: list[Chapter]
    reply: Literal["rules"] = "rules"


def rules_for(query: str, view: View | None) -> RulesFound:
    found = look_up(query, view.rules, view.look) if view else look_up(query)
    return RulesFound(
        [Chapter(title, _within(SyntaxTreeNode(_MARKDOWN.parse(text)))) for title, text in found]
    )


def _within(node: SyntaxTreeNode) -> list[Branch | str]:
    return [part for child in node.children for part in _parts(child)]


def _parts(node: SyntaxTreeNode) -> list[Branch | str]:
    if node.tag == "code":
        return [Branch("code", [node.content])]
    if node.tag in _TAGS and not node.hidden:
        return [Branch(node.tag, _within(node))]
    return _within(node) if node.children else [node.content or " "]
