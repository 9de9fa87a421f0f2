"""What chits can buy at a story menu: clues, lucky events, found things, and sharing (5.2, 5.5)."""

from collections.abc import Iterator
from itertools import product
from operator import attrgetter

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.model.results import AGAIN, Next
from newsies_solo.gm.model.state import Move
from newsies_solo.gm.party import chits
from newsies_solo.gm.story.beats import run_beat
from newsies_solo.gm.story.hints import Sources, clue_at_hand, sources_of_luck, tell_the_clue
from newsies_solo.rules.chits import SHARES
from newsies_solo.rules.favors import Favor, found_price
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.language.grammar import capital, counted

LUCK = "chits"
SHARE = "share"
_SPEND_CHITS = Option(LUCK, "Spend chits…")
_SHARE_CHITS, _KEEP_THEM = Option(SHARE, "Share chits…"), Option(BACK, "Keep the chits")
_LEAST_GIFT = min(SHARES)
_EVENTS = {Favor.SOMETHING_NICE: "nice", Favor.SOMETHING_HELPFUL: "helpful"}
_WORTH = {
    Favor.CLUE: "a hint about this moment",
    Favor.FOUND_IT: "yours to keep",
    Favor.SOMETHING_NICE: "a small comfort",
    Favor.SOMETHING_HELPFUL: "real help, here and now",
}


def _event(context: Context, sources: Sources, favor: Favor) -> tuple[str, Beat] | None:
    for owner, luck in sources:
        beats: tuple[Beat, ...] = getattr(luck, _EVENTS[favor])
        for number, beat in enumerate(beats):
            path = f"{owner}.{_EVENTS[favor]}.{number}"
            if path not in context.progress.spent and context.holds(beat.when):
                return path, beat
    return None


def _findable(context: Context, sources: Sources) -> dict[str, str]:
    """The things that could turn up here, by their options' ids."""
    if not (items := [item for _, luck in sources for item in luck.found]):
        return {}
    carried = {item for one in context.party for item in one.items}
    return {f"{Favor.FOUND_IT}:{item}": item for item in items if item not in carried}


def _gifts(context: Context) -> Iterator[tuple[Person, Person, int]]:
    """Sharing that would leave the friend better off, first from whoever has most to spare."""
    here = context.children
    givers = [one for one in here if one.chits >= _LEAST_GIFT and not one.condition.helpless]
    givers.sort(key=attrgetter("chits"), reverse=True)
    for friend, giver in product(here, givers):
        for given, arrive in SHARES.items() if giver is not friend else ():
            if giver.chits >= given and friend.chits + arrive <= friend.chit_cap:
                yield giver, friend, given


def _on_offer(context: Context) -> Iterator[tuple[Favor, str, int]]:
    """What luck has here: each favor, with the thing that it would find, and its price."""
    sources = sources_of_luck(context)
    if clue := clue_at_hand(context, sources):
        yield Favor.CLUE, "", 0 if clue.key in context.progress.spent else Favor.CLUE.price
    for favor in _EVENTS:
        if _event(context, sources, favor):
            yield favor, "", favor.price
    for item in _findable(context, sources).values():
        good = context.scenario.goods[item]
        yield Favor.FOUND_IT, item, found_price(good.cents, good.pounds)


def _option(context: Context, payer: Person, favor: Favor, item: str, price: int) -> Option:
    """It is closed if it is too dear."""
    name: str = favor
    words = favor.label
    if item:
        name, words = f"{favor}:{item}", f"{words} {capital(context.item_name(item))}"
    return Option(name, words, chits=price, note=_WORTH[favor], why_not=chits.lacking(payer, price))


def line(context: Context) -> tuple[Option, bool]:
    return _SPEND_CHITS, _can_buy_anything(context)


def _can_buy_anything(context: Context) -> bool:
    if any(_gifts(context)):
        return True
    most = chits.richest(context).chits
    return any(price <= most for _, _, price in _on_offer(context))


def _options(context: Context, payer: Person) -> list[Option]:
    """What is too dear is shown too, unless it would be most of the menu."""
    offers = list(_on_offer(context))
    last = [_SHARE_CHITS, _KEEP_THEM] if any(_gifts(context)) else [_KEEP_THEM]
    within_reach = [(favor, item, price) for favor, item, price in offers if price <= payer.chits]
    if 2 * len(within_reach) + len(last) <= len(offers):
        offers = within_reach
    return [_option(context, payer, *offer) for offer in offers] + last


def spend_chits(context: Context) -> Procedure[Next]:
    favor = yield from _ask_for_favor(context)
    return Next(True, (yield from _grant(context, favor))) if favor else AGAIN


def _ask_for_favor(context: Context) -> Procedure[Option | None]:
    """None if the player keeps the chits."""
    payer = chits.richest(context)
    has = f"{context.called(payer)} {context.subject(payer).verb('has')}"
    most = " the most," if len(context.children) > 1 else ""
    question = f"{capital(has)}{most} {counted(payer.chits, 'chit')}. What shall it be?"
    prompt = Prompt("luck", Topic.LUCK, question, tuple(_options(context, payer)), BACK)
    answer = yield prompt
    return None if answer == BACK else prompt.option(answer)


def _grant(context: Context, wish: Option) -> Procedure[Move | None]:
    if wish.id == SHARE:
        yield from _share(context)
        return None
    sources = sources_of_luck(context)
    item = _findable(context, sources).get(wish.id)
    payer, favor = chits.richest(context), Favor.FOUND_IT if item else Favor(wish.id)
    if wish.chits:
        chits.buy(context, payer, favor, wish.chits)
    if item:
        payer.items.append(item)
        context.note(StoryIncident.ITEM_FOUND, payer, thing=context.item_name(item))
    elif favor is Favor.CLUE and (clue := clue_at_hand(context, sources)):
        tell_the_clue(context, clue)
    elif event := _event(context, sources, favor):
        path, beat = event
        context.progress.spent.append(path)
        context.state.actor, context.by_luck = context.state.lead, True
        return (yield from run_beat(context, beat, path))
    return None


def _share(context: Context) -> Procedure[None]:
    gifts: dict[str, tuple[Person, Person, int]] = {}
    options = []
    for giver, friend, given in _gifts(context):
        name = f"{SHARE}:{friend.id}:{given}"
        if poorer := name in gifts:
            name += f":{giver.id}"
        gifts[name] = giver, friend, given
        words = f"{capital(context.called(giver))} to {context.called(friend)}"
        note = f"{SHARES[given]} will arrive, making {friend.chits + SHARES[given]}"
        options.append(Option(name, words, chits=given, note=note, tucked=poorer))
    question = "Some luck is always spilled in the sharing."
    options.append(Option(BACK, "Go back"))
    more = "From somebody else…"
    answer = yield Prompt("share", Topic.LUCK, question, tuple(options), BACK, more=more)
    if answer != BACK:
        giver, friend, given = gifts[answer]
        chits.change(context, [(giver, -given), (friend, SHARES[given])], ChitReason.SHARING)
