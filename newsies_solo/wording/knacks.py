"""A child's knacks, as the sheet has them."""

from newsies_solo.gm.party.newsie_view import NewsieView
from newsies_solo.rules.house.knacks import boxing_bonus, knack_odds
from newsies_solo.rules.odds import percent
from newsies_solo.scenario.language.grammar import counted
from newsies_solo.wording.narrator import long_date


def knack_rows(sheet: NewsieView) -> dict[str, str]:
    rolled = [one for one in sheet.knacks if not one.is_boxing]
    boxing = sum(one.pips for one in sheet.knacks if one.is_boxing)
    fists = f"{counted(boxing, 'pip')}, +{boxing_bonus(boxing)} to Fisticuffs"
    course = sheet.course
    return {
        "Knacks": ", ".join(
            f"{name} {pips} ({percent(knack_odds(pips).passing)})" for name, pips, _ in rolled
        ),
        "Boxing": fists if boxing else "",
        "Learning": f"a pip of {course[0]}, by {long_date(course[1])}" if course else "",
    }
