"""What stays in sight around the story: the masthead, the pack, the clocks and any fight."""

from dataclasses import dataclass

from newsies_solo.gm.fight.view import FighterView, FightView, Role
from newsies_solo.gm.party.view import Member
from newsies_solo.gm.view import View
from newsies_solo.scenario.language.grammar import capital, clock_time, counted
from newsies_solo.wording import casebook, status
from newsies_solo.wording.clocks import day_and_hour, readings
from newsies_solo.wording.narrator import long_date
from newsies_solo.world.look import PALETTES, Look


@dataclass
class Nameplate:
    masthead: str
    motto: str
    light: dict[str, str]
    dark: dict[str, str]


@dataclass
class Mention:
    label: str
    words: str


@dataclass
class Dial:
    label: str
    now: int
    limit: int


@dataclass
class Badge:
    """A companion's has no luck or money."""

    name: str
    you: bool
    luck: str
    tokens: int
    money: str
    put_by: str
    troubles: str


@dataclass
class Token:
    name: str
    role: Role
    you: bool
    yards: int
    """From the hero, toward where the foes came from."""
    down: bool
    intent: str
    plight: str


@dataclass
class Ground:
    summary: str
    tokens: list[Token]
    refuge: str
    refuge_yards: int


@dataclass
class AtAGlance:
    title: str
    act: str
    date: str
    hour: str
    sky: str
    place: str
    goal: str
    party: str
    """What the rule set calls the pack."""
    badges: list[Badge]
    purse: str
    """What several have between them."""
    papers: str
    suspicion: Dial | None
    countdowns: list[Mention]
    deadlines: list[Mention]
    case: list[Mention]
    fight: Ground | None


def nameplate(look: Look, *, world_colors: bool) -> Nameplate:
    if look.colors and world_colors:
        light, dark = look.colors.shades(dark=False), look.colors.shades(dark=True)
    else:
        light, dark = PALETTES["light"], PALETTES["dark"]
    return Nameplate(look.masthead, look.motto, light, dark)


def at_a_glance(view: View) -> AtAGlance:
    clock, questions = view.suspicion, view.case.questions if view.case else ()
    purses = [one.cents for one in view.members if one.is_player]
    return AtAGlance(
        title=view.title,
        act=view.act,
        date=long_date(view.moment),
        hour=clock_time(view.moment),
        sky=capital(view.sky),
        place=view.place,
        goal=view.goal,
        party=view.rules.words.party,
        badges=[_badge(one, view) for one in view.members],
        purse=f"{view.look.money(sum(purses))} between you" if len(purses) > 1 else "",
        papers=f"{counted(view.papers, 'paper')} to sell" if view.papers else "",
        suspicion=Dial(clock.label, clock.now, clock.limit) if clock else None,
        countdowns=[Mention(name, words) for name, words in readings(view)],
        deadlines=[Mention(day_and_hour(at) if at else "", words) for words, at in view.deadlines],
        case=[Mention(one.text, casebook.standing(one)) for one in questions],
        fight=_ground(view.fight) if view.fight else None,
    )


def _badge(one: Member, view: View) -> Badge:
    money = view.look.money
    return Badge(
        name=capital(one.name),
        you=one.you,
        luck=view.rules.words.so_much_luck(one.luck) if one.is_player else "",
        tokens=one.luck if one.is_player else 0,
        money=money(one.cents) if one.is_player else "",
        put_by=money(one.saved) if one.is_player and one.saved else "",
        troubles=status.troubles(one),
    )


def _ground(fight: FightView) -> Ground:
    tokens = [_token(one) for one in fight.fighters]
    return Ground(status.fight_summary(fight), tokens, capital(fight.refuge), fight.refuge_yards)


def _token(one: FighterView) -> Token:
    intent, plight = status.intent(one), status.plight(one)
    return Token(capital(one.name), one.role, one.you, one.yards, one.health.down, intent, plight)
