"""A scene settled on one die, which the youngest rolls (3.9)."""

from newsies_solo.gm.checks.figures import figures
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.context.queries import steady_children
from newsies_solo.gm.model.events import Judged
from newsies_solo.gm.model.promises import RollPromise, Settled
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.model.results import Verdict
from newsies_solo.gm.party import chits
from newsies_solo.rules import one_die
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.favors import Favor
from newsies_solo.scenario.format.beats import Beat


def with_odds(_: Context, option: Option, needed: int) -> Option:
    trial = Trial("", "One die, needing", needed)
    return option._replace(odds=one_die.odds_of(needed), trial=trial, promise=RollPromise.ONE_DIE)


def settle_on_one_die(context: Context, _: Beat, needed: int, path: str) -> Procedure[Verdict]:
    """There is one re-roll, as for any other roll."""
    children = context.able_children or [context.hero]
    youngest = min(steady_children(context) or children, key=lambda child: child.sheet.age)
    key, passed = context.next_key(path), False
    for attempt in ("first", "again"):
        die = yield from roll_for(context, youngest, ONE_DIE, f"{key}/{attempt}", "scene")
        passed = one_die.passes(die.total, needed)
        purpose = f"One die for the scene, rolled by {context.called(youngest)}, needing {needed}"
        context.show_roll(purpose, die, "success" if passed else "failure", whole=True)
        if attempt == "again":
            context.tell(Settled(RollPromise.REROLL, passed))
        elif path in context.scenario.choices:
            context.tell(Settled(RollPromise.ONE_DIE, passed))
        affordable = all(child.chits >= one_die.REROLL_PRICE for child in children)
        if passed or attempt == "again" or not affordable:
            break
        note = f"{one_die.REROLL_PRICE} from each of you" if len(children) > 1 else ""
        price = one_die.REROLL_PRICE * len(children)
        again = Option(
            Favor.REROLL,
            "Re-roll",
            one_die.odds_of(needed),
            chits=price,
            note=note,
            promise=RollPromise.REROLL,
        )
        options = (Option(KEEP, "Keep the chits"), again)
        question = "Spend chits on this roll?"
        if (yield Prompt("favor", Topic.FAVOR, question, options, KEEP, about=path)) == KEEP:
            break
        for child in children:
            chits.buy(context, child, Favor.REROLL, one_die.REROLL_PRICE)
    outcome = Outcome.SUCCESS if passed else Outcome.FAILURE
    context.tell(Judged(path, outcome))
    return Verdict(outcome, figures=figures(die, die.total, needed))
