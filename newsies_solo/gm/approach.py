"""Asks who attempts a check, and how."""

from newsies_solo.gm import chits
from newsies_solo.gm.plans import USUAL, Plan, Terms, affordable, on_offer, plans, trial_of
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.rules.checks import Tempo
from newsies_solo.rules.favors import LOWERED_TN, Favor
from newsies_solo.scenario.beats import Beat, Check
from newsies_solo.scenario.grammar import capital, listed

_TEMPOS = {
    Tempo.RUSHED: "Rush it",
    Tempo.BRISK: "Be quick about it",
    Tempo.USUAL: "Go at the usual pace",
    Tempo.CAREFUL: "Take care",
    Tempo.SLOW: "Go slow and safe",
}


def choose_plan(
    play: Play, beat: Beat, check: Check, path: str, *, chosen: bool
) -> Procedure[Plan | None]:
    """None if nobody can try, or the player thinks better of a check that they had chosen."""
    terms = USUAL
    # A second Languages test costs a chit, which is never taken without asking.
    planner = on_offer if chosen else plans
    while offered := [p for p in planner(play, check, path, terms) if chosen or not p.retry_chits]:
        if check.by or check.secret:
            return offered[0]
        offered = offered if chosen else offered[:1]
        changes = _changes(play, beat, check, path, offered[0], chosen)
        if len(offered) == 1 and not changes and terms == USUAL:
            return offered[0]
        options = [_leader_option(play, beat, plan) for plan in offered]
        options += [option for option, _ in changes]
        options += [Option(BACK, "Think again")] * chosen
        question = "Who tries?" if len(offered) > 1 else "How?"
        answer = yield Prompt(
            f"approach:{path}", Topic.APPROACH, question, tuple(options), options[0].id
        )
        if answer == BACK:
            return None
        if answer.startswith("who:"):
            return next(plan for plan in offered if answer == f"who:{plan.leader.person.id}")
        terms = next(changed for option, changed in changes if option.id == answer)
    return None


def _leader_option(play: Play, beat: Beat, plan: Plan) -> Option:
    person, others = plan.leader.person, [play.called(one.person) for one in plan.others]
    if plan.check.everyone:
        words = listed([play.called(person), *others])
    else:
        words = play.called(person) + (f", helped by {listed(others)}" if others else "")
    gloomy = person.is_player and not person.chits and not play.state.fight
    return Option(
        f"who:{person.id}",
        capital(words),
        plan.odds,
        trial_of(play, plan)._replace(who="", helpers=0),
        chits=plan.price,
        minutes=plan.terms.tempo.minutes(beat.minutes),
        note="has no chits, and may lose heart" if gloomy else "",
        why_not=chits.lacking(chits.payer_for(play, person), plan.price),
    )


def _changes(
    play: Play, beat: Beat, check: Check, path: str, best: Plan, chosen: bool
) -> list[tuple[Option, Terms]]:
    """Other terms on which it could be tried, each with the best odds that they would give."""
    terms = best.terms
    variants: list[tuple[str, str, Terms]] = []
    if chosen and check.helpers and (best.others or not terms.helped):
        words = "Do without help" if terms.helped else "Let the others help"
        variants.append(("help", words, terms._replace(helped=not terms.helped)))
    if chosen and (check.care or check.hurry):
        tempos = [Tempo.RUSHED, Tempo.BRISK] * check.hurry + [Tempo.USUAL]
        variants += [
            (f"tempo:{tempo}", _TEMPOS[tempo], terms._replace(tempo=tempo))
            for tempo in tempos + [Tempo.CAREFUL, Tempo.SLOW] * check.care
            if tempo is not terms.tempo
        ]
    if terms.favor:
        variants.append(("no_favor", "Keep the chit", terms._replace(favor=None)))
    for favor, allowed in ((Favor.SOMETHING_COOL, check.cool), (Favor.HERO, check.heroic)):
        if allowed and best.tn is not None and best.tn > LOWERED_TN[favor]:
            variants.append((favor.value, favor.label, terms._replace(favor=favor)))
    changes = []
    for name, words, changed in variants:
        plan = (on_offer if chosen else plans)(play, check, path, changed)[0]
        if affordable(play, plan):
            option = _leader_option(play, beat, plan)._replace(id=name, label=f"{words}…", note="")
            changes.append((option, changed))
    return changes
