"""The player shares out a child's starting pips, or takes the game master's advice."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.knacks.advice import filled_up
from newsies_solo.gm.knacks.pips import gain, name_of, pips_of
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, KEEP, Option, Procedure, Prompt, Topic
from newsies_solo.gm.party.advice import recommended
from newsies_solo.rules.house.knacks import BOXING, boxing_bonus, knack_odds
from newsies_solo.rules.odds import percent
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.knacks import Sharing, kept_as
from newsies_solo.scenario.language.grammar import counted

_BY_HAND, _THE_REST, _KNACK, _PIPS = "by_hand", "the_rest", "knack", "pips"


def share_out(context: Context, beat: Beat, _: str) -> Procedure[None]:
    assert beat.share_pips is not None
    for child in people(context, beat.to):
        handout = _Handout(context, child, beat.share_pips)
        delegated = context.state.life.friends_left_to_the_game and child is not context.hero
        asks = handout.has_a_choice and child.is_player and not (delegated or context.unattended)
        gain(context, child, (yield from handout.ask()) if asks else handout.advised)


class _Handout:
    """One child's. Shares are the pips added to each knack; nothing changes until they are kept."""

    def __init__(self, context: Context, child: Person, sharing: Sharing) -> None:
        self._context, self._child, self._most = context, child, sharing.most
        knacks = sharing.among or context.scenario.knacks
        self._has = {knack: pips_of(context.scenario, child, knack) for knack in knacks}
        self._room = {one: self._most - has for one, has in self._has.items() if has < self._most}
        self._pips = min(sharing.pips, sum(self._room.values()))
        self._none = dict.fromkeys(self._room, 0)
        self.has_a_choice = len(self._room) > 1 and self._pips < sum(self._room.values())
        self.advised = self._filled_up(self._none)

    def _filled_up(self, shares: dict[str, int]) -> dict[str, int]:
        return filled_up(self._context.scenario, self._child, shares, self._room, self._pips)

    def _name(self, knack: str) -> str:
        return name_of(self._context.scenario, knack)

    def ask(self) -> Procedure[dict[str, int]]:
        shares = self.advised
        while (yield self._overview(shares)) != KEEP:
            shares = yield from self._by_hand()
        return shares

    def _overview(self, shares: dict[str, int]) -> Prompt:
        raised = [f"{self._name(one)} {self._has[one] + n}" for one, n in shares.items() if n]
        keep = Option(KEEP, "Take " + ", ".join(raised))
        if shares == self.advised:
            keep = recommended(keep, "they help most in this story")
        question = (
            f"{counted(self._pips, 'pip')} of knacks for {self._context.called(self._child)}, "
            f"with no knack above {self._most}."
        )
        options = (keep, Option(_BY_HAND, "Share them out another way…"))
        return Prompt(f"pips:{self._child.id}", Topic.KNACKS, question, options, KEEP)

    def _by_hand(self) -> Procedure[dict[str, int]]:
        shares = dict(self._none)
        while left := self._pips - sum(shares.values()):
            answer = yield self._which(shares, left)
            if answer == _THE_REST:
                break
            knack = OptionId.parse(answer).argument
            answer = yield self._how_many(knack, min(self._room[knack], shares[knack] + left))
            if answer != BACK:
                shares[knack] = int(OptionId.parse(answer).argument) - self._has[knack]
        return self._filled_up(shares)

    def _which(self, shares: dict[str, int], left: int) -> Prompt:
        options = [
            Option(str(OptionId(_KNACK, one)), f"{self._name(one)}…", note=self._now(one, share))
            for one, share in shares.items()
        ]
        options.append(Option(_THE_REST, "Let the game share out the rest"))
        question = f"{counted(left, 'pip')} left. Which knack?"
        return Prompt("pips:which", Topic.KNACKS, question, tuple(options), _THE_REST)

    def _how_many(self, knack: str, most: int) -> Prompt:
        options = [
            Option(str(OptionId(_PIPS, str(self._has[knack] + share))), self._now(knack, share))
            for share in range(most, -1, -1)
        ]
        question, back = f"How many pips of {self._name(knack)}?", Option(BACK, "Think again")
        return Prompt("pips:how_many", Topic.KNACKS, question, (*options, back), options[0].id)

    def _now(self, knack: str, share: int) -> str:
        """'3 pips, 50%'."""
        if not (pips := self._has[knack] + share):
            return "no pips"
        if kept_as(knack) == BOXING:
            return f"{counted(pips, 'pip')}, +{boxing_bonus(pips)} to Fisticuffs"
        return f"{counted(pips, 'pip')}, {percent(knack_odds(pips).passing)}"
