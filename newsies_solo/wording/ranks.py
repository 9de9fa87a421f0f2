"""A child's standing with factions, for the sheet and the notebook."""

from collections.abc import Iterator, Sequence

from newsies_solo.gm.ranks.view import StandingView
from newsies_solo.scenario.language.grammar import capital, counted


def _rank(one: StandingView) -> str:
    if not one.rank:
        return "no rank"
    return f"{one.titles[one.rank - 1]} ({one.rank} of {len(one.titles)}{', safe' * one.safe})"


def _prospects(one: StandingView) -> str:
    words = _rank(one)
    if one.to_rise:
        words += f"; {counted(one.to_rise, 'task')} to {one.titles[one.rank]}"
    return words + (f"; falls at −{one.to_fall}" if one.to_fall else "")


def on_the_sheet(standings: Sequence[StandingView], child: str) -> Iterator[tuple[str, str]]:
    """Rows, each with its label."""
    own = [one for one in standings if one.child == child]
    for one in own:
        yield capital(one.faction), _prospects(one) if one.in_play else _rank(one)
    if perks := [perk for one in own for perk in one.perks]:
        yield "Perks", "; ".join(perks)


def in_the_notebook(standings: Sequence[StandingView]) -> list[str]:
    """A line for each faction of the story, and then what its ranks are good for."""
    own = [one for one in standings if one.in_play]
    lines = [f"{capital(one.faction)}: {_prospects(one)}" for one in own]
    if perks := [perk for one in own for perk in one.perks]:
        lines.append(f"Perks: {'; '.join(perks)}")
    if to_come := [f"{perk} ({one.titles[one.rank]})" for one in own for perk in one.next_perks]:
        lines.append(f"Next: {'; '.join(to_come)}")
    return lines
